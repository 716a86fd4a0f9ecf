// Plays the game's samples. Each step mixes enough to last until a little after the next.
"use strict";

/** The seconds of sound that are kept waiting: the least, and the most that a slow computer is given. */
const [LEAST_LEAD, MOST_LEAD] = [0.06, 0.3];

class Sound {
  /** @type {AudioContext | undefined} */
  #device;
  /** The device's frame at which what has been sent runs out. */
  #end = 0;
  #lead = LEAST_LEAD;

  constructor() {
    // A browser stays silent until the player has done something.
    for (const gesture of ["keydown", "pointerup"]) {
      addEventListener(gesture, () => window.AudioContext && (this.#device ??= new AudioContext()).resume());
    }
  }

  /**
   * The device's rate, and how many frames it needs now.
   * @returns {Pair | null}
   */
  wanted() {
    if (this.#device?.state !== "running") return null;
    const { currentTime, sampleRate } = this.#device;
    const waiting = Math.max(0, this.#end - currentTime * sampleRate);
    return [sampleRate, Math.max(0, Math.round(this.#lead * sampleRate - waiting))];
  }

  /** @param {Float32Array | null} samples Left and right by turns. */
  play(samples) {
    if (!this.#device || !samples?.length) return;
    const { currentTime, sampleRate, destination } = this.#device;
    const buffer = new AudioBuffer({ length: samples.length / 2, numberOfChannels: 2, sampleRate });
    for (const ear of [0, 1]) {
      buffer.copyToChannel(samples.filter((_, index) => index % 2 === ear), ear);
    }
    // After a gap, more is kept waiting. That delays the sound, so it is slowly given back.
    const hasRunOut = this.#end < currentTime * sampleRate;
    this.#lead = hasRunOut && this.#end ? Math.min(MOST_LEAD, this.#lead + 0.02) : Math.max(LEAST_LEAD, this.#lead - 0.00002);
    if (hasRunOut) this.#end = Math.ceil((currentTime + 0.02) * sampleRate);
    const source = new AudioBufferSourceNode(this.#device, { buffer });
    source.connect(destination);
    source.start(this.#end / sampleRate);
    this.#end += buffer.length;
  }
}
