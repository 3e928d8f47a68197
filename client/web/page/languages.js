/** Browsers have one only over HTTPS or on localhost, and may refuse it even there. */
async function offlineCache() {
  try {
    return await caches.open(`isosweep-language ${document.baseURI}`);
  } catch (error) {
    return null;
  }
}

/**
 * The latest file is kept, for playing offline.
 * @param {string} file
 */
async function download(file) {
  const cache = await offlineCache();
  const kept = cache && await cache.match(file, { ignoreVary: true });
  if (kept) return kept.text();
  const response = await fetch(file);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  if (cache) {
    await Promise.all((await cache.keys()).map((old) => cache.delete(old)));
    await cache.put(file, response.clone()).catch(console.info);
  }
  return response.text();
}

/** Fetches each translation when it is first wanted. */
export class Languages {
  /** @param {import('./loop.js').Loop} loop */
  constructor(loop) {
    this.loop = loop;
    /** @type {Map<string, string | null>} */
    this.fetched = new Map();
  }

  /** @param {string} code */
  async fetch(code) {
    const file = LANGUAGE_FILES[code];
    if (!file) return;
    this.fetched.set(code, null);
    this.fetched.set(code, await download(file).catch(() => ''));
    this.loop.soon();
  }

  /**
   * As screens::Platform::translation. After a failure, the next call tries again.
   * @param {string} code
   */
  strings(code) {
    if (!this.fetched.has(code)) this.fetch(code);
    const text = this.fetched.get(code);
    if (text === '') this.fetched.delete(code);
    return text === undefined ? null : text;
  }
}

/**
 * In the browser's language, because the game's settings may be out of reach.
 * @param {string} key
 */
export function sentence(key) {
  const tongue = (/** @type {string} */ code) => code.toLowerCase().split('-')[0];
  const lang = Object.keys(SENTENCES)
    .find((code) => tongue(code) === tongue(navigator.language) && key in SENTENCES[code]) || 'en';
  return { lang, textContent: SENTENCES[lang][key] };
}
