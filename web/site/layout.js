// Arranges the page for the screen that the game describes. A large display shows the whole frame.
// A small one shows the part that matters now over a deck of buttons, or else a sheet to read.

import { Buttons } from "./buttons.js";
import { word } from "./overlay.js";
import { byId, element, setChildren } from "./dom.js";
import { Monitor, WHOLE } from "./monitor.js";
import { sheetOf } from "./sheet.js";

/** @typedef {import("./types.js").Outline} Outline */
/** @typedef {import("./sheet.js").Button} Button */

export const touch = matchMedia("(pointer: coarse)");

/** By then the frame's smallest buttons are 44 pixels high. */
const LARGE_ENOUGH_TO_TOUCH = 1.75;
/** About two lines of the status bar. */
const LONG_STATUS = 44;

export class Layout {
  monitor = new Monitor();
  /** @type {Outline | undefined} */
  #outline;
  /** What the page has opened over the game's screen. @type {"more" | "closeup" | undefined} */
  #opened;
  #buttons = new Buttons(() => `${this.#outline?.place} ${this.#opened}`);
  #rows = ["insets", "paints", "answers", "commands"].map((name) => element("div", name));
  #status = element("span");
  #news = element("span", "unseen");
  #send;
  #onChange;

  /** @param {import("./types.js").Send} send @param {() => void} onChange */
  constructor(send, onChange) {
    this.#send = send;
    this.#onChange = onChange;
    byId("deck").append(...this.#rows);
    byId("status").append(this.#status, this.#news);
    addEventListener("resize", () => this.#open(this.#opened));
  }

  /** How many times Back can be pressed before it leaves the game. */
  get depth() {
    return (this.#outline?.depth ?? 0) + Number(this.#opened !== undefined);
  }

  back() {
    if (this.#opened) this.#open(undefined);
    else this.#send("back");
  }

  /** @param {Outline} outline */
  show(outline) {
    const isNewPlace = outline.place !== this.#outline?.place;
    if (isNewPlace) this.#opened = undefined;
    this.#outline = outline;
    this.#arrange(outline);
    if (isNewPlace) byId("sheet").scrollTop = 0;
    this.#showWords(outline);
    this.#showField(outline, isNewPlace);
  }

  /** @param {"more" | "closeup" | undefined} what */
  #open(what) {
    this.#opened = what;
    if (this.#outline) this.#arrange(this.#outline);
    this.#onChange();
  }

  /** @param {Outline} outline */
  #arrange(outline) {
    const focused = document.activeElement;
    const isSmall =
      Math.min(innerWidth / 640, innerHeight / 480) < (touch.matches ? LARGE_ENOUGH_TO_TOUCH : 1);
    if (!isSmall) this.#opened = undefined;
    const { spotlight, closeup } = outline;
    byId("game").className = isSmall ? (spotlight ? "small staged" : "small") : "large";
    byId("game").classList.toggle("photo", outline.is_photo);
    const buttons = this.#buttonsOf(outline);
    const having = (/** @type {string[]} */ ...roles) =>
      isSmall ? buttons.filter(({ role }) => roles.includes(role)) : [];
    const nodes = (/** @type {Button[]} */ chosen) => chosen.map(({ node }) => node);
    const copyOf = this.monitor.copyOf.bind(this.monitor);

    const isClose = this.#opened === "closeup" && closeup && spotlight;
    const extras = nodes(spotlight ? having("plain", "item", "bar") : having("bar"));
    const toggle = (/** @type {"more" | "closeup"} */ what, /** @type {string} */ caption) => {
      const button = this.#buttons.make(what, caption, () =>
        this.#open(this.#opened === what ? undefined : what),
      );
      button.ariaPressed = this.#opened === what ? "true" : null;
      return button;
    };
    const own = [...(closeup ? [toggle("closeup", closeup[0])] : []), toggle("more", word("more"))];
    const rows = [
      (isClose ? [spotlight] : isSmall ? outline.insets : []).map(copyOf),
      isClose ? [] : nodes(having("main").filter(({ paint }) => paint)),
      nodes(having("answer")),
      [...nodes(having("main").filter(({ paint }) => !paint)), ...(isSmall ? own : [])],
    ];
    this.#rows.forEach((row, place) => setChildren(row, rows[place]));

    const close = this.#buttons.make("close", word("back"), () => this.#open(undefined));
    const licenses = Object.assign(element("a", "", word("licenses")), { href: "licenses.txt" });
    byId("more").hidden = this.#opened !== "more";
    setChildren(
      byId("more"),
      byId("more").hidden
        ? []
        : [
            element("h2", "", outline.title),
            ...extras,
            ...(outline.depth ? [] : [licenses]),
            close,
          ],
    );
    const isSheet = isSmall && !spotlight && !outline.field;
    const sheet = isSheet ? sheetOf(outline, buttons, copyOf) : [];
    byId("sheet").replaceChildren(...sheet);
    const unseen = byId("unseen-controls");
    setChildren(
      unseen,
      nodes(buttons).filter((node) => !node.isConnected || node.parentNode === unseen),
    );
    this.#buttons.forgetUnused();
    this.monitor.show(isClose ? closeup[1] : isSmall && spotlight ? spotlight : WHOLE);
    if (focused instanceof HTMLButtonElement) focused.focus({ preventScroll: true });
  }

  /**
   * A button and a key of the status bar that have one name do one thing, and are shown once.
   * @param {Outline} outline
   * @returns {Button[]}
   */
  #buttonsOf({ controls }) {
    return controls.flatMap((control, index) => {
      const alike = controls.filter(({ name }) => name === control.name);
      const isTwin = (/** @type {import("./types.js").Control} */ other) =>
        ["main", "answer"].includes(other.role) && other.name === control.name;
      if (control.role !== "item" && controls.slice(0, index).some(isTwin) && touch.matches)
        return [];
      const merged = { ...control, cost: alike.find(({ cost }) => cost)?.cost ?? null };
      const key = `${control.role} ${alike.indexOf(control)} ${control.name}`;
      const act = () => {
        if (this.#opened === "more") this.#open(undefined);
        this.#send({ activate: [index, control.name] });
      };
      return [{ ...merged, node: this.#buttons.forControl(key, merged, act) }];
    });
  }

  /** @param {Outline} outline */
  #showWords({ title, status, is_notice, news, is_news_in_frame, passages }) {
    const isStaged = byId("game").classList.contains("staged");
    if (is_news_in_frame && isStaged && !is_notice) [status, news] = [news, ""];
    // A screen reader says whatever is set here, even if it is the same as before.
    if (this.#status.textContent !== status) this.#status.textContent = status;
    if (this.#news.textContent !== ` ${news}`) this.#news.textContent = ` ${news}`;
    byId("status").classList.toggle("notice", is_notice);
    byId("status").classList.toggle("long", status.length > LONG_STATUS);
    const lines = [title, ...passages.map(({ text }) => text)];
    byId("screen-text").replaceChildren(...lines.flatMap((line) => [element("p", "", line), "\n"]));
  }

  /** @param {Outline} outline @param {boolean} isNew */
  #showField({ field }, isNew) {
    const input = /** @type {HTMLInputElement} */ (byId("field"));
    byId("prompt").hidden = !field;
    if (!field) return input.blur();
    byId("prompt-heading").textContent = field.heading;
    // Setting it in the middle of a composed word would break the word.
    if (input.value.normalize() !== field.text) input.value = field.text;
    if (isNew) input.focus();
    if (isNew && field.is_suggestion) input.select();
  }
}
