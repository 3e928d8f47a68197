export const FONT_FAMILY = 'Inter, system-ui, sans-serif';

/**
 * Against fingerprinting, a browser may answer getImageData with noise. Slight changes do no harm.
 * @param {CanvasRenderingContext2D} context
 */
function givesTruePixels(context) {
  context.fillStyle = 'rgb(40, 120, 200)';
  context.fillRect(0, 0, 8, 8);
  try {
    return context.getImageData(0, 0, 8, 8).data.every((byte, at) => Math.abs(byte - [40, 120, 200, 255][at % 4]) < 8);
  } catch (error) {
    return false;
  }
}

// A canvas has no direction that follows its text, as an isolate does.
const ISOLATE = '\u2068';
const EMOJI = /[\p{Extended_Pictographic}\u{1F1E6}-\u{1F1FF}]|\u20E3/u;

/** Measures and draws lines with the browser's fonts and text engine. */
export class Glyphs {
  constructor() {
    const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('no 2D canvas');
    this.context = context;
    this.readable = givesTruePixels(context);
  }

  /**
   * @param {number} size
   * @param {number} weight
   */
  useFont(size, weight) {
    // Without geometric precision, some systems round advances to whole pixels.
    const font = `${weight} ${size}px ${FONT_FAMILY}`;
    return Object.assign(this.context, { font, textRendering: 'geometricPrecision', direction: 'ltr' });
  }

  /**
   * @param {string} line
   * @param {number} size
   * @param {number} weight
   */
  measure(line, size, weight) {
    return { width: this.useFont(size, weight).measureText(ISOLATE + line).width, hasEmoji: EMOJI.test(line) };
  }

  /**
   * A picture of part of the line, which lasts until the next call, and how far its top is above the baseline.
   * @param {string} line
   * @param {number} size
   * @param {number} weight
   * @param {string} color
   * @param {number} x where the line starts, from the picture's left edge
   * @param {number} maxWidth
   */
  stretch(line, size, weight, color, x, maxWidth) {
    const width = Math.min(maxWidth, Math.ceil(x + this.measure(line, size, weight).width + size / 4) + 1);
    const top = Math.ceil(size * 1.1);
    const picture = Object.assign(this.context.canvas, { width: Math.max(width, 1), height: Math.ceil(size * 1.6) });
    Object.assign(this.useFont(size, weight), { fillStyle: color }).fillText(ISOLATE + line, x, top);
    return { picture, top };
  }

  /**
   * One character's coverage, or null where pixels cannot be read.
   * @param {string} character
   * @param {number} size
   * @param {number} weight
   */
  symbol(character, size, weight) {
    if (!this.readable) return null;
    const ink = this.useFont(size, weight).measureText(character);
    const left = Math.ceil(ink.actualBoundingBoxLeft) + 1;
    const top = Math.ceil(ink.actualBoundingBoxAscent) + 1;
    const width = left + Math.ceil(ink.actualBoundingBoxRight) + 1;
    const height = top + Math.ceil(ink.actualBoundingBoxDescent) + 1;
    Object.assign(this.context.canvas, { width, height });
    this.useFont(size, weight).fillText(character, left, top);
    const pixels = this.context.getImageData(0, 0, width, height).data;
    return { width, height, coverage: new Uint8Array(width * height).map((_, at) => pixels[4 * at + 3]) };
  }
}
