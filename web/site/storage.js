// The player's files. They are all held here, and written behind to the database.

import { Backlog, filesAfter, isCache, joined } from "./backlog.js";
import { Database, FULL, TURN_ENDED, nameOf } from "./database.js";
import { keepRescue, readRescue } from "./rescue.js";

/** @typedef {import("./backlog.js").Change} Change */

const RETRY_MS = 2000;
/** Trying megabytes as often as a move would keep a phone busy. */
const BULKY_RETRY_MS = 30_000;
/** After so many failures in a row, only a reload is likely to bring the database back. */
const FAILURES_WHEN_STUCK = 3;

export class BrowserStorage {
  /** As the game sees them. @type {Map<string, Uint8Array>} */
  #files = new Map();
  /**
   * As the database has them. Until it has been read, it is not written, since that might replace
   * a file. @type {Map<string, Uint8Array> | undefined}
   */
  #stored;
  /** Play that never reached the database, until the game imports it. @type {Map<string, Uint8Array>} */
  #rescued = new Map();
  #database = new Database();
  #backlog = new Backlog();
  #isContested = false;
  #isChanged = false;
  #isDue = false;
  #isClosed = false;
  /** @type {Promise<void> | undefined} */
  #flushing;
  /** Why the backlog is not empty. @type {string | undefined} */
  #failure;
  #failuresInARow = 0;
  #retry = 0;
  #bulkyDue = 0;
  /**
   * Told after each try at writing, with the names of any errors: the one that stopped the latest
   * changes, and the one that still stops any. @type {(error?: string, backlogError?: string) => void}
   */
  onFlushed = () => {};
  /** Told whenever the database is found to hold the player's files, or has taken some. */
  onStored = () => {};
  /** Told when the database has been read at last, after the game began without it. */
  onRecovered = () => {};
  /** Told whether a reload is needed, and would lose nothing. @type {(isStuck: boolean) => void} */
  onStuck = () => {};
  /** Told when a write is refused because another tab has taken the files. */
  onTakenOver = () => {};

  /** @param {boolean} isContested Whether another tab may still think that the files are its own. */
  async load(isContested) {
    this.#isContested = isContested;
    this.#rescued = readRescue();
    await this.#attempt(async () => {
      this.#stored = await this.#database.readAll(isContested);
    });
    this.#files = new Map(this.#stored);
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
    this.#backlog.replace(key, bytes);
    this.#isChanged = true;
  }

  /** @param {string} key @param {Uint8Array} bytes */
  append(key, bytes) {
    const whole = joined(this.#files.get(key), bytes);
    this.#files.set(key, whole);
    this.#backlog.append(key, bytes, whole);
    this.#isChanged = true;
  }

  rescuedKeys = () => [...this.#rescued.keys()];

  /** @param {string} key */
  takeRescued(key) {
    const bytes = this.#rescued.get(key);
    this.#rescued.delete(key);
    return bytes;
  }

  /** Returns whether `onFlushed` will follow. */
  flushIfChanged() {
    if (!this.#isChanged) return false;
    this.flush();
    return true;
  }

  /** Writes what has changed, one transaction at a time. */
  async flush() {
    if (this.#isClosed) return;
    clearTimeout(this.#retry);
    this.#isChanged = false;
    this.#isDue = true;
    this.#keepRescue();
    await (this.#flushing ??= this.#writeWhileDue());
  }

  /** Another tab has the files from now on. */
  close() {
    this.#isClosed = true;
    this.#database.close();
  }

  async #writeWhileDue() {
    /** @type {Change[][]} */
    const latest = [];
    while (this.#isDue && !this.#isClosed) {
      this.#isDue = false;
      latest.push(this.#backlog.in("fresh"));
      // Even with nothing to write it waits, so that the game is never called back in mid-call.
      await this.#writeBacklog();
    }
    this.#flushing = undefined;
    if (this.#isClosed) return;
    if (this.#stored && this.#backlog.all().length === 0) this.#failure = undefined;
    if (this.#failure) this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    const isRescued = this.#keepRescue();
    this.onStuck(isRescued && this.#failuresInARow >= FAILURES_WHEN_STUCK);
    if ([...(this.#stored?.keys() ?? [])].some((key) => !isCache(key))) this.onStored();
    const hasFailed = latest.flat().some(this.#backlog.has);
    this.onFlushed(hasFailed ? this.#failure : undefined, this.#failure);
  }

  async #writeBacklog() {
    if (!this.#stored && !(await this.#attempt(() => this.#recover()))) return;
    const fresh = this.#backlog.in("fresh");
    if (!(await this.#commit(fresh))) {
      this.#backlog.postpone(fresh);
      // If the database itself is at fault, the other queues would fare no better.
      if (this.#failure !== FULL) return;
    }
    if (!(await this.#commit(this.#backlog.in("small")))) return;
    if (performance.now() >= this.#bulkyDue && !(await this.#commit(this.#backlog.in("bulky"))))
      this.#bulkyDue = performance.now() + (this.#failure === FULL ? BULKY_RETRY_MS : 0);
  }

  /**
   * Reads the database after the game has begun without it. Where both have a file, the database's
   * stands, and the game imports its own.
   */
  async #recover() {
    const stored = await this.#database.readAll(this.#isContested);
    this.#rescued = new Map([...this.#files].filter(([key]) => !isCache(key)));
    this.#files = new Map([...this.#files, ...stored]);
    this.#backlog.remove(this.#backlog.all().filter(({ key }) => stored.has(key)));
    this.#stored = stored;
    this.onRecovered();
  }

  /** @param {Change[]} changes */
  async #commit(changes) {
    if (changes.length === 0) return true;
    const files = filesAfter(changes, this.#stored);
    if (!(await this.#attempt(() => this.#database.write(files)))) return false;
    for (const [key, file] of files) {
      if (file) this.#stored?.set(key, file);
      else this.#stored?.delete(key);
    }
    this.#backlog.remove(changes);
    return true;
  }

  /**
   * Returns whether some work on the database has succeeded, and notes why not.
   * @param {() => Promise<void>} work
   */
  async #attempt(work) {
    if (this.#isClosed) return false;
    try {
      await work();
      this.#failuresInARow = 0;
      return true;
    } catch (error) {
      this.#failure = nameOf(error);
      // No reload makes room, or lifts a ban on storage.
      if (![FULL, "SecurityError"].includes(this.#failure)) this.#failuresInARow++;
      if (this.#failure === TURN_ENDED) {
        keepRescue([]);
        this.close();
        this.onTakenOver();
      }
      return false;
    }
  }

  /** Returns whether a reload would find all that is unwritten. */
  #keepRescue() {
    // A copy that the game has not imported yet must stay.
    if (this.#rescued.size > 0) return false;
    // What the database has no room for would only be refused again after a reload.
    const isFull = this.#failure === FULL;
    const changes = this.#backlog.all().filter(({ queue }) => !isFull || queue !== "bulky");
    return keepRescue(changes, this.#failure !== undefined && !isFull);
  }
}
