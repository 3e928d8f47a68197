/** @typedef {'' | 'unreachable' | 'timeout' | 'lost'} Failure */

const CONGESTED_BYTES = 16 * 1024;

/** One WebSocket. */
class Link {
  /**
   * @param {string} url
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
    this.socket = new WebSocket(url);
    this.socket.binaryType = 'arraybuffer';
    this.timer = setTimeout(() => { this.failure = 'timeout'; }, timeout);
    this.hangUp = () => {
      this.close();
      this.failure = this.unsent ? 'unreachable' : 'lost';
    };
    addEventListener('pagehide', this.hangUp);
    this.socket.onopen = () => {
      clearTimeout(this.timer);
      for (const text of this.unsent || []) this.socket.send(text);
      this.unsent = null;
    };
    this.socket.onmessage = (event) => {
      this.inbox.push(event.data);
      onNews();
    };
    this.socket.onclose = () => {
      this.failure = this.unsent ? 'unreachable' : 'lost';
      onNews();
    };
  }

  /** @param {string} text */
  send(text) {
    if (this.unsent) this.unsent.push(text);
    else if (this.socket.readyState === WebSocket.OPEN) this.socket.send(text);
  }

  congested() { return this.socket.bufferedAmount > CONGESTED_BYTES; }
  receive() { return this.inbox.shift(); }
  drained() { return this.inbox.length === 0; }

  close() {
    removeEventListener('pagehide', this.hangUp);
    clearTimeout(this.timer);
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close(1000);
  }
}

/** One GET. It has ended when it has a status or a failure. */
class Get {
  /**
   * @param {string} url
   * @param {number} timeout In milliseconds.
   * @param {() => void} onNews
   */
  constructor(url, timeout, onNews) {
    this.status = 0;
    this.body = '';
    /** @type {Failure} */
    this.failure = '';
    this.controller = new AbortController();
    const timer = setTimeout(() => this.abandon(), timeout);
    fetch(url, { signal: this.controller.signal }).then(async (response) => {
      this.body = await response.text();
      this.status = response.status;
    }).catch(() => {
      this.failure = this.controller.signal.aborted ? 'timeout' : 'unreachable';
    }).finally(() => {
      clearTimeout(timer);
      onNews();
    });
  }

  abandon() { this.controller.abort(); }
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
   * @param {number} timeout
   */
  get(url, timeout) { return new Get(url, timeout, this.onNews); }
}
