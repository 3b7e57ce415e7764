// The game's module comes in two parts. The first has what a first move needs. The rest is fetched
// once the first picture is on screen, and until then placeholders stand in for its functions.

const ADDRESS = new URL("rest.wasm", import.meta.url);
/** Before version 115, Chrome would not compile a module larger than this while a page waited. */
const OLD_LIMIT_BYTES = 4096;

/** @type {WebAssembly.Exports} */
let primary;
let placeholderCount = 0;
/** @type {Promise<WebAssembly.Module> | undefined} */
let fetching;
/** @type {WebAssembly.Module | undefined} */
let fetchedAtOnce;
let download = new AbortController();

/** Whether the rest was needed and could not be fetched. */
export let isMissing = false;

/** The first part's imports. A placeholder joins the rest, and then calls what has replaced it. */
export const placeholders = new Proxy(
  {},
  {
    get(_, slot) {
      placeholderCount++;
      return (/** @type {unknown[]} */ ...values) => {
        joinAtOnce();
        // `wasm-split` keeps the placeholders in a table of their own, whose name is not fixed.
        const table = Object.values(primary).find(
          (part) => part instanceof WebAssembly.Table && part.length === placeholderCount,
        );
        return /** @type {WebAssembly.Table} */ (table).get(Number(slot))(...values);
      };
    },
  },
);

/** @param {object} exports The exports of the first part. */
export function beginWith(exports) {
  primary = /** @type {WebAssembly.Exports} */ (exports);
}

/**
 * Fetches and compiles the rest, once. After a failure, the next call tries again.
 * @returns {Promise<WebAssembly.Module>}
 */
export function fetchRest() {
  if (fetchedAtOnce) return Promise.resolve(fetchedAtOnce);
  return (fetching ??= compileFromNetwork().catch((error) => {
    fetching = undefined;
    return fetchedAtOnce ?? Promise.reject(error);
  }));
}

/** @param {WebAssembly.Module} rest */
export const join = (rest) => WebAssembly.instantiate(rest, { primary });

/** Whether this browser lets a placeholder do its work. */
export function canJoinAtOnce() {
  try {
    new WebAssembly.Module(new Uint8Array(OLD_LIMIT_BYTES + 1));
  } catch (error) {
    return !(error instanceof RangeError);
  }
  return true;
}

async function compileFromNetwork() {
  const response = await fetch(ADDRESS, { signal: download.signal });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * The game is in the middle of a call and cannot wait, so the whole page does. The browser keeps
 * any taps and keys meanwhile. Only a first visit can come to this, and only while the rest is
 * still on its way.
 */
function joinAtOnce() {
  download.abort();
  download = new AbortController();
  isMissing = true;
  const request = new XMLHttpRequest();
  request.open("GET", ADDRESS, false);
  // A request that blocks can only give text. In this character set, a code's low byte is the byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  const text = request.responseText;
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  fetchedAtOnce = new WebAssembly.Module(bytes);
  new WebAssembly.Instance(fetchedAtOnce, { primary });
  isMissing = false;
}
