// A database that fails to open, dies, hangs or is full costs no move.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { crc32, deflateSync } from "node:zlib";

import { AFTER_A_MOVE, LINK, begin, resume, storedFiles } from "./kept-game.js";
import { DESKTOP, PROJECT, Site, UPRIGHT, eventually, native, scratch } from "./player.js";

const site = await Site.start();
after(() => site.stop());

const AFTER_TWO_MOVES = "Row 3: 7, 5, 8";
const ONE_MOVE_FROM_SOLVED = "#game=slide&board=1,2,3,4,5,6,7,0,8";

/**
 * Makes so many opens fail, and gives the page `faults` to do more harm with. It runs in the page.
 */
function imitateFaults(failingOpens) {
  const connections = [];
  const faults = (window.faults = {
    failingOpens,
    // Closing a connection from the page sends no `close` event.
    loseConnection: () => connections.forEach((connection) => connection.close()),
    hangConnection() {
      const request = () => ({});
      const store = { add: request, put: request, delete: request, transaction: {} };
      for (const connection of connections)
        connection.transaction = () => ({ objectStore: () => store, abort() {} });
    },
  });
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, version) {
    // The tests' own look at the database names no version.
    if (version && faults.failingOpens-- > 0) {
      const failing = { error: new DOMException("Connection lost", "UnknownError") };
      setTimeout(() => failing.onerror());
      return failing;
    }
    const opening = open.call(this, name, version);
    opening.addEventListener("success", () => connections.push(opening.result));
    return opening;
  };
}

const withFaults = (failingOpens) => (page) => page.addInitScript(imitateFaults, failingOpens);

const breakUntilReload = (player) =>
  player.page.evaluate(() => {
    window.faults.failingOpens = Infinity;
    window.faults.loseConnection();
  });

/** Waits until the database has everything, so that no copy elsewhere can stand in for it. */
const allIsWritten = (player) =>
  player.page.waitForFunction(() => !localStorage.getItem("selectcolors unwritten"));

async function countResults(player) {
  const bytes = (await storedFiles(player))["history.txt"]?.split(",") ?? [];
  return String(Buffer.from(bytes)).match(/"event":\{"round"/g)?.length ?? 0;
}

test("if the first open fails, the player's game is there all the same", () =>
  site.visit(DESKTOP, async (open) => {
    await (await begin(open)).page.close();
    const player = await resume(await open("#game=slide", withFaults(1)));
    await player.keys("ArrowDown");
    await allIsWritten(player);
    await player.page.reload();
    await player.sees(AFTER_TWO_MOVES);
  }));

for (const fault of ["loseConnection", "hangConnection"]) {
  test(`saving goes on after ${fault}`, () =>
    site.visit(DESKTOP, async (open) => {
      const player = await begin(open, withFaults(0));
      await player.page.evaluate((fault) => window.faults[fault](), fault);
      await player.keys("ArrowDown");
      await allIsWritten(player);
      await player.page.reload();
      await player.sees(AFTER_TWO_MOVES);
    }));
}

for (const cure of ["by itself", "by a reload"]) {
  test(`play from before the database opens joins what it holds, ${cure}`, () =>
    site.visit(DESKTOP, async (open) => {
      const earlier = await open("#game=slide&board=1,2,3,4,5,0,7,8,6");
      await earlier.keys("ArrowUp");
      await allIsWritten(await earlier.sees("Solved!"));
      await earlier.page.close();
      const unfinished = await open("#game=colors&seed=1");
      await unfinished.keys(..."kdddd");
      await allIsWritten(await unfinished.sees("Row 1:"));
      await unfinished.page.close();

      const player = await open(ONE_MOVE_FROM_SOLVED, (page) =>
        page.addInitScript(`(${imitateFaults})(history.state ? 0 : Infinity)`),
      );
      await player.keys("ArrowLeft");
      await (await player.sees("Solved!")).keys("Escape");
      await player.paste(LINK);
      await (await player.sees("Row 3: Gap")).keys("ArrowLeft");
      await player.sees(AFTER_A_MOVE);
      assert.equal(await countResults(player), 1);
      if (cure === "by itself") await player.page.evaluate(() => (window.faults.failingOpens = 0));
      else await player.page.reload();
      await allIsWritten(await player.sees(AFTER_A_MOVE));
      await player.keys("ArrowDown");
      await allIsWritten(await player.sees(AFTER_TWO_MOVES));
      assert.equal(await countResults(player), 2);
      const keys = Object.keys(await storedFiles(player));
      assert.equal(keys.filter((key) => /^games\/.*toml/.test(key)).length, 2);
      await player.page.close();
      const later = await open("#game=colors&seed=1");
      await later.sees("Row 1:");
    }));
}

test("if every open fails until a reload, one is offered, and keeps the moves", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await begin(open, withFaults(0));
    await breakUntilReload(player);
    await player.keys("ArrowDown");
    await (await player.sees("Not saving")).sees("has stopped saving");
    await Promise.all([player.page.waitForEvent("load"), player.button("Reload").tap()]);
    await allIsWritten(await player.sees(AFTER_TWO_MOVES));
    assert.doesNotMatch(await player.text(), /saving/);
  }));

test("Play here brings along the moves that the other tab could not write", () =>
  site.visit(DESKTOP, async (open) => {
    const first = await begin(open, withFaults(0));
    await breakUntilReload(first);
    await first.keys("ArrowDown");
    await first.sees("refuses to store");
    const second = await open("#game=slide");
    await second.button("Play here").click();
    await second.activate("Continue");
    await second.sees(AFTER_TWO_MOVES);
  }));

/** A PNG of noise, which no compression makes smaller than its 1.1 MB. */
function noisyPicture() {
  const side = 606;
  const chunk = (kind, data) => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(kind), data, Buffer.alloc(4)]);
    whole.writeUInt32BE(data.length);
    whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
    return whole;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(side, 0);
  header.writeUInt32BE(side, 4);
  const noise = (row) =>
    createHash("shake256", { outputLength: 3 * side })
      .update(`${row}`)
      .digest();
  const rows = Array.from({ length: side }, (_, row) => [Buffer.alloc(1), noise(row)]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(Buffer.concat(rows.flat()))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** An export of four saved games and 11 MB of pictures. */
function largeExport() {
  const folder = path.join(scratch, "large");
  fs.cpSync(path.join(PROJECT, "tests/stored/format-1"), folder, { recursive: true });
  for (let digit = 0; digit < 10; digit++) {
    const id = `a${digit}`.repeat(8);
    fs.writeFileSync(path.join(folder, `library/${id}.png`), noisyPicture());
    // An import passes over a picture that is neither in the list nor used by a save.
    const entry = `\n[[pictures]]\npicture = "${id}"\npicture_name = "Noise"\ncrop = "500"\n`;
    fs.appendFileSync(path.join(folder, "library/index.toml"), entry);
  }
  native(["--data-dir", folder, "--lang", "en"], ["key F10", "key e"]);
  const [name] = fs.readdirSync(path.join(folder, "exports"));
  return [name, fs.readFileSync(path.join(folder, "exports", name))];
}

test("an import that does not fit says so, and later moves and results are saved", () =>
  site.visit(DESKTOP, async (open, context) => {
    const [name, file] = largeExport();
    assert.ok(file.length > 11e6);
    const blank = await open("manifest.webmanifest");
    const session = await context.newCDPSession(blank.page);
    const origin = new URL(site.address).origin;
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 4e6 });
    const player = await open("#lang=en", (page) =>
      page.addInitScript(() => delete Navigator.prototype.serviceWorker),
    );
    await player.keys("F10");
    await player.choose(() => player.keys("i"), name, file);
    await (await player.sees("storage is full")).keys("Enter", "Escape");
    const resultsBefore = await countResults(player);
    await player.paste(ONE_MOVE_FROM_SOLVED);
    await (await player.sees("Row 3: 7")).keys("ArrowLeft");
    await (await player.sees("Solved!")).keys("Escape");
    await player.paste(LINK);
    await (await player.sees("Row 3: Gap")).keys("ArrowLeft");
    await allIsWritten(await player.sees(AFTER_A_MOVE));
    await eventually(async () => assert.equal(await countResults(player), resultsBefore + 1));
    const keys = Object.keys(await storedFiles(player));
    assert.deepEqual(
      keys.filter((key) => key.startsWith("library/")),
      [],
    );
    await player.page.reload();
    await player.sees(AFTER_A_MOVE);
  }));
