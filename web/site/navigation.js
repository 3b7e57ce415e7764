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
  /** What follows the `#` in the address. */
  link = location.hash.slice(1);
  #wanted = this.mark.depth;
  #isRewinding = false;

  /** @param {() => void} goBack */
  constructor(goBack) {
    this.#remember({});
    addEventListener("popstate", ({ state }) => {
      // A history entry with no state is a link that the player has just followed in this tab.
      const isOtherVisit = state
        ? state.entropy !== this.mark.entropy
        : location.hash.slice(1) !== this.link;
      if (isOtherVisit) return location.reload();
      const isBack = !this.#isRewinding && state?.depth < this.mark.depth;
      this.#isRewinding = false;
      this.#remember({ depth: state?.depth ?? this.mark.depth });
      if (isBack) goBack();
      this.follow(this.#wanted);
    });
  }

  /**
   * Notes which game is being played, and which link a reload should find in the address.
   * @param {string} bookmark
   * @param {string} link
   */
  keep(bookmark, link) {
    if (bookmark === this.mark.bookmark && link === this.link) return;
    this.link = link;
    this.#remember({ bookmark });
  }

  /** @param {number} depth */
  follow(depth) {
    this.#wanted = depth;
    if (this.#isRewinding) return;
    while (this.mark.depth < depth) {
      const deeper = { ...this.mark, depth: this.mark.depth + 1 };
      if (!this.#write("pushState", deeper)) return;
      this.mark = deeper;
    }
    this.#isRewinding = this.mark.depth > depth;
    if (this.#isRewinding) history.go(depth - this.mark.depth);
  }

  /** @param {Partial<Mark>} change */
  #remember(change) {
    this.#write("replaceState", (this.mark = { ...this.mark, ...change }));
  }

  /**
   * Writes a history entry, and returns whether that worked. WebKit throws after 100 writes in ten
   * seconds, which must not end the game.
   * @param {"pushState" | "replaceState"} method
   * @param {Mark} mark
   */
  #write(method, mark) {
    try {
      history[method](mark, "", Object.assign(new URL(location.href), { hash: this.link }));
      return true;
    } catch {
      return false;
    }
  }
}
