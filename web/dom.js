// What every part of the page needs. Text from files only ever goes in through `textContent` or `value`.
"use strict";

/**
 * The element with an id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} _type
 * @returns {T}
 */
function element(id, _type) {
  return /** @type {T} */ (document.getElementById(id));
}

/**
 * A new element that holds some text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} textContent
 * @param {string} className
 */
function create(tag, textContent, className = "") {
  return Object.assign(document.createElement(tag), { textContent, className });
}

const view = element("view", HTMLCanvasElement);
const hasFinger = matchMedia("(pointer: coarse)").matches;

/** How long news stays, in milliseconds. */
const NEWS_TIME = 8000;
let newsTimer = 0;

/**
 * Says something about the page itself. The game has its own captions.
 * @param {string} words
 */
function tell(words) {
  const news = element("news", HTMLElement);
  news.textContent = words;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => (news.textContent = ""), NEWS_TIME);
}

/**
 * The pixel of the picture that the mouse or a finger is on.
 * @param {MouseEvent} event
 * @returns {Pair}
 */
function pixelAt(event) {
  const { left, top } = view.getBoundingClientRect();
  return [Math.floor((event.clientX - left) * devicePixelRatio), Math.floor((event.clientY - top) * devicePixelRatio)];
}

/** @param {string} base64 */
function decodeBase64(base64) {
  const characters = atob(base64);
  return new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
}
