/**
 * What client/web/input_reader.cpp reads. `type` is that of the browser's event, and positions are in device pixels.
 * @typedef {typeof BLANK} Input
 */
const BLANK = {
  type: '', x: 0, y: 0, time: 0, button: 0, notches: 0, finger: 0, shift: false, control: false, alt: false,
  code: '', key: '', typed: '', repeat: false, text: '', element: 0,
};

// By WheelEvent.deltaMode: pixels, lines and pages.
const WHEEL_UNITS_PER_NOTCH = [100, 3, 1];
const BROWSERS_OWN_KEYS = ['F5', 'F11', 'F12'];
const KEYS_THAT_LEAVE_A_FIELD = ['Enter', 'Escape', 'Tab'];

/** Queues what the player does. */
export class InputQueue {
  /**
   * @param {import('./view.js').View} view
   * @param {import('./loop.js').Loop} loop
   */
  constructor(view, loop) {
    this.view = view;
    this.loop = loop;
    /** @type {Input[]} */
    this.queue = [];
    this.pointer = { x: 0, y: 0 };
    this.pasted = '';
    this.touchScreen = matchMedia('(pointer: coarse)').matches;
    this.mac = /Mac|iPhone|iPad/.test(navigator.platform + navigator.userAgent);
    this.controlClick = false;
    this.watchMouse();
    this.watchFingers();
    this.watchKeys();
  }

  next() { return this.queue.shift(); }

  /**
   * @param {Event & Partial<Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>>} event
   * @param {Partial<Input>} details
   */
  add(event, details = {}) {
    const modifiers = { shift: !!event.shiftKey, control: !!(event.ctrlKey || event.metaKey), alt: !!event.altKey };
    const time = event.timeStamp >>> 0;
    this.queue.push({ ...BLANK, ...this.pointer, ...modifiers, type: event.type, time, ...details });
  }

  /** @param {MouseEvent | Touch} at */
  moveTo(at) {
    const { left, top } = this.view.canvas.getBoundingClientRect();
    this.pointer = { x: (at.clientX - left) * this.view.scale(), y: (at.clientY - top) * this.view.scale() };
  }

  /**
   * On a Mac, a press with Control is the right button until its release, and Command does what Ctrl does elsewhere.
   * @param {MouseEvent} event
   */
  buttonOf(event) {
    if (!this.mac) return { button: event.button };
    const side = event.button !== 1;
    if (side && event.type === 'mousedown') this.controlClick = event.ctrlKey;
    return { button: side && this.controlClick ? 2 : event.button, control: event.metaKey };
  }

  watchMouse() {
    const canvas = this.view.canvas;
    /** @param {MouseEvent} event */
    const onButton = (event) => {
      if (event.button > 2) return;
      if (event.target === canvas) event.preventDefault();
      this.moveTo(event);
      this.add(event, this.buttonOf(event));
      this.loop.now();
    };
    /** @param {MouseEvent} event */
    const onMotion = (event) => {
      this.moveTo(event);
      this.add(event);
      this.loop.soon();
    };
    canvas.addEventListener('mousedown', onButton);
    // On the window, so that a drag can leave the canvas.
    addEventListener('mouseup', onButton);
    addEventListener('mousemove', onMotion);
    document.documentElement.addEventListener('mouseleave', (event) => event.buttons || onMotion(event));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('wheel', (event) => {
      event.preventDefault();
      this.moveTo(event);
      // A pinch on a touchpad comes as a wheel with Ctrl held, in small steps.
      const pinching = event.ctrlKey && Math.abs(event.deltaY) < 25;
      this.add(event, { notches: -event.deltaY / WHEEL_UNITS_PER_NOTCH[event.deltaMode] * (pinching ? 6 : 1) });
      this.loop.soon();
    }, { passive: false });
  }

  watchFingers() {
    /** @param {TouchEvent} event */
    const onTouch = (event) => {
      // Otherwise the browser adds mouse events of its own.
      if (event.cancelable) event.preventDefault();
      for (const touch of Array.from(event.changedTouches)) {
        this.moveTo(touch);
        this.add(event, { finger: touch.identifier | 0 });
      }
      if (event.type === 'touchmove') this.loop.soon();
      else this.loop.now();
    };
    for (const type of /** @type {const} */ (['touchstart', 'touchmove', 'touchend', 'touchcancel'])) {
      this.view.canvas.addEventListener(type, onTouch, { passive: false });
    }
  }

  watchKeys() {
    addEventListener('keydown', (event) => this.onKey(event));
    addEventListener('keyup', (event) => this.onKey(event));
    addEventListener('blur', (event) => {
      this.add(event);
      this.loop.soon();
    });
    // A page may read the clipboard only here, so this is when the game hears of Ctrl+V.
    document.addEventListener('paste', (event) => {
      if (event.target instanceof HTMLInputElement || !event.clipboardData) return;
      this.pasted = event.clipboardData.getData('text/plain');
      for (const type of ['keydown', 'keyup']) this.add(event, { type, code: 'KeyV', control: true });
      this.loop.now();
    });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    // Autofill sends key events that name no key.
    if (!event.key || BROWSERS_OWN_KEYS.includes(event.key)) return;
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (event.type === 'keydown') {
      // 229 is a key that an input method has taken.
      const leaves = KEYS_THAT_LEAVE_A_FIELD.includes(event.key) && !event.isComposing && event.keyCode !== 229;
      if (event.target instanceof HTMLInputElement && !leaves) return;
      if (shortcut && event.code === 'KeyV') return;
      if (!shortcut) event.preventDefault();
    }
    const typed = event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
    this.add(event, { code: event.code, key: event.key, typed: shortcut ? '' : typed, repeat: event.repeat });
    this.loop.now();
  }
}
