// Opens the built page in headless Chromium. CUB3D_PAGE, CUB3D_BINARY and CHROMIUM say where things are.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const project = (path) => join(import.meta.dirname, "../..", path);
export const PAGE = resolve(process.env.CUB3D_PAGE ?? project("target/cub3d.html"));
export const ADDRESS = pathToFileURL(PAGE).href;

/** Runs the native program. */
export function native(args, cwd = project("")) {
  return spawnSync(resolve(process.env.CUB3D_BINARY ?? project("target/release/cub3d")), args, { cwd, encoding: "utf8" });
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/** Waits until the game has taken all that has happened so far, and drawn it. */
export function settle(page, frames = 3) {
  return page.evaluate((frames) => new Promise((done) => game.onReply(() => --frames === 0 && done())), frames);
}

/** Opens the page in a context, and waits for its first frame. */
export async function visit(context, suffix = "", address = ADDRESS) {
  const page = await context.newPage();
  await page.goto(address + suffix);
  await page.locator("#name").filter({ hasText: /./ }).waitFor({ state: "attached" });
  await settle(page);
  return page;
}

/** Drops files or folders from the disk on the page, as a file manager would. */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  await page.evaluate(() => {
    const open = game.open;
    window.opened = new Promise((done) => (game.open = (files) => done((game.open = open).call(game, files))));
  });
  for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await page.evaluate(() => window.opened);
  await settle(page);
}

/** Holds a key until some words appear in an element. */
export async function holdUntil(page, key, selector, words) {
  await page.keyboard.down(key);
  await shows(page, selector, words);
  await page.keyboard.up(key);
}

/** Waits for some words in an element. */
export function shows(page, selector, words) {
  return page.locator(selector).filter({ hasText: words }).first().waitFor({ state: "attached" });
}

/** Presses keys one by one, with a frame between them. */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

/** The name and bytes of the file that an action downloads. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}

const scratch = mkdtempSync(join(tmpdir(), "cub3d-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** A new folder with these files in it. */
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, "test-"));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

let browser;

/** A test in a profile of its own. It fails if the page throws, or asks the network for anything. */
export function pageTest(name, options, body) {
  test(name, { timeout: 60_000 }, async () => {
    const context = await (browser ??= await launch()).newContext({ viewport: { width: 1280, height: 720 }, ...options });
    context.setDefaultTimeout(15_000);
    const troubles = [];
    context.on("weberror", (it) => troubles.push(it.error().message));
    context.on("console", (it) => it.type() === "error" && troubles.push(it.text()));
    context.on("request", (it) => it.isNavigationRequest() || it.url().startsWith("blob:") || troubles.push(it.url()));
    try {
      await body(context);
    } finally {
      await context.close();
    }
    assert.deepEqual(troubles, []);
  });
}

export const closeBrowser = () => browser?.close();
