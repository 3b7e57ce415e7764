// Shows the frame: whole, or the part of it that a small display's page has room for.

import { byId, sizeOf } from "./dom.js";

/** @typedef {import("./types.js").Rect} Rect */

/** @type {Rect} */
export const WHOLE = { left: 0, top: 0, right: 639, bottom: 479 };

export class Monitor {
  #viewport = byId("viewport");
  #opening = byId("opening");
  #screen = /** @type {HTMLCanvasElement} */ (byId("screen"));
  #shown = WHOLE;
  /** From the settings: the largest width, and whether to scale only by whole numbers. */
  #limits = { width: Infinity, isWhole: false };

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.#viewport);
  }

  /** @param {Uint8ClampedArray<ArrayBuffer>} rgba */
  paint(rgba) {
    this.#screen.getContext("2d")?.putImageData(new ImageData(rgba, 640), 0, 0);
  }

  /** @param {Rect} area */
  show(area) {
    if (JSON.stringify(area) === JSON.stringify(this.#shown)) return;
    const [width, height] = sizeOf((this.#shown = area));
    byId("game").style.setProperty("--shape", String(width / height));
    // The fit waits until the caller has moved the viewport to its new place.
    queueMicrotask(() => this.#fit());
  }

  /** @param {number} width @param {boolean} isWhole */
  limit(width, isWhole) {
    this.#limits = { width, isWhole };
    this.#fit();
  }

  #fit() {
    const { clientWidth, clientHeight } = this.#viewport;
    const [width, height] = sizeOf(this.#shown);
    let scale = Math.min(clientWidth / width, clientHeight / height);
    if (this.#shown === WHOLE) {
      const dots =
        Math.min(scale, document.fullscreenElement ? Infinity : this.#limits.width / 640) *
        devicePixelRatio;
      scale = (this.#limits.isWhole && dots > 1 ? Math.floor(dots) : dots) / devicePixelRatio;
    }
    const margins = [clientWidth - width * scale, clientHeight - height * scale].map((spare) =>
      Math.floor(spare / 2),
    );
    // Scan lines are at least two device pixels apart, even when the frame's own lines are closer.
    const line = Math.max(2, Math.round(scale * devicePixelRatio)) / devicePixelRatio;
    this.#opening.style.setProperty("--line", `${line}px`);
    place(this.#opening, [...margins, width * scale, height * scale]);
    place(
      this.#screen,
      [-this.#shown.left, -this.#shown.top, 640, 480].map((length) => length * scale),
    );
  }
}

/** @param {HTMLElement} box @param {number[]} lengths */
function place(box, lengths) {
  for (const [at, side] of ["left", "top", "width", "height"].entries())
    box.style.setProperty(side, `${lengths[at]}px`);
}
