// Every screen and mode, on small displays and in both languages. With TOUR_DIR, it leaves pictures.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Site, phone } from "./player.js";
import { Tourist, watchWorkers } from "./tourist.js";

const site = await Site.start();
after(() => site.stop());

const SIZES = [
  [360, 640],
  [375, 553],
  [667, 331],
  [277, 492],
  [768, 1024],
];
const [COLORS, SLIDE] = ["color", "slide"];
const EXPORT = "tests/stored/format-2/exports/selectcolors-2026-12-26-001.zip";
const SENT_PUZZLE = "tests/known/exports/sent.png";
const SIZE_PREVIEW = ".size-preview canvas";
const LONG_NAME = "Nguyễn Thị Phương Thảo Nguyên";

async function tourPages(tourist) {
  await tourist.stop("menu", ".today button");
  await tourist.choose("menu-colors");
  await tourist.stop("lesson-offer", ".empty");
  await tourist.open();
  await tourist.choose("records-button");
  await tourist.stop("new-you", ".you");
  await tourist.open();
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
  await tourist.press(".mode > .button:not(.framed)");
  await tourist.stopWithWhole("size", SIZE_PREVIEW);
  const page = async (id) => {
    await tourist.open();
    await tourist.choose(id);
  };
  await page("my-games-button");
  await tourist.stop("my-games", ".miniature canvas");
  await tourist.choose("enter-code");
  await tourist.stop("code", ".notice #field");
  await page("records-button");
  await tourist.stop("you", ".you");
  await tourist.keys("ArrowRight ArrowRight");
  await tourist.stop("best-ten", ".table-row");
  await tourist.choose("statistics");
  await tourist.stop("statistics", ".charts");
  await tourist.choose("past-games");
  await tourist.stop("past-games", ".past");
  await tourist.keys("End Enter");
  await tourist.stop("result", ".guess");
  await page("settings-button");
  await tourist.stop("settings", ".choice");
  await tourist.hideScanLines();
  await page("calendar");
  await tourist.stop("calendar", ".month");
  await tourist.open();
  await tourist.keys("F1");
  await tourist.stop("menu-help", ".rules");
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
  await tourist.choose("notes-button");
  await tourist.keys("c");
  await tourist.stop("nudge", ".line.lit");
  await tourist.keys("c");
  await tourist.stop("clue", ".subject");
  await tourist.press(".note-box button", 1);
  await tourist.keys("m");
  await tourist.stop("check", ".subject");
  await tourist.keys("F4");
  await tourist.stop("more", ".commands");
  await tourist.keys("F1");
  await tourist.stop("colors-help", ".example");
  await tourist.keys("Escape XXDG");
  await tourist.stop("cleared", ".postcard");
  await tourist.keys("F2");
  await tourist.stop("review", ".reviewed .meter");

  await tourist.open("#game=colors&seed=1&secret=DDDD");
  await tourist.keys("W".repeat(40));
  await tourist.stop("lost", ".postcard");
  await tourist.open("#game=colors&seed=1");
  for (const secret of SECRETS_OF_SEED_1) await tourist.keys(`Enter ${secret}`);
  await tourist.stop("victory", ".trophy");

  await tourist.open("#game=colors&daily=2026-12-19");
  await tourist.stop("daily-colors", ".palette");

  await tourist.open(LARGEST_RULES);
  await tourist.stop("largest", ".two-rows");
  for (let row = 0; row < 13; row++)
    await tourist.keys(`${"1234567890123456789".slice(row, row + 6)} Enter`);
  await tourist.choose("notes-button");
  await tourist.stop("largest-notes", ".notes");
  await tourist.keys("12 F2");
  await tourist.stop("largest-late", ".two-rows");

  await tourist.mode(COLORS, "lesson");
  await tourist.keys("F8");
  await tourist.mode(COLORS, "two-players");
  await tourist.keys("F8 12");
  await tourist.stop("hiding", ".secret button");
  await tourist.keys("34 Enter");
  tourist.places.clear();
  await tourist.stop("finding", ".current button");
  await tourist.keys("1234 Enter");
  await tourist.stop("round-won", ".postcard");
  await tourist.mode(COLORS, "send-secret");
  await tourist.keys("1234 Enter");
  await tourist.stop("secret-code", ".postcard");
  await tourist.mode(COLORS, "computer-guesses");
  await tourist.keys("F8");
  await tourist.stop("computer", ".aside .chip");
  await tourist.keys("31");
  tourist.places.clear();
  await tourist.stop("no-secret-fits", ".secret button");
  await tourist.keys("1234 Enter");
  await tourist.stop("mistaken", ".postcard");
  await tourist.mode(COLORS, "real-board");
  await tourist.keys("F8");
  await tourist.stop("real-board", ".aside .chip");
  await tourist.mode(COLORS, "lesson");
  await tourist.stop("lesson", ".suggested");
}

async function tourRiddles(tourist) {
  // From this height up, the rows and the notes must need no scrolling. Nor must the words, but
  // for a whole reason, which under seven rows is too long.
  const stop = async (name, landmark) => {
    const isReason = (await tourist.page.locator(".conclusion").count()) > 0;
    if (tourist.page.viewportSize().height < 640) await tourist.stop(name, landmark);
    else await tourist.stopWithAllInView(name, landmark, isReason ? ".rows" : undefined);
  };
  await tourist.open();
  await tourist.choose("riddle-book");
  await tourist.stop("book", ".chapter");
  await tourist.choose("endless-riddles");
  await tourist.stop("grades", ".notice");
  await tourist.keys("Escape Enter");
  await stop("riddle-lesson", ".conclusion");
  await tourist.open("#game=riddle&grade=medium&seed=1");
  await stop("first-riddle", "#status button");
  await tourist.open("#game=riddle&grade=easy&seed=1");
  await tourist.keys("1112 Enter");
  await stop("three-stars", ".postcard .stars");

  await tourist.open("#game=riddle&book=25");
  for (let press = 0; !(await tourist.page.locator(".shares .text").count()); press++) {
    assert.ok(press < MOST_PRESSES);
    await tourist.keys("c");
    await stop(`sum-${press}`, ".worksheet");
  }
  await tourist.open();
  await tourist.choose("riddle-book");
  await tourist.stop("begun-book", ".figure.no-stars");

  await tourist.open(LONGEST_RIDDLE);
  await tourist.keys("F1");
  await tourist.stop("riddle-help", ".prose");
  await tourist.keys("Escape");
  for (let press = 0; !(await tourist.page.locator(".supposed").count()); press++) {
    assert.ok(press < MOST_PRESSES);
    await tourist.keys("c");
    await stop(`clue-${press}`, ".worksheet");
  }
  await tourist.choose("step-by-step");
  await stop("supposed-step", ".supposed");
  await tourist.choose("what-if");
  await tourist.keys("1");
  await stop("what-if", ".trial");
  await tourist.keys("f ArrowLeft 3621 Enter");
  await stop("wrong-answer", ".line.lit");
  await tourist.keys("F4");
  await tourist.stop("riddle-more", ".commands");
  await tourist.keys("Escape 3623 Enter");
  await stop("one-star", ".postcard .stars");
  await tourist.choose("review");
  tourist.places.clear();
  await stop("riddle-review", ".subject");
  await tourist.open("#game=riddle&daily=2026-12-20");
  await tourist.stop("daily-riddle", ".worksheet");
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
  await tourist.stop("pictures", ".gallery > :last-child canvas");
  await tourist.keys("End F4");
  await tourist.choose("crop");
  tourist.places.clear();
  await tourist.stop("crop", ".easel");
  await tourist.open();
  await tourist.player.drop("tests/known/everyday/display-p3.jpg");
  await tourist.stop("new-photo", ".easel");

  await tourist.open();
  await tourist.player.drop(SENT_PUZZLE);
  await tourist.stop("received", ".readout .caption");
  await tourist.keys("ArrowDown ArrowDown ArrowLeft ArrowUp ArrowLeft ArrowUp");
  await tourist.stop("solved", ".postcard");
  await tourist.keys("F2");
  await tourist.stop("replay", ".inline-buttons");

  // The gap of a 2x2 can only go round, and a win of the player's own has the most buttons.
  await tourist.open("#game=slide&size=2");
  await tourist.stop("smallest-board", ".readout");
  const round = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
  for (let turn = 0; turn < 16 && !(await tourist.page.locator(".postcard").count()); turn++)
    await tourist.keys(round[turn % 4]);
  await tourist.stop("own-solved", ".postcard");

  await tourist.open("#game=slide&daily=2026-12-20");
  await tourist.stop("daily-of-an-old-release", ".postcard");
  await tourist.open("#game=slide&daily=2026-12-19");
  await tourist.stop("daily-puzzle", ".readout");
  await tourist.open("#game=slide&size=10");
  await tourist.keys("n");
  await tourist.stop("largest-board", ".readout");
  await tourist.mode(SLIDE, "gentle");
  await tourist.stopWithAllInView("gentle", ".pictured");
  await tourist.solve();
  await tourist.stopWithAllInView("gentle-win", ".postcard");
}

async function tourDays(tourist) {
  await tourist.player.drop(EXPORT);
  await tourist.page.locator(".notice").waitFor();
  await tourist.hideScanLines();
  await tourist.open("#game=colors&daily=2026-12-27&result=3-39-0-0-1");
  await tourist.stop("invitation", ".notice .friend");
  const [first, ...later] = SECRETS_OF_TODAY;
  await tourist.keys(`Enter DDXX GGVV ${first}`);
  await tourist.stop("day-level-1", ".postcard .friend");
  for (const secret of later) await tourist.keys(`Enter ${"DDXX".repeat(9)} ${secret}`);
  await tourist.stop("day-colors", ".postcard .level");
  await tourist.open("#game=riddle&daily=2026-12-27&result=1-1-2-95-1");
  await tourist.keys("Enter 5366 Enter");
  await tourist.stop("day-riddle", ".postcard .guess");
  await tourist.open("#game=slide&daily=2026-12-27&result=2-3905-148-251-1");
  await tourist.keys("Enter");
  await tourist.stop("friends-puzzle", ".readout");
  await tourist.solve();
  await tourist.stop("day-puzzle", ".picture canvas");
  await tourist.open();
  await tourist.stop("menu-won", ".today .stars");
  await tourist.choose("calendar");
  await tourist.stop("calendar-won", ".month");
}

async function tourStars(tourist) {
  for (const size of ["3", "2", "3x2", "4", "5"]) {
    await tourist.open(`#game=slide&size=${size}`);
    await tourist.solve();
  }
  await tourist.stopWithAllInView("earned", ".postcard .stars");
  await tourist.choose("review");
  tourist.places.clear();
  await tourist.stop("puzzle-review", ".inline-buttons");
  await tourist.choose("stages");
  await tourist.stop("stages", ".stages");
  await tourist.press(".notice > .buttons button");
  tourist.places.clear();
  await tourist.stop("stage-again", ".readout");
  await tourist.solve();
  await tourist.stop("stage-done", ".postcard");
  await tourist.open("#game=slide&size=3");
  await tourist.keys("i");
  await tourist.stop("album", ".album .stars");

  await tourist.mode(SLIDE, "learn");
  for (let drill = 1; drill <= 8; drill++) {
    await tourist.stopWithAllInView(`drill-${drill}`, ".status.grows");
    await tourist.solve();
    await tourist.stopWithAllInView(`drill-${drill}-done`, ".postcard");
    await tourist.choose("go-on");
  }
  await tourist.stopWithAllInView("alone", ".deck");
  await tourist.keys("t");
  await tourist.stopWithAllInView("taught", ".status.grows");
  await tourist.solve();
  await tourist.stopWithAllInView("learned", ".postcard");
}

async function tourSpeed(tourist) {
  await tourist.open("#game=slide&speed&size=3");
  await tourist.stop("speed", ".figures");
  for (const seconds of [70, 5, 20, 10, 61]) {
    await tourist.keys("Space");
    await tourist.solve(seconds);
  }
  await tourist.stop("speed-solved", ".figures");
  assert.match(await tourist.page.locator(".averages").innerText(), /5\s+3\d\.\d\d/);
  assert.match(await tourist.page.locator(".last-times").innerText(), /1:0\d\.\d\d\s+1\d\.\d\d/);
  await tourist.choose("times");
  await tourist.stopWithWhole("times", ".notice canvas");
  await tourist.keys("Escape F4");
  await tourist.stop("speed-more", ".commands");
  await tourist.choose("strike-out");
  await tourist.stop("strike-out", ".notice");
  await tourist.keys("Escape F2");
  tourist.places.clear();
  await tourist.stop("speed-review", ".timeline");
  await tourist.choose("stages");
  tourist.places.clear();
  await tourist.stop("speed-stages", ".stages");
  await tourist.open();
  await tourist.choose("records-button");
  await tourist.choose("mode-name speed");
  await tourist.stopWithWhole("speed-records", ".long-chart canvas");
  await tourist.press(".solves .list > button", 1);
  await tourist.choose("strike-out");
  await tourist.page.locator(".struck").scrollIntoViewIfNeeded();
  await tourist.stop("speed-struck", ".struck");
}

/** The screens that have the least room to spare. */
async function tourTightFits(tourist) {
  await tourist.modes(SLIDE);
  await tourist.press(".mode > .button:not(.framed)");
  await tourist.stopWithWhole("size", SIZE_PREVIEW);
  await tourist.open();
  await tourist.player.drop(SENT_PUZZLE);
  await tourist.stop("received", ".readout .caption");
  await tourist.mode(SLIDE, "auto");
  await tourist.solve();
  await tourist.stopWithWhole("auto-count", ".auto-count");
}

const TODAY = new Date(2026, 11, 27, 12);
const SECRETS_OF_TODAY = ["GXGX", "GVLD", "GGLD", "VGWT"];
const SECRETS_OF_SEED_1 = ["VXGG", "DLXV", "GLGL", "LDDD"];
/** Ten colors, six pegs, fifteen guesses and both counts. */
const LARGEST_RULES = "ZY0K2-W04K";
/** Seven rows and six colors. */
const LONGEST_RIDDLE = "#game=riddle&grade=expert&seed=2";
/** No riddle needs more presses of Clue. */
const MOST_PRESSES = 40;

/** Each is one visit, in which a part may rely on those before it. */
const TOURS = {
  games: [tourPages, tourColors, tourRiddles, tourPuzzle],
  results: [tourDays, tourStars, tourSpeed],
};

/** With the same deals in every run, a fault that shows once shows again. It runs in the page. */
function loadDice() {
  crypto.getRandomValues = (numbers) => numbers.fill(1n);
}

async function prepare(page) {
  await page.addInitScript(loadDice);
  await page.clock.install({ time: TODAY });
  await page.addInitScript(watchWorkers);
}

for (const [tour, parts] of Object.entries(TOURS)) {
  for (const [width, height] of SIZES) {
    for (const language of ["en", "vi"]) {
      test(`the ${tour} suit ${width}x${height}, in ${language}`, () =>
        site.visit({ ...phone(width, height), reducedMotion: "reduce" }, async (open) => {
          const player = await (await open(`#lang=${language}&mute`, prepare)).ready();
          const tourist = new Tourist(player, language, `${width}-${language}-${tour}`);
          for (const part of parts) await part(tourist);
          assert.deepEqual(tourist.faults, []);
        }));
    }
  }
}

/** Phones with a notch and a bar for gestures, which take their room from the display. */
const SAFE_AREAS = [
  [360, 640, { top: 47, bottom: 34 }],
  [667, 375, { left: 47, right: 47, bottom: 21 }],
];

for (const [width, height, insets] of SAFE_AREAS) {
  for (const language of ["en", "vi"]) {
    test(`the tight fits suit the safe area of ${width}x${height}, in ${language}`, () =>
      site.visit({ ...phone(width, height), reducedMotion: "reduce" }, async (open, context) => {
        const addInsets = async (page) => {
          await prepare(page);
          const devTools = await context.newCDPSession(page);
          await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets });
        };
        const player = await (await open(`#lang=${language}&mute`, addInsets)).ready();
        const tourist = new Tourist(player, language, `${width}-${language}-safe`);
        for (const part of [tourTightFits, tourSpeed]) await part(tourist);
        assert.deepEqual(tourist.faults, []);
      }));
  }
}
