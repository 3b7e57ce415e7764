// How long the coaches keep a player waiting.

import { SMALL_WINDOW, settled, timeUntil } from "./timing.js";

const slideHint = (size) => ({
  name: `coach: the first ${size}x${size} hint`,
  device: SMALL_WINDOW,
  async take(open, seed) {
    const player = await settled(open, `#game=slide&size=${size}&seed=${seed}`);
    const move = "tile( \\d+)? (up|down|left|right)";
    return { ms: await timeUntil(player, move, () => player.keys("F2"), "#status") };
  },
});

/** Plays `guesses`, and times the keys in `ask` until `answer` is on screen. */
const colorCoach = (name, link, guesses, ask, answer) => ({
  name: `coach: ${name}`,
  device: SMALL_WINDOW,
  async take(open) {
    const player = await settled(open, link);
    await player.keys(...guesses);
    await player.page.waitForTimeout(500);
    return { ms: await timeUntil(player, answer, () => player.keys(...ask)) };
  },
});

const rows = (...guesses) => ["k", ...guesses.flatMap((guess) => [...guess, "Enter"])];
const GUESS = "(Best|Good) guess";
const VERDICTS = "(\\d(, then| to) \\d[^]*){4}";

/** Custom rules: their name, a code, and a game whose last guess wins. */
const GAMES = [
  ["8 colors, 5 pegs and the second count", "7V1FG-XND2", ["11223", "34456", "78812", "58273"]],
  ["6 colors, 6 pegs and the second count", "2YXBH-X8NV", ["112233", "445566", "123456", "562134"]],
  [
    "10 colors, 6 pegs and the second count",
    "9HDND-KWMQ",
    ["112233", "445566", "778899", "582739"],
  ],
  ["10 colors and 4 pegs", "KCVGH-DJNW", ["1122", "3456", "7890", "5827"]],
];

export const coach = [
  slideHint(4),
  slideHint(5),
  colorCoach(
    "the slowest classic hint",
    "#game=colors&level=4&secret=DXGV",
    [..."kdddddddd"],
    ["F2", "F2"],
    GUESS,
  ),
  ...GAMES.flatMap(([name, code, guesses]) => [
    ...[1, 2].map((count) =>
      colorCoach(
        `a hint for guess ${count + 1}, at ${name}`,
        `#code=${code}`,
        rows(...guesses.slice(0, count)),
        ["F2", "F2"],
        GUESS,
      ),
    ),
    colorCoach(
      `a verdict on every row of a review, at ${name}`,
      `#code=${code}`,
      [...rows(...guesses)],
      ["F2"],
      VERDICTS,
    ),
  ]),
];
