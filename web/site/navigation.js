// Gives each open screen an entry in the browser's history, so that Back goes back one screen,
// and remembers there what a reload needs in order to resume the game that was shown.

/** @typedef {{ depth: number, entropy: string, bookmark: string }} Mark */

export class Navigation {
  /** @type {Mark} */
  mark = {
    depth: 0,
    entropy: String(crypto.getRandomValues(new BigUint64Array(1))[0]),
    bookmark: "",
    ...history.state,
  };
  #wanted = this.mark.depth;
  #isRewinding = false;

  /** @param {() => void} goBack */
  constructor(goBack) {
    history.replaceState(this.mark, "");
    const link = location.hash;
    addEventListener("popstate", ({ state }) => {
      if (location.hash !== link) return location.reload();
      const isBack = !this.#isRewinding && state?.depth < this.mark.depth;
      this.#isRewinding = false;
      this.#remember({ depth: state?.depth ?? this.mark.depth });
      if (isBack) goBack();
      this.follow(this.#wanted);
    });
  }

  /**
   * Notes which game is being played.
   * @param {string} bookmark
   */
  keep(bookmark) {
    if (bookmark !== this.mark.bookmark) this.#remember({ bookmark });
  }

  /** @param {number} depth */
  follow(depth) {
    this.#wanted = depth;
    if (this.#isRewinding) return;
    while (this.mark.depth < depth)
      history.pushState((this.mark = { ...this.mark, depth: this.mark.depth + 1 }), "");
    this.#isRewinding = this.mark.depth > depth;
    if (this.#isRewinding) history.go(depth - this.mark.depth);
  }

  /** @param {Partial<Mark>} change */
  #remember(change) {
    history.replaceState((this.mark = { ...this.mark, ...change }), "");
  }
}
