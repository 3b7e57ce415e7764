// Every screen and mode, on small displays and in both languages. With TOUR_DIR, it leaves pictures.

import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";

import { inspect } from "./inspect.js";
import { Site, eventually, phone, wording } from "./player.js";

const site = await Site.start();
after(() => site.stop());

const SIZES = [
  [360, 640],
  [375, 553],
  [667, 331],
  [277, 492],
  [768, 1024],
];
const [COLORS, SLIDE] = [0, 1];
const EXPORT = "tests/stored/format-2/exports/selectcolors-2026-12-26-001.zip";
const LONG_NAME = "Nguyễn Thị Phương Thảo Nguyên";

/** Notes which workers have a job, since a picture that is on its way shows no sign. It runs in the page. */
function watchWorkers() {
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

class Tourist {
  faults = [];
  stops = 0;
  /** Where each control was when it was first seen in this round. */
  places = new Map();

  constructor(player, width, language) {
    Object.assign(this, { player, page: player.page, language, label: `${width}-${language}` });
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
    await this.choose("modes", game);
  }

  async mode(game, mode) {
    await this.modes(game);
    await this.choose(`mode-name ${mode}`);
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
    if (await this.page.locator(".deck .notice").count()) this.places.clear();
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

  /** A riddle is reasoned out with its rows, its notes and the coach's words all in view. */
  async stopWithAllInView(name, landmark) {
    await this.stop(name, landmark);
    const scrolling = await this.page
      .locator(".deck #status, .rows, .notes, .notice > .words")
      .evaluateAll((boxes) =>
        boxes.filter((box) => box.scrollHeight > box.clientHeight + 2).map((box) => box.className),
      );
    this.faults.push(...scrolling.map((box) => `${name}: ${box || "the status"} scrolls`));
  }
}

async function tourPages(tourist) {
  await tourist.stop("menu", ".today button");
  await tourist.choose("menu-slide");
  await tourist.stop("first-puzzle", ".readout .buttons");
  await tourist.open();
  await tourist.player.drop(EXPORT);
  await tourist.stop("imported", ".notice");
  await tourist.open();
  await tourist.stop("menu-continue", ".today button");
  await tourist.modes(COLORS);
  await tourist.stop("color-modes", ".mode");
  await tourist.choose("rules");
  await tourist.stop("rules", ".choice");
  await tourist.modes(SLIDE);
  await tourist.stop("puzzle-modes", ".mode");
  await tourist.press(".mode > .fixed:last-child");
  await tourist.stop("size", ".choice");
  const page = async (id) => {
    await tourist.open();
    await tourist.choose(id);
  };
  await page("my-games");
  await tourist.stop("my-games", ".preview canvas");
  await tourist.choose("enter-code");
  await tourist.stop("code", ".notice #field");
  await page("records");
  await tourist.keys("ArrowRight");
  await tourist.stop("best-ten", ".table-row");
  await tourist.choose("statistics");
  await tourist.stop("statistics", ".charts");
  await tourist.choose("past-games");
  await tourist.stop("past-games", ".past");
  await tourist.keys("End Enter");
  await tourist.stop("result", ".guess");
  await page("settings");
  await tourist.stop("settings", ".choice");
  // The imported settings have scan lines, which would dim every board in the pictures.
  const [setting, off] = ["crt", "off"].map((id) => wording(tourist.language, id));
  await tourist.player.activate(`${setting}: ${off}`);
  await page("calendar");
  await tourist.stop("calendar", ".month");
  await tourist.open();
  await tourist.keys("F1");
  await tourist.stop("menu-help", ".notice");
  assert.equal(await tourist.page.locator("html").getAttribute("lang"), tourist.language);
}

async function tourColors(tourist) {
  await tourist.open("#game=colors&level=3&secret=XXDG");
  await tourist.stop("colors", ".palette");
  await tourist.keys("DDXX GGVV LLTT DGLT XVTD s");
  await tourist.stop("list", ".secrets");
  await tourist.keys("F2");
  await tourist.stop("count", "#status button");
  await tourist.keys("F2");
  await tourist.stop("hint", ".suggested");
  await tourist.keys("c");
  await tourist.stop("clue", ".subject");
  await tourist.press(".note-row button", 4);
  await tourist.keys("m");
  await tourist.stop("check", ".subject");
  await tourist.keys("F4");
  await tourist.stop("more", ".commands");
  await tourist.keys("F1");
  await tourist.stop("colors-help", ".example");
  await tourist.keys("Escape XXDG");
  await tourist.stop("cleared", ".deck .notice");
  await tourist.keys("F2");
  await tourist.stop("review", ".reviewed .meter");

  await tourist.open("#game=colors&seed=1&secret=DDDD");
  await tourist.keys("W".repeat(40));
  await tourist.stop("lost", ".deck .notice");
  await tourist.open("#game=colors&seed=1");
  for (const secret of SECRETS_OF_SEED_1) await tourist.keys(`Enter ${secret}`);
  await tourist.stop("victory", ".trophy");

  await tourist.open("#game=colors&daily=2026-12-19");
  await tourist.stop("daily-colors", ".palette");

  await tourist.open(LARGEST_RULES);
  await tourist.stop("largest", ".two-rows");
  for (let row = 0; row < 13; row++)
    await tourist.keys(`${"1234567890123456789".slice(row, row + 6)} Enter`);
  await tourist.keys("12 F2");
  await tourist.stop("largest-late", ".two-rows");

  await tourist.mode(COLORS, "lesson");
  await tourist.keys("F8");
  await tourist.mode(COLORS, "two-players");
  await tourist.keys("F8 12");
  await tourist.stop("hiding", ".places");
  await tourist.keys("34 Enter");
  tourist.places.clear();
  await tourist.stop("finding", ".notes");
  await tourist.keys("1234 Enter");
  await tourist.stop("round-won", ".deck .notice");
  await tourist.mode(COLORS, "send-secret");
  await tourist.keys("1234 Enter");
  await tourist.stop("secret-code", ".notice");
  await tourist.mode(COLORS, "computer-guesses");
  await tourist.keys("F8");
  await tourist.stop("computer", ".aside .chip");
  await tourist.keys("31");
  tourist.places.clear();
  await tourist.stop("no-secret-fits", ".places");
  await tourist.keys("1234 Enter");
  await tourist.stop("mistaken", ".deck .notice");
  await tourist.mode(COLORS, "real-board");
  await tourist.keys("F8");
  await tourist.stop("real-board", ".aside .chip");
  await tourist.mode(COLORS, "lesson");
  await tourist.stop("lesson", ".suggested");
}

async function tourRiddles(tourist) {
  await tourist.modes(COLORS);
  await tourist.choose("grade");
  await tourist.stop("grades", ".notice");
  await tourist.open("#game=riddle&grade=easy&seed=1");
  await tourist.stopWithAllInView("first-riddle", "#status .sample");
  await tourist.keys("1112 Enter");
  await tourist.stopWithAllInView("three-stars", ".deck .notice .stars");
  await tourist.choose("next-riddle");
  await tourist.stopWithAllInView("riddle", ".palette");

  await tourist.open(LONGEST_RIDDLE);
  await tourist.stopWithAllInView("first-expert", "#status .sample");
  await tourist.keys("F1");
  await tourist.stop("riddle-help", ".prose .sample");
  await tourist.keys("Escape");
  const supposing = wording(tourist.language, "if-so").split("{")[0];
  for (let page = 1; page <= CLUE_PAGES; page++) {
    await tourist.choose("clue");
    await tourist.stopWithAllInView(`clue-${page}`, ".subject");
  }
  assert.ok((await tourist.page.locator("#status").textContent()).startsWith(supposing));
  await tourist.keys("3621 Enter");
  await tourist.stopWithAllInView("wrong-answer", ".line.lit");
  await tourist.keys("F4");
  await tourist.stop("riddle-more", ".commands");
  await tourist.keys("Escape 3623 Enter");
  await tourist.stopWithAllInView("one-star", ".deck .notice .stars");
  await tourist.choose("review");
  tourist.places.clear();
  await tourist.stopWithAllInView("riddle-review", ".subject");
  await tourist.open("#game=riddle&daily=2026-12-20");
  await tourist.stop("daily-riddle", ".palette");
}

async function tourPuzzle(tourist) {
  await tourist.open("#game=slide&size=3");
  await tourist.stop("puzzle", ".readout");
  await tourist.keys("F2");
  await tourist.stop("puzzle-hint", ".readout");
  await tourist.keys("t");
  await tourist.stop("teach-me", ".status.grows");
  await tourist.keys("F4");
  await tourist.stop("puzzle-more", ".commands");
  await tourist.keys("F1");
  await tourist.stop("puzzle-help", ".prose");
  await tourist.keys("Escape s");
  await tourist.page.locator("#field").fill(LONG_NAME);
  await tourist.stop("name", ".notice #field");
  await tourist.keys("Enter i");
  await tourist.stop("pictures", ".pictures > :last-child canvas");
  await tourist.keys("End F4");
  await tourist.choose("crop");
  tourist.places.clear();
  await tourist.stop("crop", ".stacks");

  await tourist.open();
  await tourist.player.drop("tests/known/exports/sent.png");
  await tourist.stop("received", ".readout .caption");
  await tourist.keys("ArrowDown ArrowDown ArrowLeft ArrowUp ArrowLeft ArrowUp");
  await tourist.stop("solved", ".deck .notice");
  await tourist.keys("F2");
  await tourist.stop("replay", ".inline-buttons");

  // The gap of a 2x2 can only go round, and a win of the player's own has the most buttons.
  await tourist.open("#game=slide&size=2");
  await tourist.stop("smallest-board", ".readout");
  const round = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
  for (let turn = 0; turn < 16 && !(await tourist.page.locator(".deck .notice").count()); turn++)
    await tourist.keys(round[turn % 4]);
  await tourist.stop("own-solved", ".deck .notice");

  await tourist.open("#game=slide&daily=2026-12-20");
  await tourist.stop("daily-puzzle", ".readout");
  await tourist.open("#game=slide&size=10");
  await tourist.keys("n");
  await tourist.stop("largest-board", ".readout");
  await tourist.mode(SLIDE, "gentle");
  await tourist.stop("gentle", ".readout");
  await tourist.open("#game=slide&speed&size=3");
  await tourist.stop("speed", ".figures");
  await tourist.press(".side .buttons button", 0);
  await tourist.stop("times", ".notice canvas");
}

const SECRETS_OF_SEED_1 = ["VXGG", "DLXV", "GLGL", "LDDD"];
/** Ten colors, six pegs, fifteen guesses and both counts. */
const LARGEST_RULES = "ZY0K2-W04K";
/** Seven rows and six colors. */
const LONGEST_RIDDLE = "#game=riddle&grade=expert&seed=2";
/** So many lead into its supposition. */
const CLUE_PAGES = 10;

for (const [width, height] of SIZES) {
  for (const language of ["en", "vi"]) {
    test(`every screen suits ${width}x${height}, in ${language}`, () =>
      site.visit({ ...phone(width, height), reducedMotion: "reduce" }, async (open) => {
        const player = await (
          await open(`#lang=${language}&mute`, (page) => page.addInitScript(watchWorkers))
        ).ready();
        const tourist = new Tourist(player, width, language);
        await tourPages(tourist);
        await tourColors(tourist);
        await tourRiddles(tourist);
        await tourPuzzle(tourist);
        assert.deepEqual(tourist.faults, []);
      }));
  }
}
