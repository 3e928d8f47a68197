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

/** Measures and draws single characters with the browser's fonts. */
export class Glyphs {
  constructor() {
    const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('no 2D canvas');
    this.context = context;
    this.readable = givesTruePixels(context);
  }

  /**
   * @param {string} character
   * @param {number} size
   * @param {number} weight
   */
  measure(character, size, weight) {
    this.context.font = `${weight} ${size}px ${FONT_FAMILY}`;
    // Otherwise some systems round advances to whole pixels.
    Object.assign(this.context, { textRendering: 'geometricPrecision' });
    return this.context.measureText(character);
  }

  /**
   * @param {string} character
   * @param {number} size
   * @param {number} weight
   */
  advance(character, size, weight) { return this.measure(character, size, weight).width; }

  /**
   * As ui::GlyphImage, or null for a blank. Where pixels cannot be read, it has a picture in place of the coverage.
   * @param {string} character
   * @param {number} size
   * @param {number} weight
   * @param {number} shift
   */
  render(character, size, weight, shift) {
    const context = this.context;
    const ink = this.measure(character, size, weight);
    if (ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight <= 0) return null;
    const left = Math.floor(shift - ink.actualBoundingBoxLeft) - 1;
    const top = Math.ceil(ink.actualBoundingBoxAscent) + 1;
    const width = Math.ceil(shift + ink.actualBoundingBoxRight) + 1 - left;
    const height = top + Math.ceil(ink.actualBoundingBoxDescent) + 1;
    if (width > context.canvas.width || height > context.canvas.height) {
      context.canvas.width = context.canvas.height = 2 * Math.max(width, height);
      // Resizing has reset the font.
      this.measure(character, size, weight);
    }
    context.clearRect(0, 0, width, height);
    context.fillStyle = '#fff';
    context.fillText(character, shift - left, top);
    if (!this.readable) return { left, top, width, height, coverage: null, picture: this.cutOut(width, height) };
    const pixels = context.getImageData(0, 0, width, height).data;
    // With the green too, so that a coloured emoji keeps its features.
    const coverage = new Uint8Array(width * height).map((_, at) => pixels[4 * at + 3] * pixels[4 * at + 1] / 255);
    return { left, top, width, height, coverage };
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  cutOut(width, height) {
    const picture = Object.assign(document.createElement('canvas'), { width, height });
    const context = picture.getContext('2d', { willReadFrequently: true });
    if (context) context.drawImage(this.context.canvas, 0, 0);
    return picture;
  }
}
