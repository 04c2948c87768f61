// Keeps the whole site, so that it works offline. The build defines BUILD above this line.
/* global BUILD */

const { scope } = self.registration;
const PREFIX = `kletka ${scope} `;
const CACHE = PREFIX + BUILD.version;

// A build takes over once all of it is stored. Each page that opens after that is of this build.
self.addEventListener("install", (event) => {
  // Only the files under assets/ have a new name in each build, so only they can't be stale.
  const request = (file) =>
    new Request(file, { cache: file.startsWith("assets/") ? "default" : "no-cache" });
  const store = async () => {
    await (await caches.open(CACHE)).addAll(BUILD.files.map(request));
    await self.skipWaiting();
  };
  event.waitUntil(store());
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page of an earlier build still needs its own files, so they are kept until none can be open.
// Each page sends the address of its script.
self.addEventListener("message", (event) => {
  const sweep = async () => {
    const pages = await self.clients.matchAll({ includeUncontrolled: true });
    if (pages.filter(({ url }) => url.startsWith(scope)).length > 1) return;
    // They are listed oldest first, and a later one may be a build that is being stored.
    const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
    const earlier = names.slice(0, Math.max(0, names.indexOf(CACHE)));
    await Promise.all(earlier.map((name) => caches.delete(name)));
  };
  if (BUILD.files.some((file) => scope + file === event.data)) event.waitUntil(sweep());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const address = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  const answer = async () =>
    (await caches.match(address, { ignoreVary: true, cacheName: CACHE })) ??
    (await caches.match(address, { ignoreVary: true })) ??
    fetch(request);
  event.respondWith(answer());
});
