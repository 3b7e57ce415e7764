// Plays the PC speaker's samples through Web Audio, one tune at a time.

/**
 * The output is suspended after this much silence, because an open output keeps the device awake.
 */
const REST_MS = 4000;

export class Speaker {
  #context = window.AudioContext ? new AudioContext() : undefined;
  /** @type {GainNode | undefined} */
  #voice;
  #rest = 0;

  /** Making an audio context blocks the page, so that is done while the game is being fetched. */
  constructor() {
    this.#context?.suspend().catch(() => {});
  }

  /** @param {Float32Array<ArrayBuffer>} samples @param {number} sampleRate */
  play(samples, sampleRate) {
    // A browser refuses sound before the first tap or key, and would then play it late.
    if (!this.#context || navigator.userActivation?.hasBeenActive === false) return;
    const context = this.#context;
    context.resume().catch(() => {});
    // The last tune fades in a few milliseconds, since cutting it off would click.
    this.#voice?.gain.setTargetAtTime(0, context.currentTime, 0.002);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect((this.#voice = new GainNode(context))).connect(context.destination);
    source.start();
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => context.suspend(), REST_MS + 1000 * buffer.duration);
  }
}
