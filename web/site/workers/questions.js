// Answers questions for the coaches, one at a time. The first message brings the solver's tables.

import init, { CoachWorker } from "../coaches.js";

/** @type {Promise<CoachWorker>} */
let worker;

self.onmessage = async ({ data: { tables, job } }) => {
  if (tables) {
    const cache = {
      load: (/** @type {string} */ name) => tables.get(name),
      keep: (/** @type {string} */ name, /** @type {Uint8Array} */ table) =>
        postMessage({ name, table }),
    };
    worker = init().then(() => new CoachWorker(cache));
    return;
  }
  const answer = await worker.then((ready) => ready.answer(job)).catch(console.error);
  postMessage({ answer });
};
