// Runs the compiled game in Node.js, for the build's own needs.

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

/**
 * @param {string} parts The folder of the compiled parts.
 * @param {string} module The name of a module in it that has all of the game.
 */
export async function loadGame(parts, module) {
  const game = await import(pathToFileURL(path.resolve(parts, "selectcolors.js")).href);
  const exports = game.initSync({ module: fs.readFileSync(path.join(parts, module)) });
  return { game, exports };
}
