// Shares a text or a file outside the page, and tells the game what really happened.

import { element } from "./dom.js";
import { touch } from "./environment.js";

/** @typedef {import("./types.js").ShareOutcome} ShareOutcome */

/** @param {unknown} error */
const isCancellation = (error) => error instanceof Error && error.name === "AbortError";

/**
 * Offers a phone's share sheet.
 * @param {ShareData} data
 * @returns {Promise<"sent" | "cancelled" | "refused">}
 */
async function offerSheet(data) {
  if (!touch.matches || !navigator.share || navigator.canShare?.(data) === false) return "refused";
  try {
    await navigator.share(data);
    return "sent";
  } catch (error) {
    return isCancellation(error) ? "cancelled" : "refused";
  }
}

/**
 * Offers a computer's Save dialog.
 * @param {File} file
 * @returns {Promise<{ saved: string } | "cancelled" | "refused">}
 */
async function offerSaveDialog(file) {
  if (!window.showSaveFilePicker) return "refused";
  try {
    const place = await window.showSaveFilePicker({ suggestedName: file.name });
    const writer = await place.createWritable();
    await writer.write(file);
    await writer.close();
    return { saved: place.name };
  } catch (error) {
    return isCancellation(error) ? "cancelled" : "refused";
  }
}

/**
 * Returns whether the clipboard has taken the text.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} text
 * @returns {Promise<ShareOutcome | undefined>} Nothing, if the player thought better of it.
 */
export async function shareText(text) {
  // Copying and sharing start together, because each needs the player's gesture.
  const [isCopied, sheet] = await Promise.all([copyText(text), offerSheet({ text })]);
  if (sheet === "sent") return "sent";
  if (isCopied) return "copied";
  return sheet === "cancelled" ? undefined : { refused: text };
}

/**
 * Gives the player a file. An export, or a picture with a message, goes through the share sheet or
 * the Save dialog if possible, because a browser never says whether a download worked. A screenshot
 * is simply downloaded.
 * @param {string} name @param {Uint8Array<ArrayBuffer>} bytes @param {string | undefined} text
 * @returns {Promise<ShareOutcome | undefined>}
 */
export async function giveFile(name, bytes, text) {
  const isPicture = name.endsWith(".png");
  // Given the type of a ZIP file, Safari would unpack the download.
  const otherType = name.endsWith(".csv") ? "text/csv" : "application/octet-stream";
  const type = isPicture ? "image/png" : otherType;
  const file = new File([bytes], name, { type });
  if (!isPicture || text !== undefined) {
    const offer =
      touch.matches || isPicture ? offerSheet({ files: [file], text }) : offerSaveDialog(file);
    const outcome = await offer;
    if (outcome !== "refused") return outcome === "cancelled" ? undefined : outcome;
  }
  const link = Object.assign(element("a"), { download: name, href: URL.createObjectURL(file) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
  return { downloading: [name, text !== undefined] };
}
