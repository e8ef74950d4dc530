// The service worker, which keeps one whole release for playing offline. A newer release takes
// over once every tab of the older has closed. `scripts/package` fills in the two constants.

const RELEASE = "@APP@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Another folder of the same server may hold another copy.
const family = `popslide ${worker.registration.scope} `;
const cacheName = family + RELEASE;

async function install() {
  // The release's own folder never changes, so what the page has just fetched is not fetched again.
  const request = (/** @type {string} */ file) =>
    new Request(file, { cache: file.startsWith(RELEASE) ? "force-cache" : "no-cache" });
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map(request));
  // A cache on the way may still hold the page of a release whose folder is gone. The browser tries again later.
  if (!(await (await cache.match("index.html"))?.text())?.includes(RELEASE)) {
    await caches.delete(cacheName);
    throw new Error("the page is of another release");
  }
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/\/$/, "/index.html");
  const kept = await caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true });
  // Some servers redirect index.html to its folder, and a browser refuses such an answer for a page.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
