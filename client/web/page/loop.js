// A tick due sooner than this waits for the screen's next refresh.
const LIVELY_MS = 10;
// Also the pace in a tab that gets no refreshes, where the browser slows it further.
const RESTING_MS = 50;

/** Calls the program's tick: with the screen while something moves, slowly at rest, and when there is news. */
export class Loop {
  constructor() {
    /** @type {(() => number) | null} Returns the milliseconds until it is next due. */
    this.program = null;
    /** @type {(error: unknown) => void} */
    this.onFailure = () => {};
    this.timer = 0;
    this.frame = 0;
    // A page that has been left must not dial again before the browser freezes it.
    this.left = false;
    addEventListener('pagehide', () => { this.left = true; });
    addEventListener('pageshow', () => {
      this.left = false;
      this.now();
    });
  }

  /**
   * @param {() => number} program
   * @param {(error: unknown) => void} onFailure
   */
  start(program, onFailure) {
    this.program = program;
    this.onFailure = onFailure;
    this.now();
  }

  /** Ticks inside the present event. Only there will a browser open its keyboard, picker or clipboard. */
  now() {
    const program = this.program;
    if (!program || this.left) return;
    // What the tick does to the page can raise events, which must not start another.
    this.program = null;
    clearTimeout(this.timer);
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    try {
      const due = program();
      this.program = program;
      this.timer = setTimeout(() => this.now(), RESTING_MS);
      if (due < LIVELY_MS && !document.hidden) this.soon();
    } catch (error) {
      this.onFailure(error);
    }
  }

  soon() {
    if (document.hidden) this.now();
    else if (!this.frame) this.frame = requestAnimationFrame(() => this.now());
  }
}
