const CLOCK_PATIENCE_MS = 1500;
// A Date header has whole seconds, and takes a while to come.
const LEAST_CLOCK_ERROR_MS = 10 * 1000;
const RELOADED_KEY = 'isosweep/reloaded';
const INVITATION_KEY = 'isosweep/invitation';
// In each list, the first mark that the user agent has gives the name.
const BROWSERS = [['Edg', 'Edge'], ['Firefox', 'Firefox'], ['FxiOS', 'Firefox'], ['Chrom', 'Chrome'],
  ['CriOS', 'Chrome'], ['Safari', 'Safari']];
const SYSTEMS = [['Android', 'Android'], ['iPhone', 'iPhone'], ['iPad', 'iPad'], ['Windows', 'Windows'],
  ['Mac', 'Mac'], ['CrOS', 'ChromeOS'], ['Linux', 'Linux']];

/** Such as "Firefox, Android". */
function deviceLabel() {
  return [BROWSERS, SYSTEMS]
    .flatMap((names) => names.filter(([mark]) => navigator.userAgent.includes(mark)).slice(0, 1))
    .map(([, name]) => name).join(', ');
}

/** The address bar loses the fragment at once, so this tab keeps an invitation for a reload of the same room. */
function takeFragment() {
  try {
    const key = INVITATION_KEY + location.pathname;
    if (location.hash.startsWith('#invite=')) sessionStorage.setItem(key, location.hash);
    return location.hash || sessionStorage.getItem(key) || '';
  } catch (error) {
    return location.hash;
  }
}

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
    this.fragment = takeFragment();
    this.device = deviceLabel();
    this.locales = navigator.languages.map((tag) => tag.replace('-', '_'));
    this.wishes = {
      light: matchMedia('(prefers-color-scheme: light)').matches,
      contrast: matchMedia('(prefers-contrast: more), (forced-colors: active)').matches,
      reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    };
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
