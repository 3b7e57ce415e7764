// Asks the browser not to erase the player's files, and tells the game whether it may.

import { installed } from "./environment.js";

/** @param {import("./types.js").Send} send */
export async function askToPersist(send) {
  const answer = async (/** @type {"persisted" | "persist"} */ question) =>
    navigator.storage?.[question]?.().catch(() => false);
  if (await answer("persisted")) return;
  // Safari does not erase a Home Screen copy. The game is told before `persist` is called, because
  // Firefox asks the player, who may never answer.
  send({ storage_is_temporary: !installed.matches });
  if (await answer("persist")) send({ storage_is_temporary: false });
}
