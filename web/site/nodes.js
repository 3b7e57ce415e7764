// Turns the game's description of a page into elements. Elements are reused between frames, because
// a button that is replaced loses the focus, and any touch that is in progress.

import { element, setChildren } from "./dom.js";
import { keepLength, partOf } from "./long-list.js";

/** @typedef {import("./types.js").Node} PageNode */
/** @typedef {import("./types.js").Control} Control */

const SVG = "http://www.w3.org/2000/svg";

/**
 * The JSON of the node that each element was last made from, without the node's children.
 * @type {WeakMap<Element, string>}
 */
const madeFrom = new WeakMap();
/** The elements of each element's child nodes. @type {WeakMap<Element, HTMLElement[]>} */
const childrenOf = new WeakMap();
/**
 * Each element's own text, icon or figure, which comes before its children.
 * @type {WeakMap<Element, Node[]>}
 */
const contentsOf = new WeakMap();

/** @param {string[]} rows A `#` for each dot. */
function iconOf(rows) {
  const icon = document.createElementNS(SVG, "svg");
  const dots = document.createElementNS(SVG, "path");
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  dots.setAttribute("d", runs.join(""));
  icon.setAttribute("viewBox", `0 0 ${rows[0].length} ${rows.length}`);
  icon.setAttribute("aria-hidden", "true");
  icon.append(dots);
  return icon;
}

/** @param {HTMLElement} button @param {Control} control */
export function updateButton(button, { number, name, state, is_focused }) {
  button.dataset.number = String(number);
  button.dataset.state = state;
  button.toggleAttribute("data-focused", is_focused);
  button.setAttribute("aria-label", name);
  if (state === "latched") button.setAttribute("aria-pressed", "true");
  else button.removeAttribute("aria-pressed");
}

export class Nodes {
  #pixelsOf;
  #slotFor;

  /**
   * @param {(number: number) => Uint8Array} pixelsOf
   * @param {(node: PageNode, children: HTMLElement[]) => Node[]} slotFor Puts the page's own
   *   parts, such as the frame, into the nodes that stand for them.
   */
  constructor(pixelsOf, slotFor) {
    this.#pixelsOf = pixelsOf;
    this.#slotFor = slotFor;
  }

  /**
   * @param {PageNode} node
   * @param {HTMLElement} [before] The node's last element, which is reused if it has the right tag.
   * @param {boolean} [isSilent] Hides the node from screen readers, since its parent is spoken.
   * @returns {HTMLElement}
   */
  render(node, before, isSilent = false) {
    const { children = [], control, part, ...own } = node;
    const tag = control ? "button" : "div";
    const target = before?.localName === tag ? before : element(tag);
    const source = JSON.stringify([own, isSilent]);
    if (madeFrom.get(target) !== source) {
      madeFrom.set(target, source);
      this.#applyNode(target, node, isSilent);
    }
    if (control) updateButton(target, control);
    const earlier = childrenOf.get(target) ?? [];
    // As a long list scrolls, each item keeps its element.
    const shift = (part?.first ?? 0) - (partOf.get(target)?.first ?? 0);
    if (part) partOf.set(target, part);
    else partOf.delete(target);
    const isSpoken = node.spoken !== undefined;
    const inner = children.map((child, place) =>
      this.render(child, earlier[place + shift], isSpoken),
    );
    childrenOf.set(target, inner);
    setChildren(target, [...(contentsOf.get(target) ?? []), ...this.#slotFor(node, inner)]);
    keepLength(target);
    return target;
  }

  /** @param {HTMLElement} target @param {PageNode} node @param {boolean} isSilent */
  #applyNode(
    target,
    { kind, classes = [], text, spoken, ink, paint, share, icon, figure },
    isSilent,
  ) {
    target.className = [kind, ...classes].join(" ");
    target.style.color = ink ?? "";
    target.style.backgroundColor = paint ?? "";
    target.style.setProperty("--paint", paint ?? "transparent");
    target.style.setProperty("--share", String(share ?? 1));
    if (isSilent) target.setAttribute("aria-hidden", "true");
    else target.removeAttribute("aria-hidden");
    /** @type {Node[]} */
    const contents = [];
    // The space keeps the words of two elements apart in the screen's text.
    if (text) contents.push(element("span", "", text), new Text(" "));
    if (icon) contents.push(iconOf(icon));
    if (figure) contents.push(this.#canvasOf(figure));
    if (spoken) contents.push(element("span", "unseen", `${spoken} `));
    contentsOf.set(target, contents);
  }

  /** @param {import("./types.js").Figure} figure */
  #canvasOf({ number, width, height }) {
    const canvas = Object.assign(element("canvas"), { width, height });
    const pixels = new Uint8ClampedArray(this.#pixelsOf(number));
    canvas.getContext("2d")?.putImageData(new ImageData(pixels, width), 0, 0);
    canvas.style.setProperty("--width", String(width));
    canvas.setAttribute("aria-hidden", "true");
    return canvas;
  }
}
