// The player's own files: picked, photographed, dropped or pasted. None leaves the device.

import { element } from "./dom.js";
import { yields_to_picture } from "./selectcolors.js";

/** The side of the game's large copy, which is three times the board's, for the closest crop. */
const SHORTER_SIDE = 1260;
/** Every browser can make a canvas this long. */
const LONGEST_SIDE = 16384;
/** How many bytes at the end of a file are searched for EXIF data, which says which way is up. */
const EXIF_SEARCH_BYTES = 65536;

/**
 * Marks a puzzle sent by an earlier release. `src/work/puzzle_file/chunk` looks for the same text.
 */
const PUZZLE_MARK = "XtSelectcolors puzzle\0";
/**
 * One byte more than the game accepts for such a puzzle, so that the game can refuse a larger file.
 */
const PUZZLE_BYTES = 2_000_001;

export class Files {
  /**
   * The latest file that the player gave. Earlier files are never read.
   * @type {File | undefined}
   */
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

/**
 * Whether a canvas returns what was drawn. To stop fingerprinting, a browser may return stripes.
 */
function canReadCanvas() {
  const pen = new OffscreenCanvas(16, 16).getContext("2d");
  pen?.fillRect(0, 0, 16, 16);
  const pixels = pen?.getImageData(0, 0, 16, 16).data;
  // Some browsers only add a little noise, which does a photograph no harm.
  return pixels?.every((level, place) => (place % 4 === 3 ? 255 - level : level) < 8) ?? false;
}

/**
 * Whether the browser may show this picture on its side. Browsers ignore a WebP's orientation, and
 * a PNG's orientation if that comes after the pixels.
 * @param {File} file
 */
async function mayIgnoreOrientation(file) {
  const [start, end] = await Promise.all([
    file.slice(0, 16).text(),
    file.slice(-EXIF_SEARCH_BYTES).text(),
  ]);
  return (
    (start.includes("WEBP") && end.includes("EXIF")) ||
    (start.includes("PNG") && end.includes("eXIf"))
  );
}

/**
 * Turns a photograph into a small, upright PNG. The browser decodes the photograph, because the
 * game's memory can never shrink again. A file that the browser would get wrong is returned
 * unchanged, with a size of 0.
 * @param {File} file
 * @returns {Promise<{ bytes: Uint8Array, width: number, height: number }>}
 */
export async function shrunk(file) {
  const unread = async (/** @type {Blob} */ blob) => ({
    bytes: await bytesOf(blob),
    width: 0,
    height: 0,
  });
  // Decoding an earlier release's puzzle would lose the text chunk that holds its deal.
  const start = file.slice(0, PUZZLE_BYTES);
  if ((await start.text()).includes(PUZZLE_MARK)) return unread(start);
  if (!canReadCanvas() || (await mayIgnoreOrientation(file))) return unread(file);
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
