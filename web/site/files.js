// The player's own files: picked, photographed, dropped or pasted. None leaves the device.

import { element } from "./dom.js";

/** Twice the board's side. The game makes the last step itself, as it does on the desktop. */
const SHORTER_SIDE = 840;
/** Every browser can make a canvas this long. */
const LONGEST_SIDE = 16384;
/** Enough for the game to tell what kind of file it is. */
const HEAD_BYTES = 65536;

/** It marks a puzzle that the game made. `src/work/puzzle_file` knows it too. */
const PUZZLE_MARK = "XtSelectcolors puzzle\0";
/** Enough for the game to refuse one that is too large. */
const PUZZLE_BYTES = 2_000_001;

export class Files {
  /** Only the latest is ever read. @type {File | undefined} */
  #file;
  #count = 0;
  #picker = element("input");
  #send;

  /** @param {import("./types.js").Send} send */
  constructor(send) {
    this.#send = send;
    Object.assign(this.#picker, { type: "file", hidden: true });
    document.body.append(this.#picker);
    this.#picker.onchange = () => {
      this.#offer(this.#picker.files);
      this.#picker.value = "";
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#offer(event.dataTransfer?.files);
    });
    addEventListener("paste", (event) => {
      const { clipboardData } = event;
      event.preventDefault();
      if (clipboardData?.files.length) this.#offer(clipboardData.files);
      else send({ paste: clipboardData?.getData("text/plain") ?? "" });
    });
  }

  /** @param {string} accept @param {boolean} isCamera */
  pick(accept, isCamera) {
    this.#picker.accept = accept;
    if (isCamera) this.#picker.setAttribute("capture", "environment");
    else this.#picker.removeAttribute("capture");
    this.#picker.click();
  }

  /** @param {number} number */
  file = (number) => (number === this.#count ? this.#file : undefined);

  /** @param {FileList | null | undefined} files */
  #offer(files) {
    if (!files?.length) return;
    this.#file = files[0];
    this.#send({ file: [this.#file.name, ++this.#count] });
  }
}

/** @param {Blob} blob */
export const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/**
 * A photograph as a small, upright PNG. The browser decodes it, so that it never takes up the
 * game's memory, which cannot shrink. Of one that it cannot decode, only the beginning is given.
 * @param {File} file
 * @returns {Promise<{ bytes: Uint8Array, width: number, height: number }>}
 */
export async function shrunk(file) {
  // Decoding a puzzle would lose its data.
  const start = file.slice(0, PUZZLE_BYTES);
  if ((await start.text()).includes(PUZZLE_MARK))
    return { bytes: await bytesOf(start), width: 0, height: 0 };
  const whole = await createImageBitmap(file).catch(() => undefined);
  if (!whole) return { bytes: await bytesOf(file.slice(0, HEAD_BYTES)), width: 0, height: 0 };
  const { width, height } = whole;
  const scale = Math.min(
    1,
    SHORTER_SIDE / Math.min(width, height),
    LONGEST_SIDE / Math.max(width, height),
  );
  const [resizeWidth, resizeHeight] = [width, height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const small = await createImageBitmap(whole, {
    resizeWidth,
    resizeHeight,
    resizeQuality: "high",
  });
  whole.close();
  const canvas = new OffscreenCanvas(resizeWidth, resizeHeight);
  canvas.getContext("2d")?.drawImage(small, 0, 0, resizeWidth, resizeHeight);
  return { bytes: await bytesOf(await canvas.convertToBlob()), width, height };
}

