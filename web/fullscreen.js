// Fullscreen, which the game's own key and setting ask for, as well as the page's button.
"use strict";

/** @param {Game} game */
function attachFullscreen(game) {
  const report = () => game.send({ fullscreen: Boolean(document.fullscreenElement) });
  /** @param {boolean} isWanted */
  const set = async (isWanted) => {
    if (isWanted === Boolean(document.fullscreenElement)) return;
    await (isWanted ? element("stage", HTMLElement).requestFullscreen() : document.exitFullscreen());
    view.focus();
  };
  document.addEventListener("fullscreenchange", report);

  const button = element("fullscreen", HTMLElement);
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => set(true).catch(report));

  let wasWanted = false;
  game.onReply(({ wantsFullscreen }) => {
    if (wantsFullscreen !== wasWanted) set(wantsFullscreen).catch(report);
    wasWanted = wantsFullscreen;
  });
}
