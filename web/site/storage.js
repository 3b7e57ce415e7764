// The player's files. They are all held here, and written behind to IndexedDB.

import { download } from "./files.js";

const FILES = "files";
const RETRY_MS = 2000;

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

/** @param {unknown} error */
const nameOf = (error) => (error instanceof Error ? error.name : "UnknownError");

export class BrowserStorage {
  /** @type {Map<string, Uint8Array>} */
  #files = new Map();
  /** @type {Set<string>} */
  #unwritten = new Set();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Why the database could not be read. It is then never written, since that might replace a file. @type {string | undefined} */
  #refusal;
  #retry = 0;
  #isChanged = false;
  #isClosed = false;
  #underWay = 0;
  /** @type {string | undefined} */
  #failure;
  #hasAskedToPersist = false;
  /** Told after each try at writing, with the name of any error. @type {(error?: string) => void} */
  onFlushed = () => {};
  /** @type {(key: string) => void} */
  onWrite = () => {};

  async load() {
    try {
      await this.#open();
      const store = /** @type {IDBDatabase} */ (this.#database)
        .transaction(FILES)
        .objectStore(FILES);
      const [keys, files] = await Promise.all([
        resultOf(store.getAllKeys()),
        resultOf(store.getAll()),
      ]);
      this.#files = new Map(keys.map((key, place) => [String(key), files[place]]));
    } catch (error) {
      this.#refusal = nameOf(error);
    }
  }

  /** @param {string} key */
  read = (key) => this.#files.get(key);

  /** @param {string} key */
  size = (key) => this.#files.get(key)?.length;

  keys = () => [...this.#files.keys()];

  /**
   * @param {string} key
   * @param {Uint8Array} [bytes] With none, the file is deleted.
   */
  write(key, bytes) {
    if (bytes) this.#files.set(key, bytes);
    else this.#files.delete(key);
    this.#unwritten.add(key);
    this.#isChanged = true;
    this.onWrite(key);
  }

  download = download;

  /** Returns whether `onFlushed` will follow. */
  flushIfChanged() {
    if (!this.#isChanged) return false;
    this.flush();
    return true;
  }

  /** Writes all that has changed in one transaction, so that files which belong together stay so. */
  async flush() {
    if (this.#isClosed) return;
    clearTimeout(this.#retry);
    this.#isChanged = false;
    const keys = [...this.#unwritten];
    this.#unwritten.clear();
    let failure = this.#refusal;
    this.#underWay++;
    try {
      // Even with nothing to write it waits, so that the game is never called back in mid-call.
      await (failure || keys.length === 0 ? undefined : this.#commit(keys));
    } catch (error) {
      failure = nameOf(error);
      keys.forEach((key) => this.#unwritten.add(key));
      this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    }
    // The game takes the news to cover all that it has written, so only the last to end tells it.
    this.#failure ??= failure;
    if (--this.#underWay > 0) return;
    [failure, this.#failure] = [this.#failure, undefined];
    this.onFlushed(failure);
  }

  /** Another tab has the files from now on. */
  close() {
    this.#isClosed = true;
    this.#database?.close();
  }

  async #open() {
    const opening = indexedDB.open("selectcolors", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    this.#database = await resultOf(opening);
    // A browser may close it, as Safari does to a page left in the background.
    this.#database.onclose = () => (this.#database = undefined);
  }

  /** @param {string[]} keys */
  async #commit(keys) {
    if (!this.#database) await this.#open();
    const transaction = /** @type {IDBDatabase} */ (this.#database).transaction(FILES, "readwrite");
    const store = transaction.objectStore(FILES);
    for (const key of keys) {
      const file = this.#files.get(key);
      if (file) store.put(file, key);
      else store.delete(key);
    }
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    // Some browsers ask the player, so this waits until there is a result to lose.
    if (keys.includes("records.toml") && !this.#hasAskedToPersist) {
      this.#hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  }
}
