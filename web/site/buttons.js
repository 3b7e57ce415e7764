// A real button for each of the game's controls. It lasts as long as its control does.

import { element } from "./dom.js";

/** @typedef {import("./types.js").Control} Control */

/** As in the game itself, the rest of a double tap that changed the screen is ignored. */
const DOUBLE_TAP = { ms: 400, reach: 10 };

export class Buttons {
  /** @type {Map<string, HTMLButtonElement>} */
  #made = new Map();
  /** @type {MouseEvent | undefined} */
  #lastChange;
  #place;

  /** @param {() => string} place Tells which screen or dialog has the input. */
  constructor(place) {
    this.#place = place;
  }

  /**
   * @param {string} key
   * @param {string} caption
   * @param {() => void} act
   */
  make(key, caption, act) {
    const button = this.#made.get(key) ?? element("button");
    this.#made.set(key, button);
    if (button.dataset.caption !== caption) button.textContent = button.dataset.caption = caption;
    // A tap must take the focus neither from the field nor from the game's own keys.
    button.onmousedown = (event) => event.preventDefault();
    button.onclick = (event) => {
      if (this.#isEcho(event)) return;
      const before = this.#place();
      act();
      if (this.#place() !== before) this.#lastChange = event;
    };
    return button;
  }

  /** @param {string} key @param {Control} control @param {() => void} act */
  forControl(key, { name, caption, state, paint, cost }, act) {
    const button = this.make(key, caption, act);
    button.ariaLabel = name;
    button.ariaPressed = state === "latched" ? "true" : null;
    button.className = state;
    [button.style.backgroundColor, button.style.color] = paint?.map((rgb) => `rgb(${rgb})`) ?? [
      "",
      "",
    ];
    button.querySelector("small")?.remove();
    if (cost) button.append(element("small", "", cost));
    return button;
  }

  forgetUnused() {
    for (const [key, button] of this.#made) if (!button.isConnected) this.#made.delete(key);
  }

  /** @param {MouseEvent} event */
  #isEcho({ detail, timeStamp, clientX, clientY }) {
    const last = this.#lastChange;
    const isTap = detail > 0 && last && timeStamp - last.timeStamp < DOUBLE_TAP.ms;
    return isTap && Math.hypot(clientX - last.clientX, clientY - last.clientY) <= DOUBLE_TAP.reach;
  }
}
