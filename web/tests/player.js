// Plays the built site in Chromium, as a person would. The site is served under a sub-path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { inspect } from "./inspect.js";
import { filesOf, serve } from "../tools/serve.js";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILT = process.env.BUILT ?? path.join(PROJECT, "target");
export const PROGRAM = path.join(BUILT, "debug/selectcolors");
const BASE = "/games/selectcolors/";
const PATIENCE_MS = 20_000;

export const phone = (width, height) => ({
  viewport: { width, height },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
});
export const DESKTOP = { viewport: { width: 1280, height: 960 } };
export const UPRIGHT = phone(360, 640);
export const SIDEWAYS = phone(640, 360);

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "selectcolors-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

/** What the desktop program prints for a script. */
export function native(args, lines) {
  return execFileSync(PROGRAM, [...args, "--script", "-"], {
    input: lines.join("\n"),
    encoding: "utf8",
  });
}

/** A plain message of the game's, such as "rules", or one of its variants: "mode-name lesson". */
export function wording(language, id) {
  const [name, variant] = id.split(" ");
  const folder = path.join(PROJECT, "assets/text", language);
  const read = (file) => fs.readFileSync(path.join(folder, file), "utf8");
  const messages = fs.readdirSync(folder).map(read).join("\n");
  const toVariant = variant ? `[^]*?\\[${variant}\\]` : "";
  return new RegExp(`^${name} =${toVariant} (.*)`, "m").exec(messages)[1].replace("&", "");
}

/** Waits until `check` no longer throws. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** Fails if a phone's screen is hard to work or to read, or speaks of what a phone lacks. */
export async function suitsAThumb(player) {
  assert.deepEqual((await player.page.evaluate(inspect)).faults, []);
}

/** The middles of the game's controls in the frame, by name. */
export function middles(args) {
  const lines = native(args, ["buttons"]).trim().split("\n");
  return new Map(
    lines.map((line) => {
      const [left, top, right, bottom, ...name] = line.split(" ");
      return [name.join(" "), [(+left + +right) >> 1, (+top + +bottom) >> 1]];
    }),
  );
}

export const which = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

export class Site {
  static async start(folder = path.join(BUILT, "web")) {
    const site = new Site();
    site.files = filesOf(folder, BASE);
    const { server, address } = await serve(site.files);
    const executablePath = process.env.CHROMIUM ?? which("chromium");
    return Object.assign(site, {
      server,
      address: new URL(BASE, address).href,
      browser: await chromium.launch({ executablePath }),
    });
  }

  async stop() {
    await this.browser.close();
    this.server.close();
  }

  /**
   * Runs `play` as a new visitor, and fails on any error in a page or request to another site.
   * The browser promises to keep what is stored, unless `mayErase` is set.
   */
  async visit({ mayErase = false, ...device }, play) {
    const context = await this.browser.newContext({ locale: "en-US", ...device });
    await context.addInitScript((isKept) => {
      if (!navigator.storage) return;
      navigator.storage.persisted = async () => isKept;
      navigator.storage.persist = async () => {
        window.hasAskedToPersist = true;
        return isKept;
      };
    }, !mayErase);
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error()));
    context.on(
      "request",
      (request) =>
        request.url().includes(new URL(this.address).origin) || faults.push(request.url()),
    );
    const open = async (link = "", prepare = () => {}) => {
      const page = await context.newPage();
      await prepare(page);
      await page.goto(this.address + link);
      return new Player(page, device.hasTouch);
    };
    try {
      await play(open, context);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  }
}

/** It runs in the page. */
export function dropFile([name, base64]) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(
    new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name),
  );
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}

class Player {
  constructor(page, hasTouch) {
    Object.assign(this, { page, hasTouch });
  }

  async text() {
    const parts = await this.page
      .locator("#screen-text, #status, #overlay:not([hidden]), #reload-offer:not([hidden])")
      .allTextContents();
    return parts.join(" ").replace(/\s+/g, " ");
  }

  async sees(words) {
    await eventually(async () =>
      assert.ok((await this.text()).includes(words), `"${words}" in: ${await this.text()}`),
    );
    return this;
  }

  async ready() {
    await this.page.locator("#game").waitFor();
    return this;
  }

  async keys(...keys) {
    await this.ready();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  async tap(...names) {
    for (const name of names) {
      const screen = () => this.page.locator(".bar, .band").allTextContents().then(String);
      await this.button(name).waitFor();
      const before = await screen();
      await this.button(name).tap();
      // A second tap that comes sooner after the screen has changed is taken for a double tap.
      if ((await screen()) !== before) await sleep(420);
    }
  }

  /** Each step is a kind of touch event and the fingers that it is about, as points of the page. */
  async fingers(...steps) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [type, ...touchPoints] of steps)
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async middleOf(name) {
    const { x, y, width, height } = await this.button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async paste(text) {
    await this.ready();
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  /** The code of the game that is open, which Ctrl+C copies. */
  async code() {
    await this.page.evaluate(() => {
      window.copied = undefined;
      navigator.clipboard.writeText = async (text) => void (window.copied = text);
    });
    await this.keys("Control+c");
    return (await this.page.waitForFunction(() => window.copied)).jsonValue();
  }

  /** `file` is a path from the project's folder. */
  async drop(file) {
    await this.ready();
    await this.page.evaluate(dropFile, [
      path.basename(file),
      fs.readFileSync(path.resolve(PROJECT, file), "base64"),
    ]);
  }

  /** Works a button as a screen reader does. */
  async activate(...names) {
    for (const name of names) await this.button(name).dispatchEvent("click");
  }

  /** Where a point of the 640x480 frame is in the page. */
  async spot(x, y) {
    const box = await this.page.locator("#screen").boundingBox();
    return { x: box.x + ((x + 0.5) * box.width) / 640, y: box.y + ((y + 0.5) * box.height) / 480 };
  }

  /** Puts a finger on the first of some points of the frame, and draws it through the rest. */
  async touch(points, beforeLifting = () => {}) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [place, point] of points.entries()) {
      const touchPoints = [await this.spot(...point)];
      await session.send("Input.dispatchTouchEvent", {
        type: place ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    // A finger that is lifted at speed starts a fling, and Chromium spends the next tap on stopping it.
    if (points.length > 1) await sleep(150);
    await beforeLifting();
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** The frame, as a hash of its pixels; or a PNG's, given in base64. */
  frame(png) {
    return this.page.evaluate(async (png) => {
      const file = png && new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]);
      const pen = new OffscreenCanvas(640, 480).getContext("2d");
      pen.drawImage(file ? await createImageBitmap(file) : document.getElementById("screen"), 0, 0);
      return String(
        new Uint32Array(
          await crypto.subtle.digest("SHA-256", pen.getImageData(0, 0, 640, 480).data),
        ),
      );
    }, png);
  }

  /** A JPEG file of a gradient, made by the browser. */
  async photograph(width, height) {
    const base64 = await this.page.evaluate(
      ([width, height]) => {
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        const pen = canvas.getContext("2d");
        pen.fillStyle = pen.createLinearGradient(0, 0, width, height);
        ["red", "gold", "teal"].forEach((color, stop) =>
          pen.fillStyle.addColorStop(stop / 2, color),
        );
        pen.fillRect(0, 0, width, height);
        return canvas.toDataURL("image/jpeg").split(",")[1];
      },
      [width, height],
    );
    return Buffer.from(base64, "base64");
  }

  /** Answers the file picker that `open` raises. */
  async choose(open, name, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), open()]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
    return chooser;
  }
}
