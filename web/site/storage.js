// The player's files. They are all held here, and written behind to IndexedDB.
//
// A suspended tab can wake and write before it hears that its lock was taken. So tabs take turns:
// one that takes the lock by force stores the number of the turn that it ended, and every write
// first adds its own turn's number. That fails, and undoes the write, once the turn has been ended.

const FILES = "files";
const HISTORY = "history.txt";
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

/** @param {IDBTransaction} transaction */
const endOf = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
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
  #turn = 0;
  #retry = 0;
  #isChanged = false;
  #isClosed = false;
  #underWay = 0;
  /** @type {string | undefined} */
  #failure;
  #hasResults = false;
  #hasAskedToPersist = false;
  #onTemporary = () => {};
  /** Told after each try at writing, with the name of any error. @type {(error?: string) => void} */
  onFlushed = () => {};
  /** Told when a write is refused because another tab has taken the files. */
  onTakenOver = () => {};

  /** @param {boolean} isContested Whether another tab may still think that the files are its own. */
  async load(isContested) {
    try {
      const database = await this.#open();
      const store = database
        .transaction(FILES, isContested ? "readwrite" : "readonly")
        .objectStore(FILES);
      const [keys, files] = await Promise.all([
        resultOf(store.getAllKeys()),
        resultOf(store.getAll()),
      ]);
      for (const [place, key] of keys.entries()) {
        if (typeof key === "string") this.#files.set(key, files[place]);
        else this.#turn = Math.max(this.#turn, Number(key) + 1);
      }
      if (isContested) {
        store.put(true, this.#turn++);
        await endOf(store.transaction);
      }
    } catch (error) {
      this.#refusal = nameOf(error);
    }
  }

  /** @param {string} key */
  read = (key) => this.#files.get(key);

  /** @param {string} key */
  size = (key) => this.#files.get(key)?.length;

  /** @param {string} key @param {number} start @param {number} end */
  readRange = (key, start, end) => this.#files.get(key)?.subarray(start, end);

  /**
   * The rest of each key that begins so.
   * @param {string} start
   */
  names = (start) =>
    [...this.#files.keys()]
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));

  /**
   * @param {string} key
   * @param {Uint8Array} [bytes] With none, the file is deleted.
   */
  write(key, bytes) {
    if (bytes) this.#files.set(key, bytes);
    else this.#files.delete(key);
    this.#unwritten.add(key);
    this.#isChanged = true;
  }

  /** @param {string} key @param {Uint8Array} bytes */
  append(key, bytes) {
    const before = this.#files.get(key) ?? new Uint8Array();
    const whole = new Uint8Array(before.length + bytes.length);
    whole.set(before);
    whole.set(bytes, before.length);
    this.write(key, whole);
    this.#hasResults ||= key === HISTORY;
  }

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
      if (failure === "ConstraintError") {
        this.close();
        return this.onTakenOver();
      }
      keys.forEach((key) => this.#unwritten.add(key));
      this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    }
    // The game takes the news to cover all that it has written, so only the last to end tells it.
    this.#failure ??= failure;
    if (--this.#underWay > 0) return;
    [failure, this.#failure] = [this.#failure, undefined];
    this.onFlushed(failure);
  }

  /** @param {() => void} onTemporary Told if there are results, and the browser may erase them. */
  async watchPersistence(onTemporary) {
    this.#onTemporary = onTemporary;
    if (this.#files.has(HISTORY) && !(await navigator.storage?.persisted?.().catch(() => false)))
      onTemporary();
  }

  /** Another tab has the files from now on. */
  close() {
    this.#isClosed = true;
    this.#database?.close();
  }

  async #open() {
    const opening = indexedDB.open("selectcolors", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    const database = await resultOf(opening);
    // A browser may close it, as Safari does to a page left in the background.
    database.onclose = () => (this.#database = undefined);
    return (this.#database = database);
  }

  /** @param {string[]} keys */
  async #commit(keys) {
    const database = this.#database ?? (await this.#open());
    const transaction = database.transaction(FILES, "readwrite");
    const store = transaction.objectStore(FILES);
    store.add(true, this.#turn);
    store.delete(this.#turn);
    for (const key of keys) {
      const file = this.#files.get(key);
      if (file) store.put(file, key);
      else store.delete(key);
    }
    transaction.commit();
    await endOf(transaction);
    this.#askToPersist();
  }

  /** Some browsers ask the player, so this waits until there is a result to lose. */
  async #askToPersist() {
    if (!this.#hasResults || this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    if (!(await navigator.storage?.persist?.().catch(() => false))) this.#onTemporary();
  }
}
