// From opening a link to a first move, on a slow phone.

import { setTimeout as sleep } from "node:timers/promises";

import { UPRIGHT } from "../player.js";

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    downloadThroughput: 1.25e6,
    uploadThroughput: 1.25e6,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/**
 * Presses `key` as soon as the page has painted `ready`, and notes when the page has painted its
 * answer. It runs in the page.
 */
function moveAtOnce([ready, key]) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const text = () => document.getElementById("game").textContent;
  const observer = new MutationObserver(async () => {
    if (!document.querySelector(ready)) return;
    observer.disconnect();
    await painted();
    const before = text();
    dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
    await painted();
    const time = performance.now();
    const files = performance.getEntries().filter((file) => file.responseEnd < time);
    const bytes = files.reduce((sum, file) => sum + file.encodedBodySize, 0);
    window.firstMove = { time, bytes, hasMoved: text() !== before };
  });
  observer.observe(document, { childList: true, subtree: true });
}

const measure = (name, link, ready, key) => ({
  name: `first move in ${name}, at 10 Mbit/s and 40 ms, with a quarter of the processor's speed`,
  device: UPRIGHT,
  async take(open) {
    const { page } = await open(link, async (page) => {
      await slowDown(page);
      await page.addInitScript(moveAtOnce, [ready, key]);
    });
    // Looking for the move meanwhile would itself take time from the slowed page.
    await sleep(3000);
    const found = await page.waitForFunction(() => window.firstMove);
    const { time, bytes, hasMoved } = await found.jsonValue();
    if (!hasMoved) throw new Error(`${key} made no move in ${name}`);
    return { ms: time, "kB before it, gzipped": bytes / 1000 };
  },
});

export const loading = [
  measure("the color game", "#game=colors&seed=1&level=2", ".deck button", "1"),
  measure("the puzzle", "#game=slide&size=3&board=1,2,3/4,0,6/7,5,8", ".deck button", "ArrowDown"),
  measure("the menu", "", ".page button", "1"),
  // Settings is not in the first part of the download.
  measure("the menu, to Settings", "", ".page button", "F10"),
];
