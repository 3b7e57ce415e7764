// Playing offline, and new versions of the site.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";

import { AFTER_A_MOVE, begin, resume } from "./kept-game.js";
import { DESKTOP, Site, UPRIGHT, eventually } from "./player.js";

const site = await Site.start();
after(() => site.stop());

const BUILT_FILES = new Map(site.files);
const VERSION = /v-\w{12}/;
const [FIRST] = VERSION.exec([...BUILT_FILES.keys()].join());
const [SECOND, THIRD, FOURTH] = ["2", "3", "4"].map((digit) => `v-${digit.repeat(12)}`);
afterEach(() => publish(FIRST));

const keptOffline = (player) =>
  player.page.waitForFunction(() => navigator.serviceWorker.controller !== null);

/** Serves the site under another version's name, perhaps without one of its files. */
function publish(version, missing) {
  site.files.clear();
  for (const [name, file] of BUILT_FILES) {
    const isNamed = /(html|webmanifest|offline\.js)$/.test(name);
    const renamed = isNamed ? gzipSync(String(gunzipSync(file)).replaceAll(FIRST, version)) : file;
    if (!name.endsWith(`/${missing}`)) site.files.set(name.replace(FIRST, version), renamed);
  }
}

/** Has the page look for an update. Returns "activated", or "redundant" if the update fails. */
function update(player) {
  return player.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state))
      await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });
}

async function keptVersions(player) {
  const names = await player.page.evaluate(() => caches.keys());
  return names.flatMap((name) => VERSION.exec(name) ?? []);
}

test("after one visit it works with the site gone, coach and all", () =>
  site.visit(DESKTOP, async (open) => {
    const first = await begin(open);
    await keptOffline(first);
    await first.page.close();
    site.files.clear();
    const player = await resume(await open("#game=slide"));
    await player.keys("m");
    await player.sees("No points");
    await player.page.goto(`${site.address}licenses.txt`);
    assert.match(await player.page.content(), /MIT License/);
  }));

test("a new version is offered with a button, takes over whole, and keeps the player's game", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await begin(open);
    await keptOffline(player);
    publish(SECOND);
    await update(player);
    await player.sees("A new version is ready");
    await Promise.all([player.page.waitForEvent("load"), player.button("Reload").tap()]);
    await player.sees(AFTER_A_MOVE);
    const fetched = await player.page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    assert.deepEqual([...new Set(fetched.flatMap((name) => VERSION.exec(name) ?? []))], [SECOND]);
    assert.doesNotMatch(await player.text(), /new version/);
  }));

test("the running version outlasts a failed update and two good ones", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await begin(open);
    await keptOffline(player);
    publish(SECOND, "host.js");
    assert.equal(await update(player), "redundant");
    publish(THIRD);
    assert.equal(await update(player), "activated");
    assert.deepEqual(await keptVersions(player), [FIRST, THIRD]);
    publish(FOURTH);
    await update(player);
    assert.deepEqual(await keptVersions(player), [FIRST, THIRD, FOURTH]);
    await player.button("Later").click();
    assert.doesNotMatch(await player.text(), /new version/);
    // The coach's script is fetched only now.
    await player.keys("m");
    await player.sees("Solved");

    await player.page.reload();
    await player.ready();
    publish(SECOND);
    await update(player);
    await eventually(async () => assert.deepEqual(await keptVersions(player), [FOURTH, SECOND]));
  }));
