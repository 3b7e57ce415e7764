// Walks through the game on a small display, and notes the faults of each screen where it stops.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";

import { inspect } from "./inspect.js";
import { PROGRAM, eventually, wording } from "./player.js";

const SCROLLERS = ".deck #status, .rows, .notes, .notice > .words, .body:has(> .postcard)";
const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

/** Notes which workers have a job, since a picture that is on its way shows no sign. It runs in the page. */
export function watchWorkers() {
  const busy = (window.busyWorkers = new Set());
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.job) busy.add(this);
    postMessage.call(this, message, ...rest);
  };
  Worker.prototype.terminate = function () {
    busy.delete(this);
    terminate.call(this);
  };
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => "answer" in data && busy.delete(this));
    }
  };
}

/** The arrow keys that solve the board on a small display, as Teach me would. */
export async function solvingKeys(page) {
  const words = await page.locator(".viewport > .unseen").textContent();
  const rows = [...words.matchAll(/\d: ([^.]+)/g)].map(([, row]) =>
    row.split(",").map((tile) => parseInt(tile) || 0),
  );
  const answer = execFileSync(PROGRAM, ["solve", "slide", "--method", "rows"], {
    input: JSON.stringify(rows),
    encoding: "utf8",
  });
  return [...answer.trim().split(" ").at(-1)].map((move) => ARROWS[move]);
}

export class Tourist {
  faults = [];
  stops = 0;
  /** Where each control was when it was first seen in this round. */
  places = new Map();

  /** The names of its pictures begin with `label`. */
  constructor(player, language, label) {
    Object.assign(this, { player, page: player.page, language, label });
  }

  /** Keys with spaces between. A word that is no key's name is typed a letter at a time. */
  async keys(keys) {
    const isName =
      /^(F\d+|Arrow\w+|Page\w+|Enter|Escape|Backspace|Delete|Space|Tab|End|Home|Control\+.)$/;
    await this.player.keys(
      ...keys.split(" ").flatMap((word) => (isName.test(word) ? word : [...word])),
    );
  }

  /** Works the button at this place among those that match. */
  async press(selector, place = 0) {
    await this.page.locator(selector).nth(place).dispatchEvent("click");
  }

  /** Goes back to the menu, and opens a link's game from there. */
  async open(link) {
    while (
      !(await this.page.locator(".menu").isVisible()) ||
      (await this.page.locator(".notice").count())
    )
      await this.keys("Escape");
    this.places.clear();
    if (link) await this.player.paste(link);
  }

  /** Works the button that has this message of `assets/text` for its name. */
  async choose(id, place = 0) {
    const name = wording(this.language, id);
    await this.page.getByRole("button", { name, exact: true }).nth(place).dispatchEvent("click");
  }

  async modes(game) {
    await this.open();
    await this.choose(`${game}-modes-button`);
  }

  async mode(game, mode) {
    await this.modes(game);
    await this.choose(`mode-name ${mode}`);
  }

  /** The imported settings have them, and they would dim every board in the pictures. */
  async hideScanLines() {
    await this.open();
    await this.choose("settings-button");
    const [setting, off] = ["crt", "off"].map((id) => wording(this.language, id));
    await this.player.activate(`${setting}: ${off}`);
  }

  /** Makes the moves of Teach me, until the board or the drill is done, and takes so many `seconds` more. */
  async solve(seconds = 0) {
    const [first, ...rest] = await solvingKeys(this.page);
    await this.page.keyboard.press(first);
    // The game would take one long leap for the device's sleep, and not count it.
    for (let second = 0; second < seconds; second++) await this.page.clock.fastForward(1000);
    for (const move of rest) {
      if (await this.page.locator(".deck .notice, .postcard").count()) break;
      await this.page.keyboard.press(move);
    }
  }

  /** `landmark` is a selector for something that shows that the tour is where it means to be. */
  async stop(name, landmark) {
    await this.page.locator(landmark).first().waitFor({ state: "attached" });
    await this.page.waitForFunction(() => window.busyWorkers.size === 0);
    await eventually(async () =>
      assert.doesNotMatch(await this.player.text(), /Thinking|Đang nghĩ|Loading|Đang tải/),
    );
    await this.page.evaluate(
      () => document.activeElement.localName === "button" && document.activeElement.blur(),
    );
    const { faults, places } = await this.page.evaluate(inspect);
    if (await this.page.locator(".deck .notice, .postcard").count()) this.places.clear();
    else {
      for (const [control, place] of Object.entries(places)) {
        if ((this.places.get(control) ?? place) !== place) faults.push(`${control} has moved`);
        this.places.set(control, place);
      }
    }
    this.faults.push(...faults.map((fault) => `${name}: ${fault}`));
    const file = `${this.label}-${String(++this.stops).padStart(2, "0")}-${name}.png`;
    if (process.env.TOUR_DIR)
      await this.page.screenshot({ path: path.join(process.env.TOUR_DIR, file), scale: "css" });
  }

  /** For a screen whose `figure` must be seen whole, without scrolling. */
  async stopWithWhole(name, figure) {
    await this.stop(name, figure);
    const seen = await this.page.locator(figure).evaluate(
      (canvas) =>
        new Promise((resolve) => {
          new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(canvas);
        }),
    );
    if (seen < 0.99) this.faults.push(`${name}: its figure is cut off`);
  }

  /** For riddles, drills and results, whose rows, notes and words must need no scrolling. */
  async stopWithAllInView(name, landmark, parts = SCROLLERS) {
    await this.stop(name, landmark);
    const scrolling = await this.page
      .locator(parts)
      .evaluateAll((boxes) =>
        boxes.filter((box) => box.scrollHeight > box.clientHeight + 2).map((box) => box.className),
      );
    this.faults.push(...scrolling.map((box) => `${name}: ${box || "the status"} scrolls`));
  }
}
