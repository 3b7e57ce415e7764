// Starts the game: fetches it, waits for this tab's turn, and reads the player's files.

import { build, showOverlay, hideOverlay, showBarDuring, showProgress } from "./overlay.js";
import { fetchBuiltIn } from "./built-in.js";
import { Host } from "./host.js";
import { setReloadReason } from "./reload-offer.js";
import init, { keep_picture } from "./selectcolors.js";
import { BrowserStorage } from "./storage.js";
import * as rest from "./rest.js";
import { Speaker } from "./speaker.js";
import { takeLock } from "./tab-lock.js";

async function fetchGame() {
  const response = await fetch(new URL("first.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      showProgress((received += chunk.length) / build.wasmBytes);
      onward.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(
    new Response(response.body.pipeThrough(counter), { headers }),
  );
  const exports = await init({ module_or_path: module });
  rest.beginWith(exports);
  return { module, memory: exports.memory };
}

/** @param {string} message @param {string} caption */
async function offerReload(message, caption) {
  await showOverlay(message, caption);
  location.reload();
}

const storage = new BrowserStorage();
/** @type {Host | undefined} */
let host;
let hasGivenUp = false;

async function giveUp() {
  if (hasGivenUp) return;
  hasGivenUp = true;
  host?.stop();
  // Before the game has started there is nothing to write.
  if (host) await storage.flush();
  storage.close();
  showOverlay("elsewhere", "play-here").then(() => {
    // The player has answered, and is not asked again after the reload.
    history.replaceState({ ...history.state, hasAgreed: true }, "");
    location.reload();
  });
}

async function loadFiles() {
  const { hasAgreed, ...mark } = history.state ?? {};
  if (hasAgreed) history.replaceState(mark, "");
  const agree = async () => (hasAgreed ? undefined : showOverlay("elsewhere", "play-here"));
  storage.onTakenOver = giveUp;
  storage.onStuck = (isStuck) => setReloadReason("storage-is-stuck", isStuck);
  await storage.load(await takeLock(agree, giveUp));
}

const onPanic = () =>
  storage.flush().then(() => offerReload(rest.isMissing ? "not-loaded" : "panicked", "reload"));

/** Where there is no service worker, the game works as long as the network does. */
function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  // While this lock is held, `offline.js` keeps this version's files.
  const folder = new URL(".", import.meta.url).href;
  navigator.locks
    ?.request(folder, { mode: "shared" }, () => new Promise(() => {}))
    .catch(console.warn);
  // A service worker sends its version when it takes over, which reveals an update.
  workers.onmessage = ({ data: version }) =>
    setReloadReason("new-version", !folder.includes(version));
  workers.register("offline.js").catch(console.warn);
}

/**
 * Reads the player's files. Returns the rest of the game too, unless this visit can begin without it.
 * A player who has been here before has the rest in the cache, and their files may need any of it.
 */
async function prepare() {
  const isCached = Boolean(navigator.serviceWorker?.controller);
  const early = isCached || !rest.canJoinAtOnce() ? rest.fetchRest() : undefined;
  const [module] = await Promise.all([early, loadFiles()]);
  return module ?? (storage.names("").length > 0 ? rest.fetchRest() : undefined);
}

try {
  const loading = Promise.all([fetchGame(), fetchBuiltIn(build.firstPicture), prepare()]);
  const speaker = new Speaker();
  const [{ module, memory }, picture, earlyRest] = await loading;
  if (earlyRest) await rest.join(earlyRest);
  if (picture) keep_picture(build.firstPicture, picture);
  const modules = async () => {
    await painted;
    return { first: module, rest: await rest.fetchRest() };
  };
  // The browser paints just after a frame's callbacks, and so before a timer that is set in one. A
  // hidden tab has no frames.
  const painted = new Promise((resolve) =>
    document.hidden ? setTimeout(resolve) : requestAnimationFrame(() => setTimeout(resolve)),
  );
  if (!hasGivenUp) {
    hideOverlay();
    host = new Host(modules, memory, storage, speaker, onPanic);
    performance.mark("first picture");
  }
  // The bar must be painted with the first picture, since the very next tap may block the page.
  // If the rest does not come now, the game fetches it when it is needed.
  const joined =
    earlyRest ?? showBarDuring(painted.then(rest.fetchRest).then(rest.join).catch(console.warn));
  await painted;
  host?.wasPainted();
  await joined;
  keepOffline();
} catch (error) {
  console.error(error);
  offerReload("not-loaded", "reload");
}
