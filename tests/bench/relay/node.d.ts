// What the relay uses of Node.js and ws. The types that come with ws need those of Node.js, which not every Node.js
// package has.
declare class Buffer {
  static from(text: string, encoding: 'latin1'): Buffer;
  toString(): string;
}
declare const console: { log(line: string): void };
declare function setInterval(callback: () => void, milliseconds: number): number;
declare function clearInterval(timer: number): void;

declare module 'ws' {
  export class WebSocket {
    send(data: Buffer | string, options: { binary: boolean }): void;
    terminate(): void;
    on(event: 'message', listener: (data: Buffer) => void): void;
    on(event: 'close' | 'error', listener: () => void): void;
  }
  export class WebSocketServer {
    constructor(options: { host: string, port: number, skipUTF8Validation: boolean }, onListening: () => void);
    address(): { port: number };
    on(event: 'connection', listener: (socket: WebSocket, request: { url: string }) => void): void;
  }
}
