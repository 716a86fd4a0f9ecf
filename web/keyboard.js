// Keys, by their positions. What they type is learnt as they are pressed.
"use strict";

/** The browser's names for keys that are not letters, digits or F1 to F24, and the game's. */
const KEY_NAMES = new Map(Object.entries({
  ArrowUp: "Up", ArrowDown: "Down", ArrowLeft: "Left", ArrowRight: "Right", PageUp: "PgUp", PageDown: "PgDn",
  Home: "Home", End: "End", Insert: "Insert", Delete: "Delete", Backspace: "Backspace", Enter: "Enter", Escape: "Esc",
  Shift: "Shift", Control: "Ctrl", Alt: "Alt", " ": "Space",
}));

/** The keys with signs, and what a US keyboard has on them. */
const SIGNS = new Map(Object.entries({
  Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\", Semicolon: ";", Quote: "'",
  Backquote: "`", Comma: ",", Period: ".", Slash: "/",
}));

/**
 * What a US keyboard has at a position, if that types something.
 * @param {string} code
 */
function positionOf(code) {
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? SIGNS.get(code);
}

/** @param {KeyboardEvent} event */
function nameOf({ code, key }) {
  return KEY_NAMES.get(key) ?? positionOf(code) ?? (/^(F\d+|.)$/.test(key) ? key : undefined);
}

/**
 * Whether the browser is to have a key. Tab always is, so that the keyboard can leave the view.
 * @param {KeyboardEvent} event
 */
function isTheBrowsers(event) {
  // Ctrl strikes while the player walks, and makes the editor's shortcuts.
  const isOurs = /^Key[WASD]$/.test(event.code) || /^([szy ]|Arrow.*|Control|Shift)$/i.test(event.key);
  return event.metaKey || event.key === "F5" || (event.ctrlKey && !event.altKey && !isOurs);
}

/** @param {Game} game */
function attachKeyboard(game) {
  /** What each position types, without Shift and with it. @type {Record<string, (string | null)[]>} */
  const layout = { w: ["w", null] };
  /** @type {(code: string, typed: string, isShifted: boolean) => void} */
  const learn = (code, typed, isShifted) => {
    const [position, index] = [positionOf(code), Number(isShifted)];
    if (!position || [...typed].length !== 1 || layout[position]?.[index] === typed) return;
    (layout[position] ??= [null, null])[index] = typed;
    game.send({ layout });
  };
  // Chromium can name every key at once, which puts the right letters in the help from the start.
  const { keyboard } = /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  keyboard?.getLayoutMap().then((map) => map.forEach((typed, code) => learn(code, typed, false)), () => {});

  let isControlDown = false;
  view.addEventListener("keydown", (event) => {
    const name = nameOf(event);
    isControlDown = event.ctrlKey;
    if (!name || isTheBrowsers(event)) return;
    event.preventDefault();
    if (!event.altKey) learn(event.code, event.key.toLowerCase(), event.shiftKey);
    game.send({ key: { name, isDown: true } });
  });
  view.addEventListener("keyup", (event) => {
    const name = nameOf(event);
    isControlDown = event.ctrlKey;
    if (name) game.send({ key: { name, isDown: false } });
  });
  view.addEventListener("focus", () => game.send({ focus: true }));
  view.addEventListener("blur", () => game.send({ focus: false }));

  // No page can keep Ctrl+W from the browser, and in a fight that is a blow and a step forward.
  addEventListener("beforeunload", (event) => {
    if (isControlDown && game.state?.isArmed) event.preventDefault();
  });
}
