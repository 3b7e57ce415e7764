// Keeps a copy of unwritten changes in `localStorage`, which writes at once and works even when the
// database does not. After a reload, or in another tab, the game imports that copy.

import { filesAfter, isCache, sizeOf } from "./backlog.js";

const KEY = "selectcolors unwritten";
/** The size limit while the database works. It is low so that copying does not slow a move down. */
const USUAL_BYTES = 100_000;
/** In Base64, this fits the 5 MB that Safari allows at two bytes a character. */
const MOST_BYTES = 1_800_000;

/** @param {Uint8Array} bytes */
const toText = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text */
const toBytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/**
 * Caches each file's Base64, because encoding a photograph again at every move would cause lag.
 * @type {WeakMap<Uint8Array, string>}
 */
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
 * Replaces the rescue copy. Returns whether every change that should be copied fitted.
 * @param {import("./backlog.js").Change[]} changes The oldest first.
 * @param {boolean} isDatabaseDown Whether the database is known not to work.
 */
export function keepRescue(changes, isDatabaseDown = false) {
  const wanted = changes.filter(({ key, bytes }) => bytes && !isCache(key));
  for (const room of isDatabaseDown ? [MOST_BYTES, USUAL_BYTES] : [USUAL_BYTES]) {
    const kept = fitting(wanted, room);
    if (store(kept)) return kept.length === wanted.length;
  }
  return false;
}

/**
 * The changes that fit in `room` bytes. The newest changes are taken first, and photographs last.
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
