// Keys, by their positions. What they type is learnt as they are pressed.
"use strict";

/** The browser's names for keys that are not letters, digits or F1 to F24, and the game's. Tab is left out, so that the keyboard can leave the view. */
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
 * Whether the browser is to have a key.
 * @param {KeyboardEvent} event
 * @param {boolean} isArmed Ctrl then strikes, whatever else is pressed. Otherwise it makes the editor's undo and redo.
 */
function isTheBrowsers(event, isArmed) {
  const isOurs = isArmed || /^([zy]|Control|Shift)$/i.test(event.key);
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

  /** The name that each key had when it went down. Shift may change it meanwhile. @type {Map<string, string>} */
  const held = new Map();
  /** @param {string} code */
  const release = (code) => {
    const name = held.get(code);
    if (name) game.send({ key: { name, isDown: false } });
    held.delete(code);
  };
  view.addEventListener("keydown", (event) => {
    // macOS never tells of a key that comes up while Cmd is down.
    if (event.metaKey) held.forEach((_, code) => release(code));
    const name = held.get(event.code) ?? nameOf(event);
    if (!name || isTheBrowsers(event, Boolean(game.state?.isArmed))) return;
    event.preventDefault();
    if (!event.altKey) learn(event.code, event.key.toLowerCase(), event.shiftKey);
    held.set(event.code, name);
    game.send({ key: { name, isDown: true } });
  });
  view.addEventListener("keyup", ({ code }) => release(code));
  view.addEventListener("focus", () => game.send({ focus: true }));
  view.addEventListener("blur", () => {
    held.clear();
    game.send({ focus: false });
  });

  // No page can keep Ctrl+W from the browser, and in a fight that is a blow and a step forward.
  addEventListener("beforeunload", (event) => {
    if ([...held.values()].includes("Ctrl") && game.state?.isArmed) event.preventDefault();
  });
}
