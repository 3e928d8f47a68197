// The baseline for CPU, latency and bytes: a relay that batches at Isosweep's pace, with no rules and no saving.
'use strict';
const { WebSocketServer } = require('ws');

const MOST_PLAYERS_ANSWERED_AT_ONCE = 16;
const CURSOR_INTERVAL_MS = 90;
const TICKS_PER_CURSOR_INTERVAL = 3;
const AS_TEXT = { binary: false };

/** @typedef {import('ws').WebSocket} Socket */
/** @typedef {{type: string, x: number, y: number, on?: boolean}} Request */

class Room {
  constructor() {
    /** @type {Set<Socket>} */
    this.sockets = new Set();
    /** @type {Map<number, string>} Each player's latest that has not been sent, as JSON. */
    this.cursors = new Map();
    /** @type {string[]} As JSON. */
    this.patches = [];
    this.lastPlayer = 0;
    this.ticks = 0;
    this.timer = 0;
  }

  isSmall() {
    return this.sockets.size <= MOST_PLAYERS_ANSWERED_AT_ONCE;
  }

  /** Call when someone has come or gone. Only a large room wakes between its rounds of cursors. */
  setPace() {
    clearInterval(this.timer);
    if (this.sockets.size === 0) return;
    const ticks = this.isSmall() ? 1 : TICKS_PER_CURSOR_INTERVAL;
    this.timer = setInterval(() => this.flush(++this.ticks % ticks === 0), CURSOR_INTERVAL_MS / ticks);
  }

  /**
   * @param {number} player
   * @param {Request} request
   */
  take(player, { type, x, y, on }) {
    if (type === 'cursor') {
      this.cursors.set(player, `[${player},${x},${y}]`);
      return;
    }
    const cell = type !== 'flag' ? '0' : on ? 'F' : '#';
    this.patches.push(`{"x":${x},"y":${y},"width":1,"height":1,"cells":"${cell}"}`);
    if (this.isSmall()) this.flush(false);
  }

  /**
   * Encodes one update for the whole room.
   * @param {boolean} withCursors
   */
  flush(withCursors) {
    let parts = '';
    if (this.patches.length > 0) {
      parts += `,"tiles":[${this.patches.join()}]`;
      this.patches = [];
    }
    if (withCursors && this.cursors.size > 0) {
      parts += `,"cursors":[${[...this.cursors.values()].join()}]`;
      this.cursors.clear();
    }
    if (parts === '') return;
    const update = Buffer.from(`{"type":"update"${parts}}`, 'latin1');
    for (const socket of this.sockets) socket.send(update, AS_TEXT);
  }
}

/** @type {Map<string, Room>} */
const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0, skipUTF8Validation: true }, () => {
  console.log(`Listening at ws://127.0.0.1:${server.address().port}`);
});

server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) || new Room();
  const player = ++room.lastPlayer;
  rooms.set(url, room);
  room.sockets.add(socket);
  room.setPace();
  socket.send(`{"type":"welcome","player":${player}}`, AS_TEXT);
  socket.on('message', (data) => room.take(player, JSON.parse(data.toString())));
  socket.on('error', () => socket.terminate());
  socket.on('close', () => {
    room.sockets.delete(socket);
    room.setPace();
    if (room.sockets.size === 0) rooms.delete(url);
  });
});
