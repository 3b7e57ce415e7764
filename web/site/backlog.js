// The changes to the player's files that the database does not have yet.
//
// New changes are first tried together. If they fail, they move to a "small" and a "bulky" queue,
// so that an import that does not fit cannot block the saving of later moves.

/** A save or a result is far smaller than this, and a photograph is larger. */
const BULKY_BYTES = 32_000;

/**
 * @typedef {"fresh" | "small" | "bulky"} Queue
 * @typedef {object} Change
 * @property {string} key
 * @property {Uint8Array | undefined} bytes With none, the file is deleted.
 * @property {boolean} isAppend
 * @property {Queue} queue
 */

/** @param {string} key */
export const isCache = (key) => key.startsWith("cache/");

/** @param {Change} change */
export const sizeOf = (change) => change.bytes?.length ?? 0;

/** @param {Change} change */
const folderOf = ({ key }) => key.slice(0, key.lastIndexOf("/") + 1);

/** @param {Uint8Array[]} pieces */
export function joined(pieces) {
  if (pieces.length === 1) return pieces[0];
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let start = 0;
  for (const piece of pieces) {
    whole.set(piece, start);
    start += piece.length;
  }
  return whole;
}

/**
 * The bytes that `changes` give each file. A deleted file maps to `undefined`.
 * @param {Change[]} changes
 */
export function filesAfter(changes) {
  /** @type {Map<string, Uint8Array | undefined>} */
  const files = new Map();
  for (const { key, bytes, isAppend } of changes) {
    const start = files.get(key);
    files.set(key, start && bytes && isAppend ? joined([start, bytes]) : bytes);
  }
  return files;
}

export class Backlog {
  /** Each file's changes, the oldest first. @type {Map<string, Change[]>} */
  #changes = new Map();

  all = () => [...this.#changes.values()].flat();

  /** @param {Queue} queue */
  in = (queue) => this.all().filter((change) => change.queue === queue);

  /** @param {Change} change */
  has = (change) => this.#changes.get(change.key)?.includes(change) ?? false;

  /** @param {string} key @param {Uint8Array | undefined} bytes */
  replace(key, bytes) {
    // Deleting first moves the file to the end of the map, which keeps the latest change last.
    this.#changes.delete(key);
    this.#changes.set(key, [{ key, bytes, isAppend: false, queue: "fresh" }]);
  }

  /** @param {string} key @param {Uint8Array} end @param {Uint8Array} whole */
  append(key, end, whole) {
    const earlier = this.#changes.get(key) ?? [];
    // Appended lines may be stored in any order. But if a waiting replacement were stored after
    // them, it would erase them, so the whole file is replaced instead.
    if (earlier.some((change) => !change.isAppend)) return this.replace(key, whole);
    this.#changes.delete(key);
    this.#changes.set(key, [...earlier, { key, bytes: end, isAppend: true, queue: "fresh" }]);
  }

  /** @param {Change[]} changes */
  remove(changes) {
    for (const change of changes) {
      const rest = this.#changes.get(change.key)?.filter((other) => other !== change) ?? [];
      if (rest.length > 0) this.#changes.set(change.key, rest);
      else this.#changes.delete(change.key);
    }
  }

  /**
   * Moves failed changes out of the way of later changes. The picture list waits with the pictures
   * in its folder. A deletion waits too, because a bulky file may be what replaces the deleted
   * file.
   * @param {Change[]} changes
   */
  postpone(changes) {
    this.remove(changes.filter(({ key }) => isCache(key)));
    const isBulky = (/** @type {Change} */ change) => sizeOf(change) > BULKY_BYTES;
    const folders = new Set(changes.filter(isBulky).map(folderOf).filter(Boolean));
    for (const change of changes) {
      const waits = isBulky(change) || !change.bytes || folders.has(folderOf(change));
      change.queue = waits ? "bulky" : "small";
    }
  }
}
