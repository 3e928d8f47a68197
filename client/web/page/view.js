// Finer screens than this gain nothing that can be seen, and fill far more pixels.
const MAX_SCALE = 3;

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
    addEventListener('resize', () => loop.soon());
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

  fullScreen() { return Boolean(document.fullscreenElement); }

  /** @param {boolean} on */
  setFullScreen(on) {
    if (!document.fullscreenEnabled || on === this.fullScreen()) return;
    (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(console.warn);
  }
}
