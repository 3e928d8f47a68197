/**
 * As screens::Route. The address holds the first three, so that it can be passed on. The rest stay on this device.
 * @typedef {object} Route
 * @property {string} screen
 * @property {string} room
 * @property {boolean} spectator
 * @property {boolean} operator
 * @property {Record<string, number> | null} view
 */

const STORAGE_KEY = 'isosweep/routes';
const MOST_KEPT = 50;
const VIEW_FIELDS = ['game', 'turns', 'x', 'y', 'zoom'];

/**
 * Relative to the top of the site.
 * @param {Route} route
 */
export function addressOf(route) {
  if (route.screen === 'room') return `rooms/${route.room}${route.spectator ? '?watch' : ''}`;
  return route.screen === 'lobby' ? './' : `./?screen=${encodeURIComponent(route.screen)}`;
}

/** @returns {Record<string, Partial<Route> | null>} By address, the oldest first. */
function readKept() {
  try {
    return { ...JSON.parse(localStorage.getItem(STORAGE_KEY) || '{}') };
  } catch (error) {
    return {};
  }
}

/** @param {Route} route */
export function keep(route) {
  if (!route.view) return;
  const address = addressOf(route);
  const others = Object.entries(readKept()).filter(([other]) => other !== address).slice(1 - MOST_KEPT);
  const kept = { ...Object.fromEntries(others), [address]: { operator: route.operator, view: route.view } };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
  } catch (error) {
    // The board will then open as it does for a newcomer.
  }
}

/**
 * What the page's address asks for, with what was kept of the last visit there.
 * @param {string} prefix The path of the top of the site, without its last slash.
 * @returns {Route}
 */
export function currentRoute(prefix) {
  const [, room = ''] = /^\/rooms\/(.+)/i.exec(location.pathname.slice(prefix.length)) || [];
  const query = new URLSearchParams(location.search);
  const named = query.get('screen') || 'lobby';
  const screen = room ? 'room' : named === 'room' ? 'lobby' : named;
  const route = { screen, room, spectator: query.has('watch'), operator: false, view: null };
  const { operator = false, view = null } = readKept()[addressOf(route)] || {};
  const sound = view && VIEW_FIELDS.every((field) => Number.isFinite(view[field]));
  return { ...route, operator: operator === true, view: sound ? view : null };
}
