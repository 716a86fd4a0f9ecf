// The mouse, and the lock on its pointer.
"use strict";

const BUTTONS = ["Click", "MiddleClick", "RightClick"];

/** How far one notch of a wheel scrolls, in pixels, lines or pages. */
const NOTCH = [100, 3, 1];

/** After Esc, Chromium refuses to lock the pointer for about this many milliseconds. */
const COOLING_OFF = 1400;

/** @param {Game} game */
function attachMouse(game) {
  const isLocked = () => document.pointerLockElement === view;
  /** Whether the browser has been asked for the lock, and not to give it up. */
  let hasAsked = false;
  let escapedAt = -Infinity;

  /** @type {(event: MouseEvent, isDown: boolean) => void} */
  const press = ({ button }, isDown) => {
    if (BUTTONS[button]) game.send({ key: { name: BUTTONS[button], isDown } });
  };
  view.addEventListener("mousedown", (event) => {
    event.preventDefault();
    view.focus();
    if (!isLocked()) game.send({ pointer: pixelAt(event) });
    press(event, true);
  });
  // A drag may end anywhere.
  addEventListener("mouseup", (event) => press(event, false));
  addEventListener("mousemove", (event) => {
    // A pointer that is given back says where it is, which must not select a row of the menu.
    if (!event.movementX && !event.movementY) return;
    if (isLocked()) game.send({ motion: [event.movementX, event.movementY] });
    else if (event.target === view || (event.buttons && document.activeElement === view)) game.send({ pointer: pixelAt(event) });
  });
  view.addEventListener("mouseleave", () => isLocked() || game.send("pointerLeft"));
  view.addEventListener("contextmenu", (event) => event.preventDefault());
  view.addEventListener("wheel", (event) => {
    event.preventDefault();
    game.send({ wheel: -event.deltaY / NOTCH[event.deltaMode] });
  }, { passive: false });

  // The step that is under way knows nothing of a lock that has just been lost, so its wish is ignored.
  let isStale = false;
  /** @param {Message} message */
  const lose = (message) => {
    if (!hasAsked) return;
    [hasAsked, isStale] = [false, true];
    game.send(message);
  };
  document.addEventListener("pointerlockerror", () => lose("lockRefused"));
  document.addEventListener("pointerlockchange", () => {
    if (isLocked()) return void (hasAsked || document.exitPointerLock());
    if (hasAsked) escapedAt = performance.now();
    lose("unlocked");
  });
  game.onReply(({ wantsLock }) => {
    if (isStale || wantsLock === hasAsked) return void (isStale = false);
    if (wantsLock && performance.now() < escapedAt + COOLING_OFF) return;
    hasAsked = wantsLock;
    // A refusal is also an event, which is handled above.
    if (wantsLock) view.requestPointerLock?.()?.catch(() => {});
    else document.exitPointerLock?.();
  });
}
