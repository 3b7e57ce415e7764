// Keeps a copy of unwritten play in `localStorage`, which takes it at once and works while the
// database does not. The next page to play imports that copy, after a reload or in another tab.

import { filesAfter, isCache, sizeOf } from "./backlog.js";

const KEY = "selectcolors unwritten";
/** While the database works, so little is copied that a move takes no longer. */
const USUAL_BYTES = 100_000;
/** In Base64, this fits the 5 MB that Safari allows at two bytes a character. */
const MOST_BYTES = 1_800_000;

/** @param {Uint8Array} bytes */
const toText = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text */
const toBytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** Encoding a photograph again at every move would be felt. @type {WeakMap<Uint8Array, string>} */
const texts = new WeakMap();

/** @returns {Map<string, Uint8Array>} */
export function readRescue() {
  try {
    const files = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    return new Map(files.map(([key, text]) => [key, toBytes(text)]));
  } catch {
    return new Map();
  }
}

/**
 * Replaces the copy. Returns whether it holds all that the changes add.
 * @param {import("./backlog.js").Change[]} changes The oldest first.
 * @param {boolean} isOnlyHope Whether the database is known not to work.
 */
export function keepRescue(changes, isOnlyHope = false) {
  const wanted = changes.filter(({ key, bytes }) => bytes && !isCache(key));
  for (const room of isOnlyHope ? [MOST_BYTES, USUAL_BYTES] : [USUAL_BYTES]) {
    const kept = fitting(wanted, room);
    if (store(kept)) return kept.length === wanted.length;
  }
  return false;
}

/**
 * The latest play has the first claim on the room, and photographs have the last.
 * @param {import("./backlog.js").Change[]} changes
 * @param {number} room
 */
function fitting(changes, room) {
  const isLarge = (/** @type {import("./backlog.js").Change} */ change) =>
    Number(sizeOf(change) > USUAL_BYTES);
  const kept = new Set();
  for (const change of [...changes].reverse().sort((a, b) => isLarge(a) - isLarge(b))) {
    if (sizeOf(change) > room) continue;
    room -= sizeOf(change);
    kept.add(change);
  }
  return changes.filter((change) => kept.has(change));
}

/** @param {import("./backlog.js").Change[]} changes */
function store(changes) {
  const files = [...filesAfter(changes)].map(([key, bytes = new Uint8Array()]) => {
    if (!texts.has(bytes)) texts.set(bytes, toText(bytes));
    return [key, texts.get(bytes)];
  });
  try {
    if (files.length > 0) localStorage.setItem(KEY, JSON.stringify(Object.fromEntries(files)));
    else localStorage.removeItem(KEY);
    return true;
  } catch {
    return false;
  }
}
