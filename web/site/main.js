// Starts the game: fetches it, waits for this tab's turn, and reads the player's files.

import { build, showOverlay, hideOverlay, showProgress } from "./overlay.js";
import { fetchBuiltIn } from "./built-in.js";
import { Host } from "./host.js";
import { setReloadReason } from "./reload-offer.js";
import init, { keep_picture } from "./selectcolors.js";
import { BrowserStorage } from "./storage.js";
import { Speaker } from "./speaker.js";
import { takeLock } from "./tab-lock.js";

async function fetchGame() {
  const response = await fetch(new URL("selectcolors_bg.wasm", import.meta.url));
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
  return { module, memory: (await init({ module_or_path: module })).memory };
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

const onPanic = () => storage.flush().then(() => offerReload("panicked", "reload"));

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

try {
  const loading = Promise.all([fetchGame(), fetchBuiltIn(build.firstPicture), loadFiles()]);
  const speaker = new Speaker();
  const [{ module, memory }, picture] = await loading;
  if (picture) keep_picture(build.firstPicture, picture);
  if (!hasGivenUp) {
    hideOverlay();
    host = new Host(module, memory, storage, speaker, onPanic);
    performance.mark("first picture");
  }
  keepOffline();
} catch (error) {
  console.error(error);
  offerReload("not-loaded", "reload");
}
