// Finer screens than this gain nothing that can be seen, and fill far more pixels.
const MAX_SCALE = 3;

/** Fits the page to the part of the screen that an on-screen keyboard leaves, which the layout does not follow. */
function fitToVisualViewport() {
  const seen = window.visualViewport;
  if (!seen) return;
  // A page that the player has magnified stays where it is, so that they can move over it.
  const magnified = seen.scale > 1.01;
  document.body.style.top = magnified ? '' : `${seen.offsetTop}px`;
  document.body.style.height = magnified ? '' : `${seen.height * seen.scale}px`;
}

/** The canvas and its WebGL context. */
export class View {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGLRenderingContext} context
   * @param {HTMLElement} cover What hides the canvas until the first frame.
   * @param {import('./loop.js').Loop} loop
   */
  constructor(canvas, context, cover, loop) {
    this.canvas = canvas;
    this.context = context;
    this.cover = cover;
    this.restored = false;
    // Without this the browser would not restore it.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', () => {
      this.restored = true;
      loop.soon();
    });
    const fit = () => {
      fitToVisualViewport();
      loop.soon();
    };
    addEventListener('resize', fit);
    addEventListener('pageshow', fit);
    for (const type of ['resize', 'scroll']) window.visualViewport && window.visualViewport.addEventListener(type, fit);
    fitToVisualViewport();
    document.addEventListener('visibilitychange', () => loop.now());
  }

  /** Device pixels to a CSS pixel. */
  scale() { return Math.min(devicePixelRatio, MAX_SCALE); }
  width() { return Math.max(1, Math.round(this.canvas.clientWidth * this.scale())); }
  height() { return Math.max(1, Math.round(this.canvas.clientHeight * this.scale())); }
  visible() { return !document.hidden && !this.context.isContextLost(); }

  takeRestored() {
    const restored = this.restored;
    this.restored = false;
    return restored;
  }

  /**
   * Resizing clears the canvas, so it waits for a frame.
   * @param {number} width
   * @param {number} height
   */
  beginFrame(width, height) {
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
  }

  endFrame() {
    if (!this.cover.hidden) this.cover.hidden = true;
  }

  /**
   * Copies a picture into the bound texture, without its pixels passing through the page.
   * @param {number} x
   * @param {number} y
   * @param {HTMLCanvasElement} picture
   */
  writeTexture(x, y, picture) {
    const gl = this.context;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, picture);
  }

  fullScreen() { return Boolean(document.fullscreenElement); }

  /** @param {boolean} on */
  setFullScreen(on) {
    if (!document.fullscreenEnabled || on === this.fullScreen()) return;
    (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(console.warn);
  }
}
