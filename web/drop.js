// Files and folders that are dropped on the page, or chosen.
"use strict";

/** As on the command line, a folder is not searched without end. */
const MAX_FILES = 100_000;

/** A dropped file or folder, in either of the two forms that browsers have. @typedef {FileSystemEntry | FileSystemHandle} Entry */

/**
 * @param {Entry} entry
 * @returns {Promise<File | Entry[]>} The file, or what is in the folder.
 */
async function contentsOf(entry) {
  if ("kind" in entry) {
    const handle = /** @type {FileSystemFileHandle | FileSystemDirectoryHandle} */ (entry);
    return handle.kind === "file" ? handle.getFile() : Array.fromAsync(handle.values());
  }
  if (entry.isFile) return new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const nextBatch = () => new Promise((...ends) => reader.readEntries(...ends));
  const entries = [];
  for (let batch; (batch = await nextBatch()).length; ) entries.push(...batch);
  return entries;
}

/**
 * Adds the files at or below an entry to those found.
 * @param {Entry} entry
 * @param {string} path
 * @param {[string, Blob][]} found
 */
async function gather(entry, path, found) {
  if (found.length >= MAX_FILES) return;
  const contents = await contentsOf(entry);
  if (contents instanceof File) return void found.push([path, contents]);
  // What cannot be read is left out, and is named as missing if a map wants it.
  const visible = contents.filter(({ name }) => !name.startsWith("."));
  await Promise.allSettled(visible.map((it) => gather(it, `${path}/${it.name}`, found)));
}

/**
 * The same for one of the things that were dropped.
 * @param {DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> }} item
 * @param {[string, Blob][]} found
 */
async function gatherItem(item, found) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!entry?.isDirectory) return void (file && found.push([file.name, file]));
  // Every browser gives an entry, but Chromium cannot open one in a page that is itself a file.
  const handle = location.protocol === "file:" && (await item.getAsFileSystemHandle?.());
  await gather(handle || entry, entry.name, found);
}

/**
 * @param {Game} game
 * @param {() => void} onOpen
 */
function attachDrop(game, onOpen) {
  /** @param {[string, Blob][]} files */
  const open = (files) => {
    if (files.length >= MAX_FILES) tell(`Only the first ${MAX_FILES.toLocaleString("en")} files are used.`);
    game.open(files.slice(0, MAX_FILES));
    onOpen();
  };

  for (const kind of ["files", "folder"]) {
    const input = element(kind, HTMLInputElement);
    element(`choose-${kind}`, HTMLElement).addEventListener("click", () => input.click());
    input.addEventListener("change", () => {
      /** @type {[string, Blob][]} */
      const files = [...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);
      open(files.filter(([path]) => !path.includes("/.")));
      input.value = "";
    });
  }

  const sign = element("drop", HTMLElement);
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (hasFiles(event)) event.preventDefault();
    sign.hidden = !hasFiles(event);
  });
  addEventListener("dragleave", () => (sign.hidden = true));
  addEventListener("drop", async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    sign.hidden = true;
    /** @type {[string, Blob][]} */
    const found = [];
    const outcomes = await Promise.allSettled([...(event.dataTransfer?.items ?? [])].map((it) => gatherItem(it, found)));
    if (outcomes.every((it) => it.status === "fulfilled")) open(found);
    else tell("This browser will not read that folder when it is dropped. Choose it with “Open a folder”.");
  });
}
