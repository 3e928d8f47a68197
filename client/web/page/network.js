/**
 * `refused` comes with a status and perhaps a reason. With `no_websocket` the server answers, but not a handshake.
 * @typedef {'' | 'unreachable' | 'timeout' | 'lost' | 'refused' | 'no_websocket'} Failure
 */

const CONGESTED_BYTES = 16 * 1024;

/** One GET. It has ended when it has a status or a failure. */
class Get {
  /**
   * @param {string} url
   * @param {Record<string, string>} headers
   * @param {number} timeout In milliseconds.
   * @param {() => void} onEnd
   */
  constructor(url, headers, timeout, onEnd) {
    this.status = 0;
    this.reason = '';
    this.body = '';
    /** @type {Failure} */
    this.failure = '';
    this.controller = new AbortController();
    const timer = setTimeout(() => this.abandon(), timeout);
    // The server honours its cookie only with a header that no other site's page can send.
    const marked = { ...headers, 'Isosweep-Origin': location.origin };
    fetch(url, { headers: marked, signal: this.controller.signal }).then(async (response) => {
      this.body = await response.text();
      this.status = response.status;
      this.reason = response.headers.get('Isosweep-Reason') || '';
      if (response.status !== 200) this.failure = 'refused';
    }).catch(() => {
      this.failure = this.controller.signal.aborted ? 'timeout' : 'unreachable';
    }).finally(() => {
      clearTimeout(timer);
      onEnd();
    });
  }

  abandon() { this.controller.abort(); }
}

/**
 * One WebSocket. It asks over HTTP first, and dials only if the server answers: Firefox delays each socket longer after
 * every one that failed, and no browser tells a page why a handshake was refused.
 */
class Link {
  /**
   * @param {string} url The room's.
   * @param {number} timeout In milliseconds, for opening.
   * @param {() => void} onNews
   */
  constructor(url, timeout, onNews) {
    /** @type {(string | ArrayBuffer)[]} The program takes either as a string of bytes. */
    this.inbox = [];
    /** @type {string[] | null} What waits for the socket to open. */
    this.unsent = [];
    /** @type {Failure} */
    this.failure = '';
    this.status = 0;
    this.reason = '';
    /** @type {WebSocket | null} */
    this.socket = null;
    this.closed = false;
    this.onNews = onNews;
    this.timer = setTimeout(() => { this.failure = 'timeout'; }, timeout);
    this.probe = new Get(`${url.replace(/^ws/, 'http')}?probe`, {}, timeout, () => this.onProbed(url));
    // A page that the browser keeps for its Back button would keep its sockets too, and its player in the room.
    this.hangUp = () => {
      this.close();
      this.failure = this.unsent ? 'unreachable' : 'lost';
    };
    addEventListener('pagehide', this.hangUp);
  }

  /** @param {string} url */
  onProbed(url) {
    if (this.closed) return;
    const { failure, status, reason } = this.probe;
    // Any other status is from a proxy that may let nothing but handshakes through to a room.
    if (status !== 0 && status !== 429 && status < 500 && !reason) {
      this.dial(url);
      return;
    }
    clearTimeout(this.timer);
    this.failure = failure;
    this.status = status;
    this.reason = reason;
    this.onNews();
  }

  /** @param {string} url */
  dial(url) {
    const socket = new WebSocket(`${url}?echo`);
    this.socket = socket;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      clearTimeout(this.timer);
      for (const text of this.unsent || []) socket.send(text);
      this.unsent = null;
    };
    socket.onmessage = (event) => {
      this.inbox.push(event.data);
      this.onNews();
    };
    socket.onclose = () => {
      this.failure = this.unsent ? 'no_websocket' : 'lost';
      this.onNews();
    };
  }

  /** @param {string} text */
  send(text) {
    if (this.unsent) this.unsent.push(text);
    else if (this.socket && this.socket.readyState === WebSocket.OPEN) this.socket.send(text);
  }

  congested() { return this.socket !== null && this.socket.bufferedAmount > CONGESTED_BYTES; }
  receive() { return this.inbox.shift(); }
  drained() { return this.inbox.length === 0; }

  close() {
    this.closed = true;
    clearTimeout(this.timer);
    removeEventListener('pagehide', this.hangUp);
    this.probe.abandon();
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close(1000);
  }
}

export class Network {
  /** @param {import('./loop.js').Loop} loop */
  constructor(loop) {
    this.onNews = () => loop.soon();
  }

  /**
   * @param {string} url
   * @param {number} timeout
   */
  open(url, timeout) { return new Link(url, timeout, this.onNews); }

  /**
   * @param {string} url
   * @param {Record<string, string>} headers
   * @param {number} timeout
   */
  get(url, headers, timeout) { return new Get(url, headers, timeout, this.onNews); }
}
