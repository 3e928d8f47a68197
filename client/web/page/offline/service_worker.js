// Keeps the page for when its server cannot be reached. cmake/web/assemble-site fills in the names, so each build is a
// new worker to the browser, with a cache of its own.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const TOP = worker.registration.scope;
const PAGE = '@PAGE@';
const FILES = '@FILES@'.split(' ').map((name) => TOP + name);
// Several servers may share an origin, under different paths.
const FAMILY = `isosweep ${TOP} `;
const CACHE = FAMILY + PAGE;
const PATIENCE_MS = 4000;

worker.addEventListener('install', (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES)).then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (event) => {
  event.waitUntil(caches.keys().then((names) => Promise.all(
    names.filter((name) => name.startsWith(FAMILY) && name !== CACHE).map((name) => caches.delete(name)))));
});

/** The server makes a page's links relative to the top in the same way. */
async function keptPage() {
  const kept = await caches.match(TOP + PAGE, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return null;
  const top = TOP.replace(/&/g, '&amp;');
  const html = (await kept.text()).replace('<base href="./">', () => `<base href="${top}">`);
  const policy = kept.headers.get('Content-Security-Policy') || '';
  return new Response(html, {
    headers: { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': policy },
  });
}

/**
 * The server's page comes first, so that the first visit after an upgrade gets the new one.
 * @param {Request} request
 */
async function freshOrKeptPage(request) {
  const fresh = fetch(request);
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(() => resolve(null), PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => null), late]);
  // A proxy answers 502 for a server that is down.
  return answer && answer.status < 500 ? answer : await keptPage() || fresh;
}

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  if (request.mode === 'navigate' && /^(rooms\/[^/?#]+\/?)?([?#]|$)/i.test(request.url.slice(TOP.length))) {
    event.respondWith(freshOrKeptPage(request));
  } else if (FILES.includes(request.url)) {
    event.respondWith(caches.match(request.url, { cacheName: CACHE, ignoreVary: true })
      .then((kept) => kept || fetch(request)));
  }
});
