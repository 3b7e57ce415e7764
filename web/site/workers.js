// Runs the game's jobs in workers: one for the coaches and one for pictures.

/** @typedef {(ticket: number, answer?: Uint8Array) => void} OnAnswer */

/** @typedef {() => Promise<{ first: WebAssembly.Module, rest: WebAssembly.Module }>} Modules */

export class WorkerQueue {
  /**
   * The jobs that are not yet answered. The first job is running.
   * @type {{ ticket: number, job: Uint8Array }[]}
   */
  #queue = [];
  /** @type {Worker | undefined} */
  #worker;
  /** The solver's tables, so that a new worker need not build them again. @type {Map<string, Uint8Array>} */
  #tables = new Map();
  /** Settles once the worker has been sent what it needs to begin. @type {Promise<void> | undefined} */
  #prepared;
  #script;
  #modules;
  #onAnswer;

  /**
   * @param {string} script The worker's file in `workers/`.
   * @param {Modules | undefined} modules The game's module. With none, the worker fetches its own.
   * @param {OnAnswer} onAnswer
   */
  constructor(script, modules, onAnswer) {
    this.#script = script;
    this.#modules = modules;
    this.#onAnswer = onAnswer;
  }

  /** @param {number} ticket @param {Uint8Array} job */
  add(ticket, job) {
    if (this.#queue.push({ ticket, job }) === 1) this.#startNext();
  }

  /**
   * With no shared memory, the only way to stop a search is to end its worker.
   * @param {number} ticket
   */
  cancel(ticket) {
    const isRunning = this.#queue[0]?.ticket === ticket;
    this.#queue = this.#queue.filter((waiting) => waiting.ticket !== ticket);
    if (!isRunning) return;
    this.#end();
    this.#startNext();
  }

  #startNext() {
    const [next] = this.#queue;
    if (!next) return;
    const worker = (this.#worker ??= this.#start());
    // The job may be cancelled, and its worker ended, before that worker is ready.
    this.#prepared?.then(() => worker === this.#worker && worker.postMessage({ job: next.job }));
  }

  #start() {
    const worker = new Worker(new URL(`workers/${this.#script}`, import.meta.url), {
      type: "module",
    });
    // With no modules, the worker's first job fails, and the next job tries with a new worker.
    const modules = Promise.resolve(this.#modules?.()).catch(console.error);
    this.#prepared = modules.then((modules) =>
      worker.postMessage({ modules, tables: this.#tables }),
    );
    worker.onmessage = ({ data }) =>
      data.table ? this.#tables.set(data.name, data.table) : this.#finish(data.answer);
    worker.onerror = () => this.#finish(undefined);
    return worker;
  }

  /** @param {Uint8Array | undefined} answer None if the worker has broken down. */
  #finish(answer) {
    const done = this.#queue.shift();
    if (!answer) this.#end();
    this.#startNext();
    if (done) this.#onAnswer(done.ticket, answer);
  }

  #end() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
