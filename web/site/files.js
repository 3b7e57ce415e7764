// The player's own files: picked, photographed, dropped or pasted. None leaves the device.

import { element } from "./dom.js";
import { yields_to_picture } from "./selectcolors.js";

/** Twice the board's side. The game makes the last step itself, as it does on the desktop. */
const SHORTER_SIDE = 840;
/** Every browser can make a canvas this long. */
const LONGEST_SIDE = 16384;
/** A note of which way is up comes within this of a file's start or end. */
const EXIF_REACH = 65536;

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
      const text = clipboardData?.getData("text/plain") ?? "";
      if (clipboardData?.files.length && yields_to_picture(text)) this.#offer(clipboardData.files);
      else send({ paste: text });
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

/** Against fingerprinting, a browser may give stripes in place of what a canvas holds. */
function isCanvasHonest() {
  const pen = new OffscreenCanvas(16, 16).getContext("2d");
  pen?.fillRect(0, 0, 16, 16);
  const pixels = pen?.getImageData(0, 0, 16, 16).data;
  // Some only add a little noise, which does a photograph no harm.
  return pixels?.every((level, place) => (place % 4 === 3 ? 255 - level : level) < 8) ?? false;
}

/**
 * Browsers pass over the orientation of a WebP, and that of a PNG if it follows the pixels.
 * @param {File} file
 */
async function mayLieOnItsSide(file) {
  const [start, end] = await Promise.all([
    file.slice(0, 16).text(),
    file.slice(-EXIF_REACH).text(),
  ]);
  return (
    (start.includes("WEBP") && end.includes("EXIF")) ||
    (start.includes("PNG") && end.includes("eXIf"))
  );
}

/**
 * A photograph as a small, upright PNG. The browser decodes it, so that it never takes up the
 * game's memory, which cannot shrink. One that the browser would get wrong is given as it is.
 * @param {File} file
 * @returns {Promise<{ bytes: Uint8Array, width: number, height: number }>}
 */
export async function shrunk(file) {
  const unread = async (/** @type {Blob} */ blob) => ({
    bytes: await bytesOf(blob),
    width: 0,
    height: 0,
  });
  // Decoding a puzzle would lose its data.
  const start = file.slice(0, PUZZLE_BYTES);
  if ((await start.text()).includes(PUZZLE_MARK)) return unread(start);
  if (!isCanvasHonest() || (await mayLieOnItsSide(file))) return unread(file);
  const whole = await createImageBitmap(file).catch(() => undefined);
  if (!whole) return unread(file);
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
