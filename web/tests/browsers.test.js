// One whole journey in each of the other two engines.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { filesOf, serve } from "../tools/serve.js";
import { BUILT, PROJECT, dropFile, eventually, scratch, which } from "./player.js";

const { server, address } = await serve(filesOf(path.join(BUILT, "web")));
after(() => server.close());

/** `browser` can `open` an address, `reload`, `run` a function in the page, and `type` keys. */
async function journey(browser) {
  const text = () => browser.run(() => document.body.textContent.replace(/\s+/g, " "));
  const sees = (words) =>
    eventually(async () =>
      assert.ok((await text()).includes(words), `"${words}" in: ${await text()}`),
    );
  const press = (name) =>
    eventually(() =>
      browser.run((name) => document.querySelector(`button[aria-label="${name}"]`).click(), name),
    );
  const drop = (name) =>
    browser.run(dropFile, [
      name,
      fs.readFileSync(path.join(PROJECT, "tests/known/everyday", name), "base64"),
    ]);

  await browser.open(`${address}#game=colors&secret=DXGV&lang=en&mute`);
  await sees("Play with");
  await browser.type("kddxx");
  await press("Hint");
  await sees("108 secrets");
  await browser.reload();
  await sees("Row 1: Red, Red, Blue, Blue");
  await browser.type("dxgv");
  await sees("9 marks");
  await browser.type("e");
  await press("Puzzle");
  for (const name of ["display-p3.jpg", "display-p3.heic"]) {
    await sees("Row 3:");
    const before = await text();
    await drop(name);
    await sees("Make your puzzle");
    await press("Play");
    await eventually(async () =>
      assert.notEqual(/Code \S+/.exec(await text())[0], /Code \S+/.exec(before)[0]),
    );
  }
  await browser.type("m");
  await sees("No points");
  await browser.reload();
  await sees("Selectcolors");
}

for (const isGuarded of [false, true]) {
  test(`a journey in Firefox${isGuarded ? ", which resists fingerprinting" : ""}`, async () => {
    const extraPrefsFirefox = { "privacy.resistFingerprinting": isGuarded };
    const firefox = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? which("firefox-esr"),
      extraPrefsFirefox,
    });
    try {
      const page = await firefox.newPage();
      await journey({
        open: (link) => page.goto(link),
        reload: () => page.reload(),
        run: (act, argument) => page.evaluate(act, argument),
        type: (keys) => page.keyboard.type(keys),
      });
    } finally {
      await firefox.close();
    }
  });
}

async function freePort() {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

test("a journey in WebKitGTK", async () => {
  const port = await freePort();
  const env = { ...process.env, HOME: scratch, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1280x1024x24", which("WebKitWebDriver"), `--port=${port}`],
    { env, detached: true, stdio: "ignore" },
  );
  const ask = async (command, body = {}) => {
    const response = await fetch(`http://127.0.0.1:${port}/${command}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  try {
    const { sessionId } = await eventually(() => ask("session", { capabilities: {} }));
    const tell = (command, body) => ask(`session/${sessionId}/${command}`, body);
    const strokes = (keys) =>
      [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await journey({
      open: (url) => tell("url", { url }),
      reload: () => tell("refresh"),
      run: (act, argument = null) =>
        tell("execute/sync", { script: `return (${act})(arguments[0])`, args: [argument] }),
      type: (keys) =>
        tell("actions", { actions: [{ type: "key", id: "keys", actions: strokes(keys) }] }),
    });
  } finally {
    process.kill(-driver.pid);
  }
});
