// The page's end of the game. One step is with the worker at a time, and messages wait for the next.
"use strict";

/** A step that takes more milliseconds than this is said to be reading a map. */
const PATIENCE = 500;

/** The screen's frames do not come exactly on time. Without this slack, a frame cap would skip too many. */
const SLACK = 3;

class Game {
  /** @type {Message[]} */
  #messages = [];
  /** @type {Blob[]} */
  #blobs = [];
  #blobCount = 0;
  /** @type {((reply: Reply) => void)[]} */
  #listeners = [];
  /** @type {Pair} */
  #size = [1, 1];
  #worker = new Worker(URL.createObjectURL(new Blob([element("worker", HTMLScriptElement).text])));
  /** The last reply, unless the game has yet to begin. @type {Reply | null} */
  state = null;

  constructor() {
    new ResizeObserver(([entry]) => {
      // The exact count avoids a blur, but Safari has none, and a browser that imitates a screen leaves it unscaled.
      const exact = entry.devicePixelContentBoxSize?.[0];
      /** @type {(pixels: number | undefined, length: number) => number} */
      const side = (pixels, length) => (pixels && Math.abs(pixels - length) < 1 ? pixels : Math.round(length));
      const { width, height } = entry.contentRect;
      this.#size = [side(exact?.inlineSize, width * devicePixelRatio), side(exact?.blockSize, height * devicePixelRatio)];
    }).observe(view, "devicePixelContentBoxSize" in ResizeObserverEntry.prototype ? { box: "device-pixel-content-box" } : {});
  }

  /** @param {Message} message */
  send(message) {
    // Only the newest text is worth reading.
    const isText = (/** @type {Message | undefined} */ it) => typeof it === "object" && "typed" in it;
    if (isText(message) && isText(this.#messages.at(-1))) this.#messages.pop();
    this.#messages.push(message);
  }

  /** @param {[path: string, contents: Blob][]} files */
  open(files) {
    if (!files.length) return tell("There are no files in that.");
    this.#blobs = this.#blobs.concat(files.map(([, blob]) => blob));
    this.send({ files: files.map(([path, blob]) => ({ path, id: this.#blobCount++, length: blob.size })) });
  }

  /** @param {(reply: Reply) => void} listener */
  onReply(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Plays until the page is closed. Should the game fail, it begins again.
   * @param {() => Start} start
   * @param {Sound} sound
   */
  async run(start, sound) {
    const busy = element("busy", HTMLElement);
    /** @type {Job["setup"]} */
    let setup = { program: element("program", HTMLScriptElement).text, canvas: view.transferControlToOffscreen() };
    for (let before = 0; ; setup = undefined) {
      const now = await this.#nextFrame(before);
      const [messages, isFirst] = [this.#messages.splice(0), !this.state];
      const seconds = isFirst ? 0 : (now - before) / 1000;
      const step = { messages, seconds, size: this.#size, density: devicePixelRatio, sound: sound.wanted() };
      const waiting = setTimeout(() => (busy.textContent ||= "Reading…"), PATIENCE);
      const outcome = await this.#ask({ setup, start: isFirst ? start() : undefined, step });
      clearTimeout(waiting);
      [busy.textContent, before] = ["", now];
      if ("reply" in outcome) {
        this.state = outcome.reply;
        sound.play(outcome.samples);
        this.#listeners.forEach((listener) => listener(outcome.reply));
      } else if (isFirst) {
        throw outcome.failure;
      } else {
        dispatchEvent(new Event("restart"));
        this.state = null;
        tell(`The game stopped, perhaps for want of memory, and has begun again without your files. What you were typing is still in the pane. (${outcome.failure})`);
      }
    }
  }

  /**
   * Waits until a frame is due, and gives its time.
   * @param {number} before When the last one was.
   * @returns {Promise<number>}
   */
  async #nextFrame(before) {
    const now = await new Promise((resolve) => {
      // A page that is hidden is given no more frames, but needs one to save.
      const hide = () => resolve(performance.now());
      document.addEventListener("visibilitychange", hide, { once: true });
      requestAnimationFrame((time) => {
        document.removeEventListener("visibilitychange", hide);
        resolve(Math.max(time, before));
      });
    });
    const period = this.state?.frameCap && !document.hidden ? 1000 / this.state.frameCap : 0;
    return now - before + SLACK < period ? this.#nextFrame(before) : now;
  }

  /**
   * @param {Omit<Job, "blobs">} job
   * @returns {Promise<Outcome>}
   */
  #ask(job) {
    return new Promise((resolve) => {
      this.#worker.onmessage = (event) => resolve(event.data);
      this.#worker.onerror = (event) => resolve({ failure: event.message });
      this.#worker.postMessage({ ...job, blobs: this.#blobs.splice(0) }, job.setup ? [job.setup.canvas] : []);
    });
  }
}
