// A line over the game that offers a reload, since a Home Screen copy has no button for one.

import { byId } from "./dom.js";
import { word } from "./overlay.js";

/** The messages that call for a reload now. @type {Set<string>} */
const reasons = new Set();
/**
 * The reasons that the player has answered with Later.
 * @type {Set<string>}
 */
const dismissed = new Set();

/**
 * @param {string} reason One of the page's own messages.
 * @param {boolean} applies
 */
export function setReloadReason(reason, applies) {
  if (applies === reasons.has(reason)) return;
  if (applies) reasons.add(reason);
  else reasons.delete(reason);
  dismissed.delete(reason);
  show();
}

function show() {
  const reason = [...reasons].find((reason) => !dismissed.has(reason));
  byId("reload-offer").hidden = !reason;
  if (!reason) return;
  byId("reload-reason").textContent = word(reason);
  Object.assign(byId("reload-now"), {
    textContent: word("reload"),
    onclick: () => location.reload(),
  });
  Object.assign(byId("reload-later"), {
    textContent: word("later"),
    onclick: () => {
      dismissed.add(reason);
      show();
    },
  });
}
