// Puts the page together. The rules are all in the game: this only carries events in, and pictures and sound out.
"use strict";

/** In a window narrower than this, the panel begins closed. */
const ROOM_FOR_PANEL = 900;

const game = new Game();

async function main() {
  const pane = new Pane();
  showPanel(innerWidth >= ROOM_FOR_PANEL && !hasFinger);
  attachKeyboard(game);
  attachMouse(game);
  attachTouch(game);
  attachFullscreen(game);
  attachStorage(game);
  attachPanel(game, pane);
  attachSharing(game, pane);
  attachDrop(game, () => {
    showPanel(true);
    view.focus();
  });

  for (const button of document.querySelectorAll("button")) {
    const command = /** @type {Command | undefined} */ (button.dataset.command);
    if (!command) continue;
    button.addEventListener("click", () => {
      game.send({ command });
      if (command !== "download") (command === "new" ? pane.text : view).focus();
    });
  }
  element("menu", HTMLElement).addEventListener("click", () => {
    view.focus();
    [true, false].forEach((isDown) => game.send({ action: { name: "menu", isDown } }));
  });

  const spoken = [element("words", HTMLElement), element("place", HTMLElement)];
  game.onReply(({ words }) => spoken.forEach((it, index) => it.textContent === words[index] || (it.textContent = words[index])));

  view.focus();
  const start = () => ({
    stored: storedFiles(),
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
    isFlat: new URLSearchParams(location.search).get("look") === "flat",
    isTouch: hasFinger,
  });
  return game.run(start, new Sound());
}

main().catch((reason) => {
  element("busy", HTMLElement).textContent = `This browser cannot run cub3d. It needs one from 2024 or later. (${reason})`;
});
