import { FONT_FAMILY } from './glyphs.js';

/**
 * The game's focused text field, in device pixels.
 * @typedef {object} Field
 * @property {string} id
 * @property {[number, number, number, number]} box
 * @property {string} value
 * @property {string} placeholder
 * @property {boolean} masked
 * @property {number} fontSize
 * @property {[number, number, number]} color
 */

/** Lays a real input over the focused field, so that on-screen keyboards, input methods and pasting work. */
export class FieldCover {
  /**
   * @param {HTMLInputElement} element
   * @param {import('./input.js').InputQueue} input
   */
  constructor(element, input) {
    this.element = element;
    this.view = input.view;
    /** @type {Field | null} */
    this.field = null;
    this.composing = false;
    /** @param {Event} event */
    const report = (event) => {
      this.composing = event instanceof InputEvent && event.isComposing;
      input.add(event, { type: 'input', text: element.value });
      input.loop.now();
    };
    element.addEventListener('input', report);
    element.addEventListener('compositionend', report);
  }

  /** @param {Field | null} field */
  cover(field) {
    const element = this.element;
    const moved = !field || !this.field || field.id !== this.field.id;
    this.field = field;
    // This ends a composition, which would otherwise spill into the next field.
    if (moved && (this.composing || !field)) element.blur();
    element.hidden = !field;
    if (!field) return;

    const [left, top, width, height, size] = [...field.box, field.fontSize].map((px) => `${px / this.view.scale()}px`);
    const font = `${size} ${FONT_FAMILY}`;
    Object.assign(element.style, { left, top, width, height, font, color: `rgb(${field.color})` });
    element.type = field.masked ? 'password' : 'text';
    element.placeholder = field.placeholder;
    // Setting it would break off a composition, so that waits, unless the game has emptied the field.
    if (element.value !== field.value && (moved || !this.composing || !field.value)) element.value = field.value;
    element.focus({ preventScroll: true });
  }
}
