// How the player's files lie in the database. A file that is added to, such as the history, is kept
// in pieces, so that a new line does not have the whole file written again.
//
// The first piece has the file's own key. A later piece's key adds a NUL and the piece's number.

import { joined } from "./backlog.js";

/** A piece this long is left alone, and a new piece is begun. */
const FULL_BYTES = 4096;

/**
 * The last piece of a file. Its bytes are kept only while there is room for more.
 * @typedef {{ number: number, bytes?: Uint8Array }} LastPiece
 */

/** @param {string} key @param {number} number */
const keyOf = (key, number) => (number > 0 ? `${key}\0${String(number).padStart(9, "0")}` : key);

/** @param {number} number @param {Uint8Array} bytes @returns {LastPiece} */
const lastPiece = (number, bytes) => (bytes.length < FULL_BYTES ? { number, bytes } : { number });

/**
 * Puts the files together.
 * @param {[string, Uint8Array][]} records In the order of their keys.
 */
export function assemble(records) {
  /** @type {Map<string, Uint8Array[]>} */
  const piecesOf = new Map();
  /** @type {Map<string, LastPiece>} */
  const lastPieces = new Map();
  for (const [recordKey, bytes] of records) {
    const [key, number = 0] = recordKey.split("\0");
    if (!piecesOf.has(key)) piecesOf.set(key, []);
    piecesOf.get(key)?.push(bytes);
    lastPieces.set(key, lastPiece(Number(number), bytes));
  }
  const files = new Map([...piecesOf].map(([key, pieces]) => [key, joined(pieces)]));
  return { files, lastPieces };
}

/**
 * Asks `store` to make the changes. Returns what each changed file's last piece will be if the
 * transaction succeeds. A deleted file has none.
 * @param {IDBObjectStore} store
 * @param {import("./backlog.js").Change[]} changes The oldest first.
 * @param {Map<string, LastPiece>} before
 */
export function write(store, changes, before) {
  /** @type {Map<string, LastPiece | undefined>} */
  const after = new Map();
  for (const { key, bytes, isAppend } of changes) {
    const last = after.has(key) ? after.get(key) : before.get(key);
    if (!isAppend) store.delete(IDBKeyRange.bound(key, `${key}\u0001`, false, true));
    if (!bytes) {
      after.set(key, undefined);
      continue;
    }
    let [number, piece] = [0, bytes];
    if (isAppend && last?.bytes) [number, piece] = [last.number, joined([last.bytes, bytes])];
    else if (isAppend && last) number = last.number + 1;
    store.put(piece, keyOf(key, number));
    after.set(key, lastPiece(number, piece));
  }
  return after;
}
