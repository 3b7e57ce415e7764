// Shows the screen that the game describes: the whole frame, or on a small display its page.

import { byId, element, setChildren } from "./dom.js";
import { LongList } from "./long-list.js";
import { Monitor, WHOLE } from "./monitor.js";
import { Nodes, updateButton } from "./nodes.js";
import { word } from "./overlay.js";

/** @typedef {import("./types.js").ScreenDescription} ScreenDescription */
/** @typedef {import("./types.js").Node} PageNode */

export class Layout {
  monitor = new Monitor();
  #nodes;
  #longList;
  /** The viewport, the status line and the field are moved into whichever node stands for them. */
  #viewport = byId("viewport");
  #status = byId("status");
  #field = /** @type {HTMLInputElement} */ (byId("field"));
  #prompt = element("div", "text");
  #news = element("span", "unseen");
  #licenses = Object.assign(element("a", "licenses"), { href: "licenses.txt" });
  /** @type {Record<string, HTMLElement | undefined>} */
  #parts = {};
  /**
   * Invisible buttons that let a screen reader press the frame's controls.
   * @type {HTMLElement[]}
   */
  #unseenButtons = [];
  /**
   * Which of the viewport, the status line and the field have a node on the current page.
   * @type {Set<HTMLElement>}
   */
  #placed = new Set();
  /** @type {ScreenDescription | undefined} */
  #description;
  /** @type {Element | null} */
  #currentRow = null;
  #heightOfRows = 0;
  /** The words of the rows that a clue has lit, and of that clue. */
  #litRows = "";

  /**
   * @param {import("./types.js").Send} send
   * @param {(number: number) => Uint8Array} pixelsOf
   */
  constructor(send, pixelsOf) {
    this.#nodes = new Nodes(pixelsOf, (node, children) => this.#fillSlot(node, children));
    this.#longList = new LongList(send);
  }

  /** Whether any of the frame can be seen. Many of a small display's pages have no part of it. */
  get showsFrame() {
    return !this.#description?.page || this.#placed.has(this.#viewport);
  }

  get place() {
    return this.#description?.place;
  }

  /** @param {ScreenDescription} description */
  show(description) {
    const isNewPlace = description.place !== this.place;
    const isNewScreen = description.title !== this.#description?.title;
    const statusBefore = this.#status.textContent;
    this.#description = description;
    if (isNewScreen) this.#parts = {};
    this.#placed.clear();
    setText(this.#prompt, description.status);
    setText(this.#news, ` ${description.news}`);

    const isCompact = Boolean(description.page ?? description.dialog);
    byId("game").className = isCompact ? "small" : "large";
    byId("game").classList.toggle("still", description.is_still);
    byId("game").classList.toggle("covered", Boolean(description.dialog));
    byId("game").classList.toggle("has-notice", description.is_notice);
    this.#status.classList.toggle("notice-line", description.is_notice);
    const words = [description.title, ...description.passages].map((line) =>
      element("p", "unseen", `${line} `),
    );
    setChildren(byId("screen-text"), [
      ...(description.bar ? [] : words),
      ...this.#renderParts(description),
    ]);

    // This class stands in for `:has()`, which needs a newer Firefox than the game does.
    byId("game").classList.toggle("barless", !description.bar);

    const unplaced = [this.#viewport, this.#field, this.#status].filter(
      (part) => !this.#placed.has(part),
    );
    setChildren(byId("parts"), unplaced);
    if (unplaced.includes(this.#viewport)) this.monitor.show(WHOLE);
    if (unplaced.includes(this.#status)) setChildren(this.#status, [this.#prompt, this.#news]);
    if (this.#status.textContent !== statusBefore) this.#status.scrollTop = 0;
    this.#showUnseenButtons(description);
    this.#showField(description, isNewPlace);
    this.#longList.show(description.place);
    this.#showCurrentRow();
    this.#showLitRows();
    const selectable = byId("selectable");
    selectable.hidden = isCompact || description.selectable === null;
    setText(selectable, description.selectable ?? "");
  }

  /** Makes the field show what the game has kept of its text. */
  correctField() {
    const [typed, kept] = [this.#field.value.normalize(), this.#description?.field?.text];
    if (kept === undefined || kept === typed) return;
    // Setting the value interrupts an input method. While a word is being composed, the value is
    // therefore set only if the game has cut the text short.
    if (!this.#field.dataset.composing || typed.startsWith(kept)) this.#field.value = kept;
  }

  /** @param {ScreenDescription} description */
  #renderParts({ bar, page, dialog, depth }) {
    const shown = [];
    for (const [name, node] of Object.entries({ bar, page, dialog })) {
      const part = node ? this.#nodes.render(node, this.#parts[name]) : undefined;
      this.#parts[name] = part;
      if (!part) continue;
      part.dataset.part = name;
      shown.push(part);
    }
    setText(this.#licenses, word("licenses"));
    return page && depth === 0 ? [...shown, this.#licenses] : shown;
  }

  /** @param {PageNode} node @param {HTMLElement[]} children */
  #fillSlot({ kind, viewport }, children) {
    const description = /** @type {ScreenDescription} */ (this.#description);
    if (viewport) this.monitor.show(viewport);
    // While a dialog is open, the status line is kept out of the covered page.
    const status = description.dialog ? undefined : this.#status;
    const part = { viewport: this.#viewport, field: this.#field, status }[kind];
    if (!part) return children;
    this.#placed.add(part);
    if (part === this.#status) {
      const isPlain = description.is_notice || children.length === 0;
      setChildren(part, [...(isPlain ? [this.#prompt] : children), this.#news]);
    }
    return [part];
  }

  /** @param {ScreenDescription} description */
  #showUnseenButtons({ controls }) {
    this.#unseenButtons = controls.map((control, place) => {
      const button = this.#unseenButtons[place] ?? element("button");
      updateButton(button, control);
      setText(button, control.name);
      return button;
    });
    setChildren(byId("unseen-controls"), this.#unseenButtons);
  }

  /** @param {ScreenDescription} description @param {boolean} isNew */
  #showField({ field }, isNew) {
    const input = this.#field;
    input.hidden = !field;
    if (!field) return input.blur();
    input.setAttribute("aria-label", field.heading);
    if (isNew) input.value = field.text;
    else this.correctField();
    if (isNew) input.focus();
    if (isNew && field.is_suggestion) input.select();
  }

  /** Scrolls to the row being filled, or to the book's next riddle, in case not all of them fit. */
  #showCurrentRow() {
    const row = document.querySelector(".current");
    // Notes that open under the rows take some of their height.
    const height = row?.parentElement?.clientHeight ?? 0;
    if (row !== this.#currentRow || height !== this.#heightOfRows)
      row?.scrollIntoView({ block: "nearest" });
    this.#currentRow = row;
    this.#heightOfRows = height;
  }

  /** Scrolls to the rows that a new clue is about. If they do not all fit, the first is shown. */
  #showLitRows() {
    const rows = [...document.querySelectorAll(".line.lit")];
    const words = [...rows, this.#prompt].map((part) => part.textContent).join();
    if (words === this.#litRows) return;
    this.#litRows = words;
    for (const row of rows.reverse()) row.scrollIntoView({ block: "nearest" });
  }
}

/**
 * Sets a text only if it has changed, because a screen reader would read the same text out again.
 * @param {HTMLElement} target @param {string} text
 */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}
