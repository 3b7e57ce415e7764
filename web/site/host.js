// Plugs the game into the page: sends it events, carries out its requests, and shows its frames.

import { WorkerQueue } from "./workers.js";
import { Files, bytesOf, shrunk } from "./files.js";
import { listen } from "./input.js";
import { Decoders } from "./decoding.js";
import { fetchBuiltIn } from "./built-in.js";
import { Buttons } from "./buttons.js";
import { environment, followEnvironment } from "./environment.js";
import { Layout } from "./layout.js";
import { followPointer } from "./pointer.js";
import { askToPersist } from "./persistence.js";
import { copyText, giveFile, shareText } from "./sharing.js";
import { Game, keep_picture } from "./selectcolors.js";
import { Navigation } from "./navigation.js";
import { WakeLock } from "./wake-lock.js";

/** A wait this short is for the next frame of an animation. */
const FRAME_MS = 20;

/** The player's own date, as YYYY-MM-DD. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/**
 * Serializes a message for the game. Half of a surrogate pair is replaced, because a Rust string
 * cannot hold it.
 * @param {unknown} message
 */
const toJson = (message) =>
  JSON.stringify(message, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
  );

/**
 * Sets the page's language, and stores it for `boot.js` to read at the next visit.
 * @param {string} language
 */
function rememberLanguage(language) {
  document.documentElement.lang = language;
  try {
    localStorage.setItem("selectcolors language", language);
  } catch {
    // The page's few messages are then in the browser's language.
  }
}

export class Host {
  /**
   * The game, or `undefined` once it has stopped.
   * @type {Game | undefined}
   */
  #game;
  /**
   * Calls into the game that are running or waiting. The game cannot be called while it is itself
   * calling the page.
   * @type {((game: Game) => void)[]}
   */
  #waiting = [];
  #description = "";
  #language = "";
  #date = today();
  #depth = 0;
  #timer = 0;
  #frame = 0;
  #speaker;
  #send = (/** @type {import("./types.js").Input} */ input) =>
    this.#call((game) => {
      if (this.#date !== today())
        game.send(performance.now(), toJson({ date: (this.#date = today()) }));
      game.send(performance.now(), toJson(input));
    });
  #files = new Files(this.#send);
  #layout = new Layout(this.#send, (number) => this.#game?.figure(number) ?? new Uint8Array());
  #buttons = new Buttons(this.#send, () => this.#layout.place);
  #report = (/** @type {import("./types.js").ShareOutcome | undefined} */ shared) =>
    shared && this.#send({ shared });
  #navigation = new Navigation(() => this.#send("back"));
  #coaches;
  #pictures;
  #decoders = new Decoders();
  #wakeLock = new WakeLock();
  #memory;
  #onPanic;

  /**
   * @param {import("./workers.js").Modules} modules
   * @param {WebAssembly.Memory} memory
   * @param {import("./storage.js").BrowserStorage} storage
   * @param {import("./speaker.js").Speaker} speaker
   * @param {() => void} onPanic
   */
  constructor(modules, memory, storage, speaker, onPanic) {
    this.#speaker = speaker;
    this.#memory = memory;
    this.#onPanic = onPanic;
    const answering = (/** @type {boolean} */ isPicture) =>
      /** @type {import("./workers.js").OnAnswer} */ (
        (ticket, answer) => this.#call((game) => game.worked(ticket, isPicture, answer))
      );
    this.#coaches = new WorkerQueue("questions.js", undefined, answering(false));
    this.#pictures = new WorkerQueue("pictures.js", modules, answering(true));
    storage.onFlushed = (...errors) => this.#call((game) => game.flushed(...errors));
    storage.onRecovered = () => this.#call((game) => game.recovered());
    storage.onStored = () => {
      storage.onStored = () => {};
      askToPersist(this.#send);
    };
    const { entropy, bookmark } = this.#navigation.mark;
    const site = location.origin + location.pathname;
    const start = {
      site,
      link: this.#navigation.link,
      entropy,
      bookmark,
      locales: [...navigator.languages, navigator.language],
      date: today(),
      environment: environment(),
    };
    const fresh = crypto.getRandomValues(new BigUint64Array(1))[0];
    this.#game = new Game(this, storage, fresh, toJson(start));
    listen(
      this.#send,
      (...press) => this.#game?.wants_key(...press) ?? false,
      this.#buttons,
      () => this.#layout.correctField(),
    );
    followPointer(this.#send, () => this.#layout.place);
    followEnvironment(this.#send);
    this.#send("leave");
    storage.flush();
    this.#wakeAtMidnight();
  }

  /** The first picture is on screen, so slow work may begin. */
  wasPainted() {
    this.#call((game) => game.was_painted());
  }

  #wakeAtMidnight() {
    const wake = () => {
      this.#send("tick");
      this.#wakeAtMidnight();
    };
    setTimeout(wake, new Date().setHours(24, 0, 0, 0) - Date.now());
  }

  /** Lets the game save, and then sends it nothing more. */
  stop() {
    this.#send("interrupt");
    this.#wakeLock.follow(false);
    this.#game = undefined;
  }

  // The methods below are the game's requests. `src/host/web/page.rs` declares them.

  /** @param {Float32Array<ArrayBuffer>} samples @param {number} rate */
  play(samples, rate) {
    this.#speaker.play(samples, rate);
  }

  /** @param {number} ticket @param {boolean} isPicture @param {Uint8Array} job */
  work(ticket, isPicture, job) {
    (isPicture ? this.#pictures : this.#coaches).add(ticket, job);
  }

  /** @param {number} ticket @param {string} name */
  async fetch_built_in(ticket, name) {
    const file = await fetchBuiltIn(name);
    this.#call((game) => {
      if (file) keep_picture(name, file);
      game.fetched_built_in(ticket);
    });
  }

  /** @param {number} ticket @param {Uint8Array} file @param {boolean} isPreview */
  async decode(ticket, file, isPreview) {
    const { isFetched, answer } = await this.#decoders.decode(ticket, file, isPreview);
    this.#call((game) => game.decoded(ticket, isFetched, answer));
  }

  /** @param {number} ticket */
  cancel(ticket) {
    this.#decoders.cancel(ticket);
    this.#coaches.cancel(ticket);
    this.#pictures.cancel(ticket);
  }

  /** @param {string} text */
  share(text) {
    shareText(text).then(this.#report);
  }

  /** @param {string} text */
  copy(text) {
    copyText(text).then((isCopied) => this.#report(isCopied ? "copied" : { refused: text }));
  }

  /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes @param {string | undefined} message */
  give_file(name, bytes, message) {
    giveFile(name, bytes, message).then(this.#report);
  }

  paste() {
    const read = async () => navigator.clipboard.readText();
    read().then(
      (text) => this.#send({ paste: text }),
      () => this.#send("no_clipboard"),
    );
  }

  /** @param {string} accept @param {boolean} isCamera */
  pick(accept, isCamera) {
    this.#files.pick(accept, isCamera);
  }

  /** @param {number} ticket @param {number} number @param {boolean} isPicture @param {number} mostBytes */
  async fetch(ticket, number, isPicture, mostBytes) {
    const file = this.#files.file(number);
    const read = async (/** @type {File} */ file) =>
      isPicture ? shrunk(file) : { bytes: await bytesOf(file), width: 0, height: 0 };
    const found =
      file && file.size <= mostBytes ? await read(file).catch(console.error) : undefined;
    this.#call((game) =>
      game.fetched(ticket, file?.size ?? 0, found?.width ?? 0, found?.height ?? 0, found?.bytes),
    );
  }

  /** @param {boolean} isFull @param {number | undefined} width @param {boolean} isWholeScale @param {boolean} hasScanLines */
  set_window(isFull, width, isWholeScale, hasScanLines) {
    document.body.classList.toggle("crt", hasScanLines);
    this.#layout.monitor.limit(width ?? Infinity, isWholeScale);
    if (isFull === (document.fullscreenElement != null)) return;
    const change = async () =>
      isFull ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    change().catch(() => this.#send({ full_screen: !isFull }));
  }

  /**
   * Calls the game, and then shows its new state. A panic in the game arrives here as an exception,
   * and the game cannot be used afterward.
   * @param {(game: Game) => void} call
   */
  #call(call) {
    if (!this.#game || this.#waiting.push(call) > 1) return;
    try {
      for (; this.#game && this.#waiting.length > 0; this.#waiting.shift())
        this.#waiting[0](this.#game);
      if (this.#game) this.#show(this.#game);
    } catch (error) {
      console.error(error);
      this.#game = undefined;
      this.#onPanic();
    }
  }

  /** @param {Game} game */
  #show(game) {
    const description = game.describe_screen();
    if (description !== this.#description) {
      const parsed = JSON.parse((this.#description = description));
      if (parsed.language !== this.#language) rememberLanguage((this.#language = parsed.language));
      this.#layout.show(parsed);
      this.#buttons.followFocus();
      // Once the player has reached the menu, a reload must not open the link's game again.
      const link = parsed.depth === 0 ? game.lasting_link() : this.#navigation.link;
      this.#navigation.keep(parsed.bookmark, link);
      this.#wakeLock.follow(parsed.bookmark !== "");
      this.#depth = parsed.depth;
    }
    this.#navigation.follow(this.#depth);
    if (this.#layout.showsFrame) {
      const start = game.frame();
      this.#layout.monitor.paint(new Uint8ClampedArray(this.#memory.buffer, start, 640 * 480 * 4));
    }
    // If the game needs no wake-up, no timer is set, so an idle page uses no power.
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
    const delay = (game.next_wake() ?? Infinity) - performance.now();
    if (delay < FRAME_MS) this.#frame = requestAnimationFrame(() => this.#send("tick"));
    else if (delay < Infinity) this.#timer = setTimeout(() => this.#send("tick"), Math.ceil(delay));
  }
}
