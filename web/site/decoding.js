// Fetches and runs the game's own picture decoders, for a file that the browser cannot read.

import { build } from "./overlay.js";

/** @typedef {{ isFetched: boolean, answer?: Uint8Array }} Decoding */

export class Decoders {
  /** @type {Map<number, Worker>} */
  #running = new Map();

  /**
   * Decodes a picture in a new worker. The promise never settles if the ticket is cancelled.
   * @param {number} ticket
   * @param {Uint8Array} file
   * @param {boolean} isPreview Whether only the small preview in the file is wanted.
   * @returns {Promise<Decoding>}
   */
  async decode(ticket, file, isPreview) {
    const worker = new Worker(new URL(`../${build.decoders}/decode.js`, import.meta.url), {
      type: "module",
    });
    this.#running.set(ticket, worker);
    worker.postMessage({ file, isPreview }, [file.buffer]);
    const decoding = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve({ isFetched: false });
    });
    this.cancel(ticket);
    return decoding;
  }

  /** @param {number} ticket */
  cancel(ticket) {
    this.#running.get(ticket)?.terminate();
    this.#running.delete(ticket);
  }
}
