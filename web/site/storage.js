// The player's files. All of them are held in memory, and changes go to the database afterward.

import { Backlog, isCache, joined } from "./backlog.js";
import { Database, FULL, TURN_ENDED, nameOf } from "./database.js";
import { keepRescue, readRescue } from "./rescue.js";

/** @typedef {import("./backlog.js").Change} Change */

const RETRY_MS = 2000;
/**
 * Large changes are retried less often, because writing megabytes again would keep a phone busy.
 */
const BULKY_RETRY_MS = 30_000;
/** After this many failures in a row, only a reload is likely to bring the database back. */
const FAILURES_WHEN_STUCK = 3;

export class BrowserStorage {
  /**
   * The files as the game sees them.
   * @type {Map<string, Uint8Array>}
   */
  #files = new Map();
  /**
   * Whether the database has been read. Nothing is written before then, because a write might
   * replace a file that the game has not seen.
   */
  #hasRead = false;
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
  /**
   * The name of the error that keeps the backlog from being written.
   * @type {string | undefined}
   */
  #failure;
  #failuresInARow = 0;
  #retry = 0;
  #bulkyDue = 0;
  /**
   * Called after each try at writing. `error` is set if the latest changes failed, and
   * `backlogError` is set if any change is still unwritten.
   * @type {(error?: string, backlogError?: string) => void}
   */
  onFlushed = () => {};
  /** Called after each try at writing, if the database holds any of the player's files. */
  onStored = () => {};
  /** Called when the database has been read at last, after the game began without it. */
  onRecovered = () => {};
  /**
   * Called with `true` when a reload is needed and would lose nothing, and otherwise with `false`.
   * @type {(isStuck: boolean) => void}
   */
  onStuck = () => {};
  /** Called when a write is refused because another tab has taken the files. */
  onTakenOver = () => {};

  /** @param {boolean} isContested Whether another tab may still think that the files are its own. */
  async load(isContested) {
    this.#isContested = isContested;
    this.#rescued = readRescue();
    await this.#attempt(async () => {
      this.#files = await this.#database.readAll(isContested);
      this.#hasRead = true;
    });
  }

  /** @param {string} key */
  read = (key) => this.#files.get(key);

  /** @param {string} key */
  size = (key) => this.#files.get(key)?.length;

  /** @param {string} key @param {number} start @param {number} end */
  readRange = (key, start, end) => this.#files.get(key)?.subarray(start, end);

  /**
   * The keys that begin with `start`, with that beginning removed.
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
    const whole = joined([this.#files.get(key) ?? new Uint8Array(), bytes]);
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

  /** Starts writing if anything has changed. Returns whether `onFlushed` will be called. */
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

  /** Stops all writing, because another tab now owns the files. */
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
      // This awaits even with nothing to write, so the game is never called back during its own
      // call.
      await this.#writeBacklog();
    }
    this.#flushing = undefined;
    if (this.#isClosed) return;
    if (this.#hasRead && this.#backlog.all().length === 0) this.#failure = undefined;
    if (this.#failure) this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    const isRescued = this.#keepRescue();
    this.onStuck(isRescued && this.#failuresInARow >= FAILURES_WHEN_STUCK);
    if (this.#database.keys().some((key) => !isCache(key))) this.onStored();
    const hasFailed = latest.flat().some(this.#backlog.has);
    this.onFlushed(hasFailed ? this.#failure : undefined, this.#failure);
  }

  async #writeBacklog() {
    if (!this.#hasRead && !(await this.#attempt(() => this.#recover()))) return;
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
   * Reads the database after the game has begun without it. If a file exists both there and in
   * memory, the database's copy wins, and the game then imports the copy from memory.
   */
  async #recover() {
    const stored = await this.#database.readAll(this.#isContested);
    this.#rescued = new Map([...this.#files].filter(([key]) => !isCache(key)));
    this.#files = new Map([...this.#files, ...stored]);
    this.#backlog.remove(this.#backlog.all().filter(({ key }) => stored.has(key)));
    this.#hasRead = true;
    this.onRecovered();
  }

  /** @param {Change[]} changes */
  async #commit(changes) {
    if (changes.length === 0) return true;
    if (!(await this.#attempt(() => this.#database.write(changes)))) return false;
    this.#backlog.remove(changes);
    return true;
  }

  /**
   * Runs `work` on the database, and returns whether it succeeded. A failure's name is noted.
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
      // A reload cannot cure a full or forbidden storage, so those failures are not counted.
      if (![FULL, "SecurityError"].includes(this.#failure)) this.#failuresInARow++;
      if (this.#failure === TURN_ENDED) {
        keepRescue([]);
        this.close();
        this.onTakenOver();
      }
      return false;
    }
  }

  /** Updates the rescue copy. Returns whether a reload would find every unwritten change. */
  #keepRescue() {
    // A copy that the game has not imported yet must stay.
    if (this.#rescued.size > 0) return false;
    // What the database has no room for would only be refused again after a reload.
    const isFull = this.#failure === FULL;
    const changes = this.#backlog.all().filter(({ queue }) => !isFull || queue !== "bulky");
    return keepRescue(changes, this.#failure !== undefined && !isFull);
  }
}
