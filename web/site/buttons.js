// Makes the page's buttons press the game's controls, and makes the page's focus follow the game's.

/** If a tap changes the screen, a second tap within this time and distance is ignored. */
const DOUBLE_TAP = { ms: 400, reach: 10 };
/** A finger that moves more pixels than this is not tapping. */
export const TAP_REACH = 10;

/** @param {EventTarget | null} target @returns {HTMLElement | null} */
const buttonAt = (target) =>
  target instanceof Element ? target.closest("button[data-number]") : null;

export class Buttons {
  /** @type {MouseEvent | undefined} */
  #lastChange;
  /**
   * The button that this class focused in order to follow the game's focus.
   * @type {Element | null}
   */
  followed = null;
  /** @type {string[]} */
  #latched = [];
  #isUsingKeys = false;
  #send;
  #place;

  /**
   * @param {import("./types.js").Send} send
   * @param {() => string | undefined} place Tells which screen or dialog has the input.
   */
  constructor(send, place) {
    this.#send = send;
    this.#place = place;
    addEventListener("click", (event) => this.#press(buttonAt(event.target), event));
    // A tap must not focus the button, or the text field and the game would stop getting keys.
    addEventListener("mousedown", (event) => buttonAt(event.target) && event.preventDefault());
    addEventListener("keydown", () => (this.#isUsingKeys = true), true);
    addEventListener("pointerdown", () => (this.#isUsingKeys = false), true);
    this.#handleTwoFingerTaps();
  }

  /** Moves the page's focus to what a key has just chosen, or else to what Enter would press. */
  followFocus() {
    const latched = [...document.querySelectorAll("button[aria-pressed]")];
    const nameOf = (/** @type {Element} */ button) => button.getAttribute("aria-label") ?? "";
    const chosen = latched.filter((button) => !this.#latched.includes(nameOf(button)));
    this.#latched = latched.map(nameOf);
    const focused = document.querySelector("button[data-focused]");
    const isOwn = [document.body, this.followed].includes(document.activeElement);
    const target = (chosen.length === 1 ? chosen[0] : undefined) ?? focused;
    if (document.activeElement instanceof HTMLInputElement) return;
    if (this.#isUsingKeys && target instanceof HTMLElement) {
      this.followed = target;
      target.focus();
    } else if (isOwn && this.followed instanceof HTMLElement && !latched.includes(this.followed)) {
      this.followed.blur();
    }
  }

  /** @param {HTMLElement | null} button @param {MouseEvent} event */
  #press(button, event) {
    if (!button || this.#isDoubleTap(event)) return;
    const before = this.#place();
    this.#send({
      activate: [Number(button.dataset.number), button.getAttribute("aria-label") ?? ""],
    });
    if (this.#place() !== before) this.#lastChange = event;
  }

  /** @param {MouseEvent} event */
  #isDoubleTap({ detail, timeStamp, clientX, clientY }) {
    const last = this.#lastChange;
    const isTap = detail > 0 && last && timeStamp - last.timeStamp < DOUBLE_TAP.ms;
    return isTap && Math.hypot(clientX - last.clientX, clientY - last.clientY) <= DOUBLE_TAP.reach;
  }

  /**
   * Presses the buttons under two fingers, in the order in which the fingers landed. A browser
   * sends no click while two fingers are down.
   */
  #handleTwoFingerTaps() {
    /** @type {Map<number, PointerEvent>} */
    const waiting = new Map();
    addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "touch") return;
      if (event.isPrimary) waiting.clear();
      waiting.set(event.pointerId, event);
    });
    addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      const down = waiting.get(pointerId);
      if (down && Math.hypot(clientX - down.clientX, clientY - down.clientY) > TAP_REACH)
        waiting.clear();
    });
    addEventListener("pointercancel", () => waiting.clear());
    addEventListener("pointerup", (event) => {
      const downs = [...waiting.values()];
      if (!waiting.has(event.pointerId)) return;
      waiting.clear();
      if (downs.length === 1 && event.isPrimary) return;
      for (const down of downs) this.#press(buttonAt(down.target), down);
    });
  }
}
