// The IndexedDB database that holds the player's files.
//
// A suspended tab can wake and write before it hears that its lock was taken. To stop that, each
// tab has a turn number. A tab that takes the lock by force stores the old turn's number as a key.
// Every write begins by adding its own turn's number as a key. If that key exists, the add fails
// and the whole write is undone.

import { sizeOf } from "./backlog.js";
import * as pieces from "./pieces.js";

const FILES = "files";
/** A request that takes longer than this is taken to be on a dead connection. */
const TIMEOUT_MS = 4000;
/** A write gets more time for its size. */
const SLOWEST_BYTES_PER_MS = 500;

/** The names of two errors that reconnecting cannot cure. */
export const FULL = "QuotaExceededError";
export const TURN_ENDED = "ConstraintError";

/** @param {unknown} error */
export const nameOf = (error) => (error instanceof Error ? error.name : "UnknownError");

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction */
const endOf = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/**
 * @template T
 * @param {number} timeout In milliseconds.
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
const withTimeout = (timeout, work) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("No answer", "TimeoutError")), timeout);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;
  #turn = 0;
  /** @type {Map<string, import("./pieces.js").LastPiece>} */
  #lastPieces = new Map();

  /** The keys of the files that are stored, as of the last read or write. */
  keys = () => [...this.#lastPieces.keys()];

  /**
   * @param {boolean} isContested Whether another tab may still think that the files are its own.
   * @returns {Promise<Map<string, Uint8Array>>}
   */
  readAll(isContested) {
    return this.#transact(isContested ? "readwrite" : "readonly", async (store) => {
      // Only the keys have a time limit, because large files may be slow to read.
      const [keys, contents] = await Promise.all([
        withTimeout(TIMEOUT_MS, resultOf(store.getAllKeys())),
        resultOf(store.getAll()),
      ]);
      /** @type {[string, Uint8Array][]} */
      const records = [];
      for (const [place, key] of keys.entries()) {
        if (typeof key === "string") records.push([key, contents[place]]);
        else this.#turn = Math.max(this.#turn, Number(key) + 1);
      }
      if (isContested) {
        store.put(true, this.#turn++);
        await endOf(store.transaction);
      }
      const { files, lastPieces } = pieces.assemble(records);
      this.#lastPieces = lastPieces;
      return files;
    });
  }

  /**
   * Makes all of these changes or none.
   * @param {import("./backlog.js").Change[]} changes The oldest first.
   */
  write(changes) {
    const size = changes.reduce((sum, change) => sum + sizeOf(change), 0);
    return this.#transact("readwrite", async (store) => {
      store.add(true, this.#turn);
      store.delete(this.#turn);
      const lastPieces = pieces.write(store, changes, this.#lastPieces);
      await withTimeout(TIMEOUT_MS + size / SLOWEST_BYTES_PER_MS, endOf(store.transaction));
      for (const [key, last] of lastPieces) {
        if (last) this.#lastPieces.set(key, last);
        else this.#lastPieces.delete(key);
      }
    });
  }

  close() {
    this.#connection?.close();
    this.#connection = undefined;
  }

  /**
   * Runs `work` in a transaction. Safari may silently lose a connection, or fail a visit's first
   * open, so work that fails is tried once more on a new connection.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #transact(mode, work, isLastTry = false) {
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      this.#connection ??= await withTimeout(TIMEOUT_MS, open());
      transaction = this.#connection.transaction(FILES, mode);
      return await work(transaction.objectStore(FILES));
    } catch (error) {
      abandon(transaction);
      if (nameOf(error) === FULL) this.#haveUsageMeasured();
      if ([FULL, TURN_ENDED].includes(nameOf(error))) throw error;
      this.close();
      if (isLastTry) throw error;
      return this.#transact(mode, work, true);
    }
  }

  /**
   * Chromium may go on counting the bytes of a refused write, and then refuses even small writes.
   * A deletion needs no room, and makes it measure again, so this deletes a key that never exists.
   */
  #haveUsageMeasured() {
    try {
      this.#connection?.transaction(FILES, "readwrite").objectStore(FILES).delete(-1);
    } catch {
      // The connection is lost, and the next write will find that out.
    }
  }
}

function open() {
  const opening = indexedDB.open("selectcolors", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
  return resultOf(opening);
}

/** @param {IDBTransaction | undefined} transaction */
function abandon(transaction) {
  try {
    transaction?.abort();
  } catch {
    // The transaction has ended already.
  }
}
