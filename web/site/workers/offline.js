// Caches one whole version of the site, so that the game works offline. Each version's files are in
// a folder named by a hash of their contents, so a page never gets another version's file.

/** Filled in by the build. @type {{ version: string, decoders: string, files: string[] }} */
const { version, decoders, files } = JSON.parse("@BUILD@");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const own = `${scope} ${version}`;
/**
 * The decoders' cache. Few players need the decoders, so they are cached only once fetched. They
 * stay cached across versions for as long as they do not change.
 */
const ownDecoders = `${scope}${decoders}/`;
const versionIn = (/** @type {string} */ name) => name.slice(`${scope} `.length);

async function install() {
  const cache = await caches.open(own);
  // Files outside the version's folder keep their names, so they must bypass the HTTP cache.
  await cache.addAll(
    files.map(
      (file) => new Request(file, { cache: file.startsWith(version) ? "default" : "reload" }),
    ),
  );
  if (!(await isWhole(own))) throw new Error("The site changed meanwhile.");
  await worker.skipWaiting();
}

/**
 * Whether a cache holds its own version's page. After a failed update it does not.
 * @param {string} name
 */
async function isWhole(name) {
  const page = await caches.match("./", { cacheName: name });
  return (await page?.text())?.includes(versionIn(name)) ?? false;
}

/**
 * Deletes old caches. A version is kept while a page holds its lock. The previous version is kept
 * too, because a page that is still loading has no lock yet.
 */
async function activate() {
  const names = await caches.keys();
  const unused = names.filter((name) => name.startsWith(`${scope}d-`) && name !== ownDecoders);
  const older = names.filter((name) => name.startsWith(`${scope} `) && name !== own);
  const last = older[(await Promise.all(older.map(isWhole))).lastIndexOf(true)];
  const locks = (await navigator.locks?.query())?.held ?? [];
  const isNeeded = (/** @type {string} */ name) =>
    name === last || locks.some((lock) => lock.name === `${scope}${versionIn(name)}/`);
  const outdated = older.filter((name) => !isNeeded(name));
  await Promise.all([...unused, ...outdated].map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage(version);
}

/** @param {Request} request */
async function fetchAndKeep(request) {
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(ownDecoders))
    await (await caches.open(ownDecoders)).put(request, response.clone()).catch(console.warn);
  return response;
}

/** @param {Request} request */
async function respond(request) {
  const isPage = [scope, `${scope}index.html`].includes(request.url.split(/[?#]/)[0]);
  const cached = await caches.match(isPage ? "./" : request, { cacheName: own });
  return cached ?? (isPage ? undefined : await caches.match(request)) ?? fetchAndKeep(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
