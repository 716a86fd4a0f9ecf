// Where the game's files go: saves and settings to local storage, and the rest to the downloads.
"use strict";

/** The game's folder for what is stored. A file's path is its key. */
const STORED = ".cub3d/";

/** @returns {Record<string, string>} */
function storedFiles() {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([path]) => path.startsWith(STORED)));
  } catch {
    return {};
  }
}

/** @param {Game} game */
function attachStorage(game) {
  let hasWarned = false;
  /** @param {{ path: string, text: string }} file */
  const store = ({ path, text }) => {
    try {
      localStorage.setItem(path, text);
    } catch {
      if (!hasWarned) tell("This browser refuses storage, so progress and settings last only until the page is closed.");
      hasWarned = true;
    }
  };
  /** @param {{ name: string, base64: string }} file */
  const download = ({ name, base64 }) => {
    const href = URL.createObjectURL(new Blob([decodeBase64(base64)], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  game.onReply(({ written }) => {
    for (const file of written) {
      if (file.stored) store(file.stored);
      if (file.download) download(file.download);
      if (file.setAside) tell(`Your changes were about to be replaced. They are under Maps, as ${file.setAside}.`);
    }
  });

  // The game adds to what a file already has, so two tabs lose nothing of each other's.
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(STORED) && newValue !== null) game.send({ stored: { path: key, text: newValue } });
  });
  document.addEventListener("visibilitychange", () => game.send({ command: "saveProgress" }));
  addEventListener("beforeunload", (event) => {
    if (game.state?.hasChanges) event.preventDefault();
  });
}
