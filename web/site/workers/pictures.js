// Does jobs on pictures, one at a time. The first message brings the game's module.

import { beginWith, join } from "../rest.js";
import init, { do_picture_job } from "../selectcolors.js";

/** @type {Promise<void>} */
let started;

/** @param {{ first: WebAssembly.Module, rest: WebAssembly.Module }} modules */
async function start({ first, rest }) {
  beginWith(await init({ module_or_path: first }));
  await join(rest);
}

self.onmessage = async ({ data: { modules, job } }) => {
  if (!job) {
    started = start(modules);
    return;
  }
  const answer = await started.then(() => do_picture_job(job)).catch(console.error);
  postMessage({ answer });
};
