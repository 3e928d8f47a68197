// Slow boards are made in a worker, which runs the page's own script and a copy of its program.

/** One board in the making, as client/web/worker_generator.cpp polls it. */
class Job {
  /**
   * @param {Worker} worker
   * @param {() => void} onNews
   */
  constructor(worker, onNews) {
    this.worker = worker;
    this.percent = 0;
    /** @type {Uint8Array | string | null} The mines, or a sentence that says why there are none. */
    this.result = null;
    worker.onmessage = (event) => {
      Object.assign(this, event.data);
      onNews();
    };
    worker.onerror = () => { this.result = 'The browser could not start to make this board; reload the page.'; };
  }

  stop() { this.worker.terminate(); }
}

export class Generator {
  /**
   * @param {Uint8Array} wasmBinary
   * @param {import('./loop.js').Loop} loop
   */
  constructor(wasmBinary, loop) {
    this.wasmBinary = wasmBinary;
    this.loop = loop;
  }

  /**
   * @param {Uint8Array} request
   * @param {number} milliseconds
   */
  start(request, milliseconds) {
    const worker = new Worker(document.scripts[0].src);
    // The request is a view of the program's whole memory, which would otherwise go with it.
    worker.postMessage({ wasmBinary: this.wasmBinary, request: request.slice(), milliseconds });
    return new Job(worker, () => this.loop.soon());
  }
}

/** The worker's end. */
export function awaitRequest() {
  self.onmessage = async ({ data: { wasmBinary, request, milliseconds } }) => {
    try {
      const program = await createIsosweep({ wasmBinary });
      const result = program.generate(request, milliseconds, (percent) => self.postMessage({ percent }));
      self.postMessage({ result });
    } catch (error) {
      self.postMessage({ result: `The browser could not make this board: ${error}` });
    }
  };
}
