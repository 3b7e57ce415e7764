// Opening a photograph that only the game's own decoders can read. PHOTO names the file.

import fs from "node:fs";

import { UPRIGHT } from "../player.js";
import { settled } from "./timing.js";

/** Notes when a preview is first shown, and when the dialog has gone. It runs in the page. */
function watchOpening() {
  let start, firstLook, hasDialog;
  addEventListener("change", ({ timeStamp }) => (start = timeStamp), true);
  window.opened = new Promise((resolve) => {
    const look = () => {
      const time = performance.now() - start;
      if (document.querySelector(".first-look")) firstLook ??= time;
      if (document.querySelector(".notice .meter")) hasDialog = true;
      else if (hasDialog) resolve({ "ms to a picture": firstLook ?? time, "ms in all": time });
    };
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });
}

const opening = (file) => ({
  name: "photographs: opening a HEIC file",
  device: UPRIGHT,
  async take(open) {
    const { page } = await settled(open, "#game=slide&size=4&seed=1");
    await page.evaluate(watchOpening);
    const buffer = fs.readFileSync(file);
    await page.setInputFiles("input[type=file]", {
      name: "a.heic",
      mimeType: "image/heic",
      buffer,
    });
    return page.evaluate(() => window.opened);
  },
});

export const photographs = process.env.PHOTO ? [opening(process.env.PHOTO)] : [];
