// Whatever opens on the desktop opens in the page, by the game's own decoders if need be.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { DESKTOP, PROJECT, Site, eventually, native, scratch } from "./player.js";

const site = await Site.start();
after(() => site.stop());

const FOLDER = path.join(PROJECT, "tests/known/everyday");
const LINK = "#game=slide&board=1,2,3,4,5,6,0,7,8";

/** Has the page play this file, and returns the desktop's frame for it as a PNG in base64. */
async function dropOnBoth(player, file) {
  const shot = path.join(scratch, "shot.png");
  native([], [`paste ${LINK}`, `drop ${file}`, "key Enter", "leave", `shot ${shot}`]);
  await player.drop(file);
  await (await player.sees("Make your puzzle")).keys("Enter");
  return fs.readFileSync(shot, "base64");
}

/** Waits until the page has the very frame that the desktop has for this file. */
async function looksAsOnTheDesktop(player, name) {
  const expected = await player.frame(await dropOnBoth(player, path.join(FOLDER, name)));
  await eventually(async () => assert.equal(await player.frame(), expected, name));
}

for (const name of [
  "cut-short.jpg",
  "scan.tif",
  "display-p3.heic",
  "exif-with-prefix.webp",
  "exif-after-pixels.png",
]) {
  test(`${name} opens as on the desktop`, () =>
    site.visit(DESKTOP, async (open) => looksAsOnTheDesktop(await open(LINK), name)));
}

/** The mean red, green and blue of each square of 80 pixels of the frame, or of a PNG in base64. */
function squares(player, png) {
  return player.page.evaluate(async (png) => {
    const file = png && new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]);
    const pen = new OffscreenCanvas(640, 480).getContext("2d");
    pen.drawImage(file ? await createImageBitmap(file) : document.getElementById("screen"), 0, 0);
    const means = new Array(8 * 6 * 4).fill(0);
    pen.getImageData(0, 0, 640, 480).data.forEach((level, at) => {
      const [x, y] = [(at >> 2) % 640, (at >> 2) / 640].map((length) => Math.floor(length / 80));
      means[4 * (8 * y + x) + (at % 4)] += level / 80 ** 2;
    });
    return means;
  }, png);
}

const PICTURES = process.env.PICTURES_DIR ?? FOLDER;
const isPicture = (name) => /\.(jpg|mpo|png|gif|bmp|webp|tif|hei[cf])$/i.test(name);

// The browser's decoders and the desktop's round differently, so these need only look alike.
for (const name of fs.readdirSync(PICTURES, { recursive: true }).filter(isPicture)) {
  // The desktop does not read this kind of JPEG, and a browser may.
  if (path.basename(name) === "arithmetic.jpg") continue;
  test(`${name} is upright and in its own colors`, () =>
    site.visit(DESKTOP, async (open) => {
      const player = await open(LINK);
      const expected = await squares(player, await dropOnBoth(player, path.join(PICTURES, name)));
      await eventually(async () => {
        const gaps = (await squares(player)).map((mean, at) => Math.abs(mean - expected[at]));
        assert.ok(Math.max(...gaps) < 12, `a square is off by ${Math.max(...gaps).toFixed()}`);
      });
    }));
}

/** Runs in the page, and spoils what is read from a canvas, as a defense against tracking does. */
function stripe() {
  const { getImageData } = OffscreenCanvasRenderingContext2D.prototype;
  OffscreenCanvasRenderingContext2D.prototype.getImageData = function (...area) {
    const image = getImageData.apply(this, area);
    // The test itself reads whole frames.
    if (image.width < 640) image.data.fill(77);
    return image;
  };
}

test("a photograph opens where the canvas gives stripes", () =>
  site.visit(DESKTOP, async (open) => {
    await looksAsOnTheDesktop(
      await open(LINK, (page) => page.addInitScript(stripe)),
      "display-p3.jpg",
    );
  }));

test("a decoder's English stays out of a Vietnamese message", () =>
  site.visit(DESKTOP, async (open) => {
    const file = path.join(scratch, "hong.tif");
    fs.writeFileSync(file, fs.readFileSync(path.join(FOLDER, "scan.tif")).subarray(0, 20));
    const player = await open("#lang=vi");
    await player.drop(file);
    await player.sees("bị hỏng");
    assert.doesNotMatch(await player.text(), /error|fail|end of/i);
  }));

test("the decoders are fetched only when they are needed, and then work offline", () =>
  site.visit(DESKTOP, async (open) => {
    const decoders = [...site.files].filter(([name]) => name.includes("/d-"));
    const withoutDecoders = async (play) => {
      decoders.forEach(([name]) => site.files.delete(name));
      await play().finally(() => decoders.forEach(([name, file]) => site.files.set(name, file)));
    };
    const player = await (await open(LINK)).ready();
    await withoutDecoders(async () => {
      await player.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
      await player.drop(path.join(FOLDER, "scan.tif"));
      await player.sees("could not be fetched");
    });
    await looksAsOnTheDesktop(player, "scan.tif");
    await withoutDecoders(() => looksAsOnTheDesktop(player, "display-p3.heic"));
  }));

for (const hasStripes of [false, true]) {
  test(`a sent puzzle that a chat has compressed opens as its puzzle (stripes: ${hasStripes})`, () =>
    site.visit(DESKTOP, async (open) => {
      const player = await open("", (page) => hasStripes && page.addInitScript(stripe));
      await player.drop(path.join(PROJECT, "tests/known/exports/sent-card.webp"));
      await player.sees("Sender: 6 moves");
    }));
}

test("a code that is pasted from a spreadsheet opens as a code, not as its picture", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await (await open("")).ready();
    await player.page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "P59-WT7\r\n");
      clipboardData.items.add(new File(["cells"], "image.png", { type: "image/png" }));
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await player.sees("Code P59-WT7");
  }));
