// Keeps a phone's screen awake while the player thinks about a game.

import { touch } from "./environment.js";

/** After this long without a touch, the phone may sleep as it usually does. */
const AWAKE_MS = 3 * 60_000;

export class WakeLock {
  #isPlaying = false;
  #timer = 0;
  /**
   * The request for the lock, which gives nothing if the browser has refused it.
   * @type {Promise<WakeLockSentinel | undefined> | undefined}
   */
  #request;

  constructor() {
    // A finger counts as a gesture only when it is lifted, and Safari wants a gesture.
    addEventListener("pointerup", () => this.#renew(), { capture: true, passive: true });
    // The browser takes the lock away from a hidden page.
    document.addEventListener("visibilitychange", () => this.#renew());
  }

  /** @param {boolean} isPlaying Whether a game is open. */
  follow(isPlaying) {
    if (isPlaying === this.#isPlaying) return;
    this.#isPlaying = isPlaying;
    this.#renew();
  }

  #renew() {
    clearTimeout(this.#timer);
    if (!this.#isPlaying || !touch.matches || document.hidden) return this.#release();
    this.#timer = setTimeout(() => this.#release(), AWAKE_MS);
    this.#request = Promise.resolve(this.#request).then((lock) =>
      // A phone that is saving power may refuse, and then it just sleeps.
      lock?.released === false
        ? lock
        : navigator.wakeLock?.request("screen").catch(() => undefined),
    );
  }

  #release() {
    this.#request?.then((lock) => lock?.release());
    this.#request = undefined;
  }
}
