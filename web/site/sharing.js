// Takes a card or a file out of the page, and tells the game what really became of it.

import { element } from "./dom.js";
import { touch } from "./environment.js";

/** @typedef {import("./types.js").ShareOutcome} ShareOutcome */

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
    return error instanceof Error && error.name === "AbortError" ? "cancelled" : "refused";
  }
}

/**
 * @param {string} text
 * @returns {Promise<ShareOutcome | undefined>} Nothing, if the player thought better of it.
 */
export async function shareText(text) {
  // Both are begun at once, since each needs the player's gesture.
  const copy = async () => navigator.clipboard.writeText(text);
  const copying = copy().then(
    () => true,
    () => false,
  );
  const [isCopied, sheet] = await Promise.all([copying, offerSheet({ text })]);
  if (sheet === "sent") return "sent";
  if (isCopied) return "copied";
  return sheet === "cancelled" ? undefined : { refused: text };
}

/**
 * With a message, a phone offers to send the file. Otherwise it is downloaded.
 * @param {string} name @param {Uint8Array<ArrayBuffer>} bytes @param {string | undefined} text
 * @returns {Promise<ShareOutcome | undefined>}
 */
export async function handOver(name, bytes, text) {
  const file = new File([bytes], name, {
    type: name.endsWith(".png") ? "image/png" : "application/zip",
  });
  const sheet = text === undefined ? "refused" : await offerSheet({ files: [file], text });
  if (sheet !== "refused") return sheet === "sent" ? "sent" : undefined;
  const link = Object.assign(element("a"), { download: name, href: URL.createObjectURL(file) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
  return { saved: [name, text !== undefined] };
}
