// A touch screen: a stick to walk with, a few buttons, and a drag to look. In a menu, a finger points.
"use strict";

/** Radians for each pixel that a finger moves. */
const FINGER_TURN = 0.006;

/** A finger that moves this many pixels in a menu scrolls it by a row, and so does not tap. */
const SCROLL_STEP = 22;

/**
 * Follows each finger that comes down on an element, until it is lifted.
 * @param {HTMLElement} target
 * @param {(first: PointerEvent) => { move?: (event: PointerEvent) => void, end?: (isLifted: boolean) => void } | undefined} begin
 */
function onFinger(target, begin) {
  target.addEventListener("pointerdown", (first) => {
    const gesture = begin(first);
    if (!gesture) return;
    // Otherwise the browser would go on to make up a mouse.
    first.preventDefault();
    view.focus();
    const lifted = new AbortController();
    /** @type {(name: "pointermove" | "pointerup" | "pointercancel", act: (event: PointerEvent) => void) => void} */
    const on = (name, act) => addEventListener(name, (it) => it.pointerId === first.pointerId && act(it), lifted);
    const end = (/** @type {PointerEvent} */ { type }) => (lifted.abort(), gesture.end?.(type === "pointerup"));
    on("pointermove", (event) => gesture.move?.(event));
    on("pointerup", end);
    on("pointercancel", end);
  });
}

/** @param {Game} game */
function attachStick(game) {
  const [stick, knob] = [element("stick", HTMLElement), element("knob", HTMLElement)];
  /** @type {Record<string, boolean>} */
  const held = {};
  /** Pushes it right and down, by shares of its radius. @type {(x: number, y: number) => void} */
  const push = (x, y) => {
    const length = Math.hypot(x, y);
    const edge = Math.max(0.25, 0.4 * length);
    const actions = { "walk-forward": y < -edge, "walk-back": y > edge, "step-left": x < -edge, "step-right": x > edge, run: length > 1 };
    for (const [name, isDown] of Object.entries(actions)) {
      if (Boolean(held[name]) !== isDown) game.send({ action: { name, isDown } });
      held[name] = isDown;
    }
    knob.style.translate = [x, y].map((share) => `${(70 * share) / Math.max(1, length)}%`).join(" ");
  };
  /** @param {PointerEvent} event */
  const move = (event) => {
    const { left, top, width } = stick.getBoundingClientRect();
    push((2 * (event.clientX - left)) / width - 1, (2 * (event.clientY - top)) / width - 1);
  };
  onFinger(stick, (first) => (move(first), { move, end: () => push(0, 0) }));
}

/** @param {Game} game */
function attachTouch(game) {
  const controls = element("touch", HTMLElement);
  controls.hidden = !hasFinger;
  game.onReply(({ isCovered, isArmed }) => {
    controls.classList.toggle("is-covered", isCovered);
    controls.classList.toggle("is-armed", isArmed);
  });
  attachStick(game);

  for (const button of controls.querySelectorAll("button")) {
    const send = (/** @type {boolean} */ isDown) => game.send({ action: { name: button.dataset.action ?? "", isDown } });
    button.tabIndex = -1;
    onFinger(button, () => (send(true), { end: () => send(false) }));
  }

  /** @param {PointerEvent} last */
  const looking = (last) => ({
    move: (/** @type {PointerEvent} */ event) => {
      game.send({ look: [FINGER_TURN * (event.clientX - last.clientX), FINGER_TURN * (event.clientY - last.clientY)] });
      last = event;
    },
  });
  /** @param {PointerEvent} first */
  const pointing = (first) => {
    let [scrolled, isTap] = [0, true];
    return {
      move: (/** @type {PointerEvent} */ event) => {
        const rows = Math.trunc((event.clientY - first.clientY) / SCROLL_STEP) - scrolled;
        [scrolled, isTap] = [scrolled + rows, isTap && !rows];
        game.send({ wheel: rows });
      },
      end: (/** @type {boolean} */ isLifted) => {
        if (!isTap || !isLifted) return;
        game.send({ pointer: pixelAt(first) });
        [true, false].forEach((isDown) => game.send({ key: { name: "Click", isDown } }));
      },
    };
  };
  onFinger(view, (first) => {
    controls.hidden = first.pointerType === "mouse";
    if (!controls.hidden) return game.state?.isCovered ? pointing(first) : looking(first);
  });
}
