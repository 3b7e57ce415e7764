// Keeps one whole version of the site, so that it works offline. A version's files are in a folder
// named for their contents, so a page never gets a file of another.

/** Filled in by the build. @type {{ version: string, decoders: string, files: string[] }} */
const { version, decoders, files } = JSON.parse("@BUILD@");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const own = `${scope} ${version}`;
/** Few players need the decoders, so they are kept only once fetched, and outlast a version. */
const ownDecoders = `${scope}${decoders}/`;
const versionIn = (/** @type {string} */ name) => name.slice(`${scope} `.length);

async function install() {
  const cache = await caches.open(own);
  // The page keeps its name from version to version, so no stale copy of it will do.
  await cache.addAll(
    files.map(
      (file) => new Request(file, { cache: file.startsWith(version) ? "default" : "reload" }),
    ),
  );
  if (!(await isWhole(own))) throw new Error("The site changed meanwhile.");
  await worker.skipWaiting();
}

/**
 * An update that failed leaves a cache without its own page.
 * @param {string} name
 */
async function isWhole(name) {
  const page = await caches.match("./", { cacheName: name });
  return (await page?.text())?.includes(versionIn(name)) ?? false;
}

/** A version stays while a page holds its lock. So does the last, for a page that is just loading. */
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
