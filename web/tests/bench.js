// The site's figures: download, first picture, first hints, the coach beside one native core, and
// stalls. OTHER_SITE names the folder of another build, to be measured in turns with this one.

import { execFileSync } from "node:child_process";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { BUILT, Site, UPRIGHT } from "./player.js";

const RUNS = 5;
const SMALL_WINDOW = { viewport: { width: 640, height: 480 } };
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const site = await Site.start();
const sites = process.env.OTHER_SITE ? [site, await Site.start(process.env.OTHER_SITE)] : [site];

/** For each site, the medians of the figures that `measure` gives. Each run is a new visitor's. */
async function mediansOf(sites, device, measure) {
  const runs = sites.map(() => []);
  for (let run = 1; run <= RUNS; run++) {
    for (const [place, site] of sites.entries())
      await site.visit(device, async (open) => runs[place].push(await measure(open, run)));
  }
  return runs.map((rows) => rows[0].map((_, column) => median(rows.map((row) => row[column]))));
}

function report(name, [own, other], inWords) {
  const beside = other
    ? `; the other site ${inWords(other)}, ratio ${(own / other).toFixed(2)}`
    : "";
  console.log(`${name}: ${inWords(own)}${beside}`);
}

const inMegabytes = (bytes) => `${(bytes / 1e6).toFixed(3)} MB`;
const inMilliseconds = (time) => `${time.toFixed()} ms`;

/** Opens a link, and waits until the page has fetched all that it will. */
async function settled(open, link) {
  const player = await (await open(link)).ready();
  await player.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  return player;
}

const loads = await mediansOf(sites, UPRIGHT, async (open) => {
  const player = await open("", async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 40,
      downloadThroughput: 1.25e6,
      uploadThroughput: 1.25e6,
    });
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  });
  // Looking for the picture meanwhile would itself take time from the slowed page.
  await sleep(3000);
  return (await player.ready()).page.evaluate(() => {
    const files = performance.getEntries().map((entry) => entry.encodedBodySize ?? 0);
    return [
      files.reduce((sum, size) => sum + size),
      performance.getEntriesByName("first picture")[0].startTime,
    ];
  });
});
report(
  "download, gzipped",
  loads.map(([bytes]) => bytes),
  inMegabytes,
);
report(
  "first picture at 10 Mbit/s, 40 ms, a quarter of the speed",
  loads.map(([, time]) => time),
  inMilliseconds,
);

/** Times a hint from its key until the status line names a move. It runs in the page. */
function watchForMove() {
  const status = document.getElementById("status");
  let asked;
  addEventListener("keydown", ({ timeStamp }) => (asked = timeStamp), true);
  window.hintTime = new Promise((resolve) => {
    const look = () =>
      /tile( \d+)? (up|down|left|right)/i.test(status.textContent) &&
      resolve(performance.now() - asked);
    new MutationObserver(look).observe(status, { childList: true, subtree: true });
  });
}

for (const size of [4, 5]) {
  const times = await mediansOf(sites, SMALL_WINDOW, async (open, seed) => {
    const player = await settled(open, `#game=slide&size=${size}&seed=${seed}`);
    await player.page.evaluate(watchForMove);
    await player.keys("F2");
    return [await player.page.evaluate(() => window.hintTime)];
  });
  report(`first ${size}x${size} hint, from F2 to its move`, times.flat(), inMilliseconds);
}

/** Times the page's jobs from their sending to their answers, and notes the longest stall. */
function watch() {
  Object.assign(window, { working: 0, jobs: 0, answers: 0, stall: 0 });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const sent = performance.now();
    const onAnswer = ({ data }) => {
      if (!data.answer) return;
      this.removeEventListener("message", onAnswer);
      window.working += performance.now() - sent;
      window.answers++;
    };
    window.jobs += Number(Boolean(message.job));
    if (message.job) this.addEventListener("message", onAnswer);
    postMessage.call(this, message);
  };
  let last = performance.now();
  const note = () => (window.stall = Math.max(window.stall, -last + (last = performance.now())));
  setInterval(note, 4);
  // While keys keep coming, the browser puts timers off, though the page is answering.
  addEventListener("keydown", note, true);
}

/** The same keys in the desktop program, on one core, less what it takes with no hint. */
function nativeTime(args, keys) {
  const time = (keys) => {
    const start = performance.now();
    const input = keys.map((key) => `key ${key}\n`).join("");
    execFileSync(
      "taskset",
      ["-c", "0", path.join(BUILT, "release/selectcolors"), ...args, "--script", "-"],
      { input },
    );
    return performance.now() - start;
  };
  return time(keys) - time(keys.filter((key) => key !== "F2"));
}

const HINTS = [
  ["all the work of a first 4x4 hint", { game: "slide", size: 4, seed: 1 }, ["F2"]],
  [
    "color hint, level 4, after a wasted guess",
    { game: "colors", level: 4, seed: 1 },
    [..."kdddddddd", "F2", "F2"],
  ],
];
for (const [name, { game, ...options }, keys] of HINTS) {
  const args = [
    game,
    ...Object.entries(options).flatMap(([option, value]) => [`--${option}`, String(value)]),
  ];
  const [[inPage, onDesktop, stall]] = await mediansOf([site], SMALL_WINDOW, async (open) => {
    const player = await settled(open, `#${new URLSearchParams({ game, ...options })}`);
    await player.page.evaluate(watch);
    await player.keys(...keys);
    await player.page.waitForFunction(
      () => window.answers > 0 && window.answers === window.jobs,
      undefined,
      { polling: 200 },
    );
    await sleep(500);
    const { working, stall } = await player.page.evaluate(() => ({
      working: window.working,
      stall: window.stall,
    }));
    return [working, nativeTime(args, keys), stall];
  });
  console.log(
    `${name}: ${inPage.toFixed()} ms, ${(inPage / onDesktop).toFixed(2)} of one native core; longest stall ${stall.toFixed()} ms`,
  );
}
for (const site of sites) await site.stop();
