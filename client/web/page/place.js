const CLOCK_PATIENCE_MS = 1500;
// A Date header has whole seconds, and takes a while to come.
const LEAST_CLOCK_ERROR_MS = 10 * 1000;
const RELOADED_KEY = 'isosweep/reloaded';

/** Where the page came from, and the options in its first address. */
export class Place {
  constructor() {
    this.top = new URL(document.baseURI);
    this.secure = this.top.protocol === 'https:';
    this.host = this.top.hostname.replace(/^\[|\]$/g, '');
    this.port = Number(this.top.port) || (this.secure ? 443 : 80);
    this.prefix = this.top.pathname.slice(0, -1);
    const query = new URLSearchParams(location.search);
    this.name = query.get('name') || '';
    this.describes = query.has('describe');
    this.locales = navigator.languages.map((tag) => tag.replace('-', '_'));
    /** How many milliseconds this device's clock is behind the server's. */
    this.clockError = 0;
  }

  /** So that everyone on a server has the same daily board. With no answer, the device's clock stands. */
  async setClock() {
    const asked = fetch('healthz', { method: 'HEAD', cache: 'no-store' }).then((response) => {
      const error = Date.parse(response.headers.get('Date') || '') - Date.now();
      if (Math.abs(error) > LEAST_CLOCK_ERROR_MS) this.clockError = error;
    }, () => {});
    await Promise.race([asked, new Promise((resolve) => setTimeout(resolve, CLOCK_PATIENCE_MS))]);
  }

  /** False if a reload has already led from this page to itself, as when a host has upgraded only the server. */
  reload() {
    const program = document.body.dataset.program || '';
    try {
      if (sessionStorage.getItem(RELOADED_KEY) === program) return false;
      sessionStorage.setItem(RELOADED_KEY, program);
    } catch (error) {
      return false;
    }
    location.reload();
    return true;
  }
}
