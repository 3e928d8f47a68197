/** @typedef {{name: string, bytes: Uint8Array, error: '' | 'too_large' | 'unreadable'}} Picked */

const DOWNLOAD_KEPT_MS = 60 * 1000;

/** @param {string} text */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const source = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  document.body.append(source);
  source.select();
  const copied = document.execCommand('copy');
  source.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** What passes between the game and the rest of the device: picked files, downloads and copied text. */
export class Files {
  /** @param {import('./loop.js').Loop} loop */
  constructor(loop) {
    this.loop = loop;
    /** @type {Picked | null} */
    this.picked = null;
    /** @type {boolean | null} Whether the last copy worked, until the game has heard. */
    this.copied = null;
    this.picker = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
    document.body.append(this.picker);
    this.canShare = 'share' in navigator;
  }

  /** @param {number} maxBytes */
  pick(maxBytes) {
    this.picker.value = '';
    this.picker.onchange = async () => {
      const file = this.picker.files && this.picker.files[0];
      if (!file) return;
      const tooLarge = file.size > maxBytes;
      const buffer = tooLarge ? null : await file.arrayBuffer().catch(() => null);
      const error = tooLarge ? 'too_large' : buffer ? '' : 'unreadable';
      this.picked = { name: file.name, bytes: new Uint8Array(buffer || []), error };
      this.loop.soon();
    };
    this.picker.click();
  }

  takePicked() {
    const picked = this.picked;
    this.picked = null;
    return picked;
  }

  /**
   * @param {string} name
   * @param {Uint8Array | Blob} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
  }

  /**
   * @param {string} name
   * @param {number} width
   * @param {Uint8Array} pixels
   */
  downloadPicture(name, width, pixels) {
    const image = new ImageData(new Uint8ClampedArray(pixels), width);
    const canvas = Object.assign(document.createElement('canvas'), { width, height: image.height });
    const pen = canvas.getContext('2d');
    if (pen) pen.putImageData(image, 0, 0);
    canvas.toBlob((png) => png && this.download(name, png));
  }

  /** @param {string} text */
  async copy(text) {
    // A page that came by plain HTTP has no navigator.clipboard.
    const taken = navigator.clipboard && await navigator.clipboard.writeText(text).then(() => true, () => false);
    this.copied = taken || copyBySelecting(text);
    this.loop.soon();
  }

  /**
   * Closing the sheet counts as a failure, and needs no word.
   * @param {string} url
   */
  share(url) { navigator.share({ title: 'Isosweep', url }).catch(console.info); }

  takeCopied() {
    const copied = this.copied;
    this.copied = null;
    return copied;
  }
}
