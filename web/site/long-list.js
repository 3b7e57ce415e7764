// Scrolls through a list of which the game describes only the items near those in view. Empty space
// stands for the other items, so a list of thousands costs no more than a short one.

/** @typedef {import("./types.js").ListPart} ListPart */

/** The part of its list that each element shows. @type {WeakMap<Element, ListPart>} */
export const partOf = new WeakMap();
/** How each list was last laid out. @type {WeakMap<Element, { columns: number, pitch: number }>} */
const gridOf = new WeakMap();

/**
 * How many rows of a list come before its elements, are made of them, and come after them.
 * @param {Element} list @param {ListPart} part @param {number} columns
 */
function rowsOf(list, { first, count }, columns) {
  const before = Math.floor(first / columns);
  const toEnd = Math.ceil((first + list.children.length) / columns);
  return { before, shown: toEnd - before, after: Math.ceil(count / columns) - toEnd };
}

/**
 * Sizes the empty space around a list's elements. This must follow at once when they change. If the
 * browser laid the list out too short, even once, it would scroll back from the end.
 * @param {HTMLElement} list
 */
export function keepLength(list) {
  const [part, grid] = [partOf.get(list), gridOf.get(list)];
  if (!part || !grid) return;
  const { before, after } = rowsOf(list, part, grid.columns);
  list.style.setProperty("--first-column", String((part.first % grid.columns) + 1));
  list.style.setProperty("--before", `${before * grid.pitch}px`);
  list.style.setProperty("--after", `${after * grid.pitch}px`);
}

/**
 * The list on show and its measurements. `top` is where its first item would be on the display.
 */
function measure() {
  const list = /** @type {HTMLElement | null} */ (document.querySelector(".list.long"));
  const part = list && partOf.get(list);
  if (!list?.firstElementChild || !list.lastElementChild || !part) return undefined;
  const { display, gridTemplateColumns } = getComputedStyle(list);
  const columns = display === "grid" ? gridTemplateColumns.split(" ").length : 1;
  list.style.setProperty("--first-column", String((part.first % columns) + 1));
  const { before, shown } = rowsOf(list, part, columns);
  const start = list.firstElementChild.getBoundingClientRect().top;
  const pitch = (list.lastElementChild.getBoundingClientRect().bottom - start) / shown;
  return { list, part, columns, pitch, top: start - before * pitch };
}

export class LongList {
  #told = "";
  #place = "";
  /** @type {{ list: Element, selected: number } | undefined} */
  #shown;
  #send;

  /** @param {import("./types.js").Send} send */
  constructor(send) {
    this.#send = send;
    addEventListener("scroll", () => this.#tell(), { capture: true, passive: true });
    addEventListener("resize", () => this.show(this.#place));
  }

  /**
   * Makes room for the items that are left out, and scrolls to a new selection.
   * @param {string} place Which screen or dialog is on top.
   */
  show(place) {
    // Only the top screen hears of scrolling, so a list that a dialog has covered must be told again.
    if (place !== this.#place) this.#told = "";
    this.#place = place;
    const measured = measure();
    if (!measured) return void (this.#shown = undefined);
    const { list, part, columns, pitch } = measured;
    gridOf.set(list, { columns, pitch });
    keepLength(list);
    if (this.#shown?.list !== list) this.#told = "";
    // A list that opens at its first item must not scroll the rest of its page away.
    if (part.selected !== (this.#shown?.list === list ? this.#shown.selected : 0))
      list.children[part.selected - part.first]?.scrollIntoView({ block: "nearest" });
    this.#shown = { list, selected: part.selected };
    // The game is still in the call that led here.
    queueMicrotask(() => this.#tell());
  }

  /** Tells the game which items are in view, if that has changed. */
  #tell() {
    const measured = measure();
    if (!measured || !(measured.pitch > 0)) return;
    const { list, part, columns, pitch, top } = measured;
    const edges = list.getBoundingClientRect();
    /** @param {number} y @param {number} column */
    const itemAt = (y, column) =>
      Math.max(0, Math.min(part.count - 1, Math.floor((y - top) / pitch) * columns + column));
    /** @type {[number, number]} */
    const scrolled = [
      itemAt(Math.max(edges.top, 0), 0),
      itemAt(Math.min(edges.bottom, innerHeight), columns - 1),
    ];
    if (String(scrolled) === this.#told) return;
    this.#told = String(scrolled);
    this.#send({ scrolled });
  }
}
