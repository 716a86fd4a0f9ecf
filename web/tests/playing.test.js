// The game in the page: its picture, its input, its sound and what it keeps.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { PAGE, closeBrowser, downloaded, drop, folderOf, holdUntil, native, pageTest, press, project, settle, shows, visit } from "./support.js";

after(closeBrowser);

const pictureSize = (page) => page.evaluate(() => [view.width, view.height]);
const isLocked = (page, wanted) => page.waitForFunction((wanted) => Boolean(document.pointerLockElement) === wanted, wanted);

/** Opens the settings, turns the field of view up from 72 degrees, and leaves them open. */
async function widenTheView(page) {
  await press(page, "p", "End", "ArrowUp", "Enter", "ArrowDown", "ArrowDown", "ArrowRight");
  await shows(page, "#words", "80°");
}

test("the page is under 8 MB", () => assert.ok(statSync(PAGE).size < 8_000_000, `${statSync(PAGE).size} bytes`));

pageTest("it opens on Engel, which can be walked", {}, async (context) => {
  const page = await visit(context);
  assert.equal(await page.title(), "Engel.cub - cub3d");
  await shows(page, "#place", /line 11:9.*N 270°/);
  await holdUntil(page, "w", "#place", "line 10:9");
  await holdUntil(page, "a", "#place", "line 10:2");
});

pageTest("it runs from a static host, and asks it for nothing more", {}, async (context) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("content-type", "text/html").end(readFileSync(PAGE));
  });
  await new Promise((done) => server.unref().listen(0, "127.0.0.1", done));
  const page = await visit(context, "", `http://127.0.0.1:${server.address().port}/play.html`);
  await holdUntil(page, "w", "#place", "line 10:9");
  await drop(page, project("maps/dungeons"));
  await shows(page, "#name", "dungeons.dat");
  assert.deepEqual(asked, ["/play.html"]);
});

pageTest("a flat frame equals the native one", {}, async (context) => {
  const page = await visit(context, "?look=flat");
  const size = (await pictureSize(page)).join("x");
  const path = join(folderOf({}), "native.png");
  assert.equal(native(["render", "--look", "flat", "--hud", "--size", size, "-o", path]).status, 0);
  await page.waitForFunction(() => game.state.words[0] === "");
  await settle(page);
  const differing = await page.evaluate(async (bytes) => {
    const [own, expected] = [view, await createImageBitmap(new Blob([new Uint8Array(bytes)]))].map((picture) => {
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      return new Uint32Array(context.getImageData(0, 0, picture.width, picture.height).data.buffer);
    });
    return expected.filter((pixel, index) => pixel !== own[index]).length;
  }, [...readFileSync(path)]);
  assert.equal(differing, 0);
});

pageTest("the picture follows the window's size and pixel density", { deviceScaleFactor: 2 }, async (context) => {
  const page = await visit(context);
  for (const viewport of [{ width: 1000, height: 500 }, { width: 720, height: 600 }]) {
    await page.setViewportSize(viewport);
    await settle(page, 6);
    const { width, height } = await page.locator("#view").boundingBox();
    assert.deepEqual(await pictureSize(page), [Math.round(2 * width), Math.round(2 * height)]);
  }
});

pageTest("a click locks the pointer, which turns the view, and a menu frees it", {}, async (context) => {
  const page = await visit(context);
  await page.mouse.click(300, 300);
  await isLocked(page, true);
  await settle(page);
  const before = Number(/(\d+)°/.exec(await page.textContent("#place"))[1]);
  await page.evaluate(() => dispatchEvent(new MouseEvent("mousemove", { movementX: 218 })));
  await shows(page, "#place", `${(before + 30) % 360}°`);
  await press(page, "p");
  await isLocked(page, false);
  await press(page, "p");
  await isLocked(page, true);
  await page.evaluate(() => document.exitPointerLock());
  await page.waitForFunction(() => !game.state.wantsLock);
});

pageTest("Esc opens the menu, which has no way to quit", {}, async (context) => {
  const page = await visit(context);
  await press(page, "Escape");
  assert.match(await page.textContent("#words"), /Paused.*Campaign.*Keys/s);
  assert.doesNotMatch(await page.textContent("#words"), /Quit/);
});

pageTest("fullscreen comes by the key and by the button", {}, async (context) => {
  const page = await visit(context);
  const isFull = (wanted) => page.waitForFunction((it) => Boolean(document.fullscreenElement) === it && game.state.wantsFullscreen === it, wanted);
  await page.click("#fullscreen");
  await isFull(true);
  await press(page, "Alt+Enter");
  await isFull(false);
  await press(page, "Alt+Enter");
  await isFull(true);
});

pageTest("the campaign is played with sound, and losing the pointer pauses a fight", {}, async (context) => {
  await context.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (time) {
      window.peak = Math.max(window.peak ?? 0, ...this.buffer.getChannelData(1));
      start.call(this, time);
    };
  });
  const page = await visit(context);
  await page.click("text=Campaign");
  await settle(page);
  await press(page, "Enter");
  await shows(page, "#name", "1-Gatehouse.cub");
  assert.ok(await page.locator("#panel").isHidden());
  await page.mouse.click(300, 300);
  await isLocked(page, true);
  await page.waitForFunction(() => window.peak > 0);
  await page.evaluate(() => (window.peak = 0));
  await press(page, "x");
  await page.waitForFunction(() => window.peak > 0.05);
  await page.evaluate(() => document.exitPointerLock());
  await shows(page, "#words", "Paused");
});

pageTest("settings and saves outlast the page", {}, async (context) => {
  const level = `${readFileSync(project("maps/room.cub"), "utf8").split("111")[0]}DEF x exit=next.cub\n\n111\n1x1\n1N1\n111\n`;
  const folder = folderOf({ "game/first.cub": level, "game/next.cub": readFileSync(project("maps/room.cub")) });
  const openFirst = async (page) => {
    await drop(page, join(folder, "game"));
    await press(page, "Enter");
    await shows(page, "#name", "first.cub");
  };
  const page = await visit(context);
  await widenTheView(page);
  await openFirst(page);
  await page.keyboard.down("w");
  await page.waitForFunction(() => game.state.isCovered);
  await page.close();

  const later = await visit(context);
  await openFirst(later);
  await press(later, "j");
  await shows(later, "#name", "next.cub");
  await press(later, "p", "End", "ArrowUp", "Enter");
  await shows(later, "#words", "80°");
});

pageTest("it plays on, and says so, where storage is refused", {}, async (context) => {
  await context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } });
  });
  const page = await visit(context);
  await widenTheView(page);
  await shows(page, "#news", "refuses storage");
  await press(page, "p");
  await holdUntil(page, "w", "#place", "line 10:9");
});

pageTest("a screenshot is a download", {}, async (context) => {
  const page = await visit(context);
  const [name, bytes] = await downloaded(page, () => press(page, "F12"));
  assert.deepEqual([name, bytes.readUInt32BE(16)], ["cub3d-001.png", (await pictureSize(page))[0]]);
});

pageTest("fingers walk, look and work the menu", { hasTouch: true, isMobile: true, viewport: { width: 800, height: 400 } }, async (context) => {
  const page = await visit(context);
  const session = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const stick = await page.locator("#stick").boundingBox();
  const up = { id: 1, x: stick.x + stick.width / 2, y: stick.y + 10 };
  await touch("touchStart", up);
  await shows(page, "#place", "line 10:9");
  await touch("touchStart", up, { id: 2, x: 300, y: 200 });
  await touch("touchMove", up, { id: 2, x: 387, y: 200 });
  await shows(page, "#place", "300°");
  await touch("touchEnd");

  await page.tap("#touch >> text=Menu");
  await shows(page, "#words", "Paused");
  await page.touchscreen.tap(400, 250);
  await page.waitForFunction(() => !game.state.words[0].includes("Paused"));
});

pageTest("Tab reaches every control, and comes back to the game", {}, async (context) => {
  const page = await visit(context);
  const reached = [];
  for (let presses = 0; presses < 20 && reached.at(-1) !== "view"; presses++) {
    await page.keyboard.press("Tab");
    reached.push(await page.evaluate(() => document.activeElement.id || document.activeElement.textContent));
  }
  const wanted = ["choose-files", "choose-folder", "new", "text", "download", "share", "Go to line 13, column 32", "Campaign", "Maps", "menu", "fullscreen", "toggle", "view"];
  assert.deepEqual(reached.filter((it) => wanted.includes(it)), wanted);
  await holdUntil(page, "w", "#place", "line 10:9");
});
