// Runs the game, away from the page: a large map then holds up neither typing nor scrolling. A worker
// may also wait for a file, which lets the readers ask for one when they find that they need it.
"use strict";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} mailbox
 * @property {() => void} start
 * @property {() => number} step
 */

/** @type {WebAssembly.Module} */
let program;
/** @type {Exports} */
let game;
/** @type {OffscreenCanvasRenderingContext2D} */
let context;
/** @type {Blob[]} */
let dropped = [];

/** @param {NonNullable<Job["setup"]>} setup */
async function prepare(setup) {
  const characters = atob(setup.program);
  const packed = new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  program = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  context = /** @type {OffscreenCanvasRenderingContext2D} */ (setup.canvas.getContext("2d", { alpha: false }));
}

/** @param {Start} start */
async function begin(start) {
  /** @type {WebAssembly.Imports} */
  const imports = {};
  // The zip crate brings a few imports of its own, for encrypting, which the game never does.
  for (const { module, name } of WebAssembly.Module.imports(program)) {
    (imports[module] ??= {})[name] = name === "read_dropped" ? readDropped : () => reportError(name);
  }
  const instance = await WebAssembly.instantiate(program, imports);
  game = /** @type {Exports} */ (instance.exports);
  post(start);
  game.start();
}

/**
 * Some of the game's memory. Addresses arrive as signed numbers, so those above 2 GiB look negative.
 * @param {number} address
 * @param {number} length
 */
function bytesAt(address, length) {
  return new Uint8Array(game.memory.buffer, address >>> 0, length);
}

/**
 * @param {number} id
 * @param {number} address
 * @param {number} length
 */
function readDropped(id, address, length) {
  try {
    bytesAt(address, length).set(new Uint8Array(new FileReaderSync().readAsArrayBuffer(dropped[id])));
    return true;
  } catch {
    // A browser refuses a file that has changed since it was chosen.
    return false;
  }
}

/** @param {Start | Step} letter */
function post(letter) {
  const bytes = new TextEncoder().encode(JSON.stringify(letter));
  bytesAt(game.mailbox(bytes.length), bytes.length).set(bytes);
}

/**
 * @param {Step} step
 * @returns {Reply}
 */
function advance(step) {
  post(step);
  const length = game.step();
  return JSON.parse(new TextDecoder().decode(bytesAt(game.mailbox(length), length)));
}

/** @param {NonNullable<Reply["picture"]>} picture */
function show([address, [width, height]]) {
  if (context.canvas.width !== width || context.canvas.height !== height) {
    Object.assign(context.canvas, { width, height });
  }
  const pixels = new Uint8ClampedArray(game.memory.buffer, address, 4 * width * height);
  context.putImageData(new ImageData(pixels, width, height), 0, 0);
}

/**
 * @param {Job} job
 * @returns {Promise<Outcome>}
 */
async function work({ setup, start, blobs, step }) {
  dropped = blobs.length ? dropped.concat(blobs) : dropped;
  if (setup) await prepare(setup);
  if (start) await begin(start);
  const reply = advance(step);
  if (reply.picture) show(reply.picture);
  if (!reply.samples || !step.sound) return { reply, samples: null };
  return { reply, samples: new Float32Array(game.memory.buffer, reply.samples, 2 * step.sound[1]).slice() };
}

onmessage = (event) => work(event.data).then(postMessage, (error) => postMessage({ failure: String(error) }));
