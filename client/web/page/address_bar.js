import { addressOf, currentRoute, keep } from './route.js';

/** @typedef {import('./route.js').Route} Route */

// Back returns to these. Any other screen, once left, gives up its entry in the browser's history.
const HUBS = ['./', './?screen=title'];

/**
 * Keeps the address and the browser's history in step with the game: an entry for each screen on the way here, and
 * one more for each open dialog. Entries are added as the player opens things, because Chrome's Back button skips any
 * that a page adds in answer to Back.
 */
export class AddressBar {
  /**
   * @param {import('./place.js').Place} place
   * @param {import('./input.js').InputQueue} input
   */
  constructor(place, input) {
    this.place = place;
    this.input = input;
    this.route = currentRoute(place.prefix);
    this.layers = 0;
    /** Whether the game has yet to hear of `route`. */
    this.asked = true;
    /** Whether a move through the history that this object asked for is under way. */
    this.moving = false;
    /** The addresses of this site's entries, up to the present one. */
    this.trail = this.readTrail();
    this.write('replaceState', this.trail);
    addEventListener('popstate', (event) => this.onMoved(event));
    addEventListener('pagehide', () => keep(this.route));
    document.addEventListener('visibilitychange', () => document.hidden && keep(this.route));
  }

  /** Where the player has asked to go, once. */
  take() {
    const asked = this.asked;
    this.asked = false;
    return asked ? this.route : null;
  }

  /**
   * @param {Route} route
   * @param {number} layers How many things are open that Escape closes.
   */
  show(route, layers) {
    if (addressOf(route) !== addressOf(this.route)) keep(this.route);
    this.route = route;
    this.layers = layers;
    this.arrange();
  }

  /** @returns {string[]} */
  readTrail() {
    const earlier = history.state && Array.isArray(history.state.trail) ? history.state.trail.slice(0, -1) : [];
    return [...earlier, addressOf(currentRoute(this.place.prefix))];
  }

  /** @param {PopStateEvent} event */
  onMoved(event) {
    // A link that differs only in its fragment loads nothing by itself.
    if (location.hash) {
      location.reload();
      return;
    }
    const before = this.trail;
    this.trail = this.readTrail();
    if (this.moving) {
      this.moving = false;
    } else if (this.trail[this.trail.length - 1] === addressOf(this.route)) {
      for (let closed = 0; closed < Math.min(before.length - this.trail.length, this.layers); ++closed) {
        for (const type of ['keydown', 'keyup']) this.input.add(event, { type, code: 'Escape', key: 'Escape' });
      }
    } else {
      keep(this.route);
      this.route = currentRoute(this.place.prefix);
      this.layers = 0;
      this.asked = true;
    }
    this.input.loop.now();
    this.arrange();
  }

  wantedTrail() {
    const address = addressOf(this.route);
    const hubs = [...new Set([...this.trail.filter((earlier) => HUBS.includes(earlier)), address])];
    // What opens before the first press, such as "Joining", must not cost the player the pages ahead.
    const { userActivation } = /** @type {{userActivation?: {hasBeenActive: boolean}}} */ (navigator);
    const layers = !userActivation || userActivation.hasBeenActive ? this.layers : 0;
    return [...hubs.slice(0, hubs.indexOf(address)), ...Array(1 + layers).fill(address)];
  }

  arrange() {
    if (this.moving) return;
    const wanted = this.wantedTrail();
    let same = 0;
    while (same < wanted.length && wanted[same] === this.trail[same]) ++same;
    // The first entry that differs can be replaced where it is.
    const useful = Math.min(same + 1, wanted.length);
    if (this.trail.length > useful) {
      this.moving = true;
      history.go(useful - this.trail.length);
      return;
    }
    for (let at = same; at < wanted.length; ++at) {
      this.write(at < this.trail.length ? 'replaceState' : 'pushState', wanted.slice(0, at + 1));
    }
  }

  /**
   * @param {'pushState' | 'replaceState'} how
   * @param {string[]} trail
   */
  write(how, trail) {
    const url = new URL(trail[trail.length - 1], this.place.top);
    if (this.place.describes) url.search += url.search ? '&describe' : 'describe';
    try {
      history[how]({ trail }, '', url);
      this.trail = trail;
    } catch (error) {
      // Safari and Firefox refuse a page that does this too often. The next change tries again.
      console.warn(error);
    }
  }
}
