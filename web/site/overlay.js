// What is shown in place of the game: during loading, while another tab plays, and after a panic.

import { byId } from "./dom.js";

/**
 * What the site's build has written into the page.
 * @type {{ wasmBytes: number, decoders: string, firstPicture: string,
 *   words: Record<string, Record<string, string>> }}
 */
export const build = JSON.parse(byId("build").textContent ?? "");

/**
 * One of the page's own messages, in its present language.
 * @param {string} id
 */
export const word = (id) => (build.words[document.documentElement.lang] ?? build.words.en)[id];

/** @param {number} fraction */
export function showProgress(fraction) {
  byId("progress").setAttribute("value", String(fraction));
}

/**
 * Shows a thin bar above the game if `loading` takes more than a second.
 * @param {Promise<unknown>} loading
 */
export function showBarDuring(loading) {
  byId("still-loading").hidden = false;
  return loading.finally(() => (byId("still-loading").hidden = true));
}

export function hideOverlay() {
  byId("overlay").hidden = true;
  byId("game").hidden = false;
}

/**
 * Covers the game with a message, until its button is pressed.
 * @param {string} message
 * @param {string} caption
 * @returns {Promise<void>}
 */
export function showOverlay(message, caption) {
  const button = byId("overlay-button");
  byId("game").hidden = byId("progress").hidden = true;
  byId("overlay").hidden = button.hidden = false;
  byId("overlay-text").textContent = word(message);
  button.textContent = word(caption);
  return new Promise((resolve) => (button.onclick = () => resolve()));
}
