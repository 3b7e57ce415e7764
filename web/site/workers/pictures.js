// Does jobs on pictures, one at a time. The first message brings the game's module.

import init, { do_picture_job } from "../selectcolors.js";

/** @type {Promise<unknown>} */
let started;

self.onmessage = async ({ data: { module, job } }) => {
  if (module) {
    started = init({ module_or_path: module });
    return;
  }
  const answer = await started.then(() => do_picture_job(job)).catch(console.error);
  postMessage({ answer });
};
