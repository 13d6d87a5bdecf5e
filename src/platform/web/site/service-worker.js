// Keeps one whole release of the site, for playing offline. Saves are elsewhere, and no update touches them.

/** The build fills it in, so that this file changes with every release and the browser installs it anew. */
const RELEASE = /** @type {{ version: string, files: string[] }} */ (JSON.parse('RELEASE_JSON'));
/** On a slower network than this, the kept page starts, and the update waits for the next start. */
const PAGE_PATIENCE_MS = 2000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several sites may share an origin, and so its caches.
const CACHE_PREFIX = `squishbox ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.version;

/** @returns {Promise<void>} */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(scope, { cache: 'no-cache' }), ...RELEASE.files]);
  // A page that is open has loaded all that it needs, so it can do without the old release.
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * The network's page comes first, so that a start takes an update.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answerPage(request) {
  const kept = await caches.match(scope, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: 'no-cache' }).then((response) => (response.status < 400 ? response : kept), () => kept);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS, kept))]);
}

worker.addEventListener('install', (event) => event.waitUntil(keepRelease()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener('fetch', (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if ([scope, `${scope}index.html`].includes(address)) {
    event.respondWith(answerPage(event.request));
  } else if (RELEASE.files.some((file) => scope + file === address)) {
    event.respondWith(caches.match(address, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  }
});
