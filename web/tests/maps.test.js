// The player's own maps: dropped, typed, sealed, downloaded and shared.
import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { deflateSync } from "node:zlib";
import { ADDRESS, closeBrowser, downloaded, drop, folderOf, holdUntil, native, pageTest, press, project, settle, shows, visit } from "./support.js";

after(closeBrowser);

const BROKEN = project("maps/broken/Engel.cub");
const header = (picture) => `${["NO", "SO", "WE", "EA"].map((key) => `${key} ${picture}\n`).join("")}F 1,2,3\nC 4,5,6\n\n`;
const ROOM = `${header("@eagle")}1111\n1N01\n1111\n`;

/** What `cub3d fix` makes of a map. */
function fixed(path, ...flags) {
  const output = join(folderOf({}), "sealed.cub");
  native(["fix", path, "-o", output, ...flags]);
  return readFileSync(output);
}

pageTest("the broken Engel leads to its leak, and is downloaded sealed", {}, async (context) => {
  const page = await visit(context);
  await drop(page, BROKEN);
  await shows(page, "#faults li.error", /Map is not closed.*Engel.cub:22:11/);
  await page.click("#faults li.error");
  await shows(page, "#place", "line 20:11");
  await holdUntil(page, "w", "#place", "line 22:11");

  await page.click("#seal");
  await shows(page, "#verdict", /^5 warnings/);
  assert.deepEqual(await downloaded(page, () => page.click("#download")), ["Engel.cub", fixed(BROKEN)]);
  await page.click("#seal");
  await shows(page, "#verdict", /^4 warnings/);
  assert.deepEqual(await downloaded(page, () => press(page, "Control+s")), ["Engel.cub", fixed(BROKEN, "--strict")]);
});

pageTest("the game's own editor seals and saves, and the pane follows it", {}, async (context) => {
  const page = await visit(context);
  await drop(page, BROKEN);
  await press(page, "n", "l");
  assert.equal(await page.inputValue("#text"), fixed(BROKEN).toString());
  assert.deepEqual(await downloaded(page, () => press(page, "Control+s")), ["Engel.cub", fixed(BROKEN)]);
  assert.ok(!(await page.evaluate(() => game.state.hasChanges)));
  await press(page, "Control+z");
  assert.equal(await page.inputValue("#text"), readFileSync(BROKEN, "utf8"));
});

pageTest("selecting a fault's text does not go to it", {}, async (context) => {
  const page = await visit(context);
  await drop(page, BROKEN);
  const { x, y } = await page.locator("#faults li.error p").first().boundingBox();
  await page.mouse.move(x + 1, y + 8);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 8);
  await page.mouse.up();
  await settle(page);
  assert.match(await page.evaluate(() => String(getSelection())), /^error\[map-open\]/);
  assert.match(await page.textContent("#place"), /line 11:9/);
});

pageTest("all four formats open, alone or as folders", {}, async (context) => {
  const page = await visit(context);
  for (const [path, name] of [["Keep.cub"], ["Sunken_Shrine.map"], ["dungeons", "dungeons.dat"]]) {
    await drop(page, project(`maps/${path}`));
    assert.equal(await page.textContent("#name"), name ?? path);
    assert.equal(await page.locator("#faults li.error").count(), 0, path);
  }
  await drop(page, project("maps/dry_wells/maps/Dry_Wells.fomap"));
  await shows(page, "#faults", /prototype/);

  await page.setInputFiles("#folder", project("maps/dry_wells"));
  await shows(page, "#words", /Choose a map.*Old_Mine/s);
  await press(page, "Enter");
  await shows(page, "#verdict", "no faults");
  await press(page, "k");
  await shows(page, "#name", "Old_Mine.fomap");
});

pageTest("a missing picture is named and stood in for, until it is dropped", {}, async (context) => {
  const files = { "own.cub": ROOM.replaceAll("@eagle", "./art/Brick.xpm"), "brick.xpm": readFileSync(project("textures/eagle.xpm")) };
  const [page, folder] = [await visit(context), folderOf(files)];
  await page.setInputFiles("#files", join(folder, "own.cub"));
  await shows(page, "#faults li.error", "Texture not found: Brick.xpm");
  await holdUntil(page, "d", "#place", "line 9:3");
  await drop(page, join(folder, "brick.xpm"));
  await shows(page, "#verdict", "no faults");
  assert.match(await page.textContent("#place"), /line 9:3/);
});

pageTest("a dialect is offered a guess", {}, async (context) => {
  const page = await visit(context);
  await drop(page, join(folderOf({ "own.cub": `${header("@eagle")}11111\n1N0Q1\n17771\n` }), "own.cub"));
  await page.click("#guess");
  await shows(page, "#faults", "note[guess]");
  assert.equal(await page.locator("#faults li.error").count(), 0);
});

pageTest("the view and the faults follow each keystroke", {}, async (context) => {
  const page = await visit(context);
  await page.click("#new");
  await shows(page, "#name", "room.cub");
  await page.fill("#text", ROOM);
  await shows(page, "#place", "line 9:2");
  await press(page, "ArrowUp", "ArrowRight", "ArrowRight", "Delete", "0");
  await shows(page, "#faults li.error", "room.cub:10:3");
  await shows(page, "#words", "Map is not closed");
  await press(page, "Backspace", "1");
  await shows(page, "#verdict", "no faults");

  await page.fill("#text", "");
  await shows(page, "#words", "as it last loaded");
  await page.fill("#text", ROOM.replace("1N0", "10W"));
  await shows(page, "#place", /line 9:3.*W 180°/);
  assert.deepEqual(await downloaded(page, () => press(page, "Control+s")), ["room.cub", Buffer.from(ROOM.replace("1N0", "10W"))]);
});

pageTest("typing keeps a file's line endings, and what was typed can be found again", {}, async (context) => {
  const page = await visit(context);
  await drop(page, join(folderOf({ "dos.cub": ROOM.replace("N0", "00").replaceAll("\n", "\r\n") }), "dos.cub"));
  await page.fill("#text", "");
  await settle(page);
  await page.fill("#text", ROOM);
  await shows(page, "#verdict", "no faults");
  await page.click("#new");
  await shows(page, "#name", "room.cub");
  assert.ok(await page.evaluate(() => game.state.hasChanges));

  await page.click("text=Maps");
  await settle(page);
  await press(page, "End", "Enter");
  await shows(page, "#name", "dos.cub");
  const [, bytes] = await downloaded(page, () => page.click("#download"));
  assert.equal(bytes.toString(), ROOM.replaceAll("\n", "\r\n"));
  await page.waitForFunction(() => !game.state.hasChanges);
});

pageTest("typing is never lost to the same file, the editor or another map", {}, async (context) => {
  const [page, folder] = [await visit(context), folderOf({ "a.cub": ROOM })];
  await drop(page, join(folder, "a.cub"));
  await page.fill("#text", `# first\n${ROOM}`);
  await drop(page, join(folder, "a.cub"));
  await shows(page, "#news", "a-edited-1.cub");

  await page.fill("#text", "# second, which has no world");
  await page.locator("#view").press("F2");
  await shows(page, "#news", "a-edited-2.cub");
  for (const [keys, words] of [[["End", "ArrowUp", "ArrowUp"], "# first"], [["End", "ArrowUp"], "# second"]]) {
    await page.click("text=/^Maps$/");
    await settle(page);
    await press(page, ...keys, "Enter");
    assert.ok((await page.inputValue("#text")).startsWith(words), words);
  }
});

pageTest("neither a late keystroke nor undo puts one map's text in another", {}, async (context) => {
  const page = await visit(context);
  await page.fill("#text", "1111");
  await page.evaluate((text) => {
    game.open([["late.cub", new Blob([text])]]);
    document.execCommand("insertText", false, "0");
  }, ROOM);
  await shows(page, "#name", "late.cub");
  await press(page, "Control+z", "Control+z");
  assert.equal(await page.inputValue("#text"), ROOM);
  assert.deepEqual(await downloaded(page, () => page.click("#download")), ["late.cub", Buffer.from(ROOM)]);
});

pageTest("a level of the campaign that is typed in still leads to the next", {}, async (context) => {
  const page = await visit(context);
  await page.click("text=Campaign");
  await settle(page);
  await press(page, "Enter");
  await page.click("#toggle");
  await page.locator("#text").press("Enter");
  await page.waitForFunction(() => game.state.hasChanges);
  assert.equal(await page.textContent("#verdict"), "no faults");
});

pageTest("a small map is shared as a link, and a large one is refused", {}, async (context) => {
  const page = await visit(context);
  await page.fill("#text", ROOM);
  await page.click("#share");
  await shows(page, "#news", "holds the map");
  const friend = await visit(context, "", await page.inputValue("#link"));
  await shows(friend, "#place", "line 9:2");
  assert.equal(await friend.inputValue("#text"), ROOM);
  await friend.close();

  await page.fill("#text", ROOM + "1".repeat(70_000));
  await page.click("#share");
  await shows(page, "#news", "too large for a link");
});

pageTest("a link that is cut short or unpacks to too much is refused", {}, async (context) => {
  const link = (text) => `#map=${deflateSync(`a.cub\n${text}`).toString("base64url")}`;
  for (const fragment of [link(ROOM).slice(0, -9), link("1".repeat(2_000_000)), "#map=%%%"]) {
    const page = await visit(context, fragment, ADDRESS);
    await shows(page, "#news", "damaged, cut short or too large");
    assert.equal(await page.textContent("#name"), "Engel.cub");
    await page.close();
  }
});

pageTest("text from files stays text", {}, async (context) => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await visit(context);
  await drop(page, join(folderOf({ [`${markup}.cub`]: `${markup}</textarea>\n${ROOM}` }), `${markup}.cub`));
  assert.equal(await page.textContent("#name"), `${markup}.cub`);
  await shows(page, "#faults", `${markup}</textarea>`);
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("bad and huge files get the command line's messages, and the page lives on", {}, async (context) => {
  const files = {
    "empty.cub": "", "binary.cub": Buffer.alloc(4096), "notes.txt": "hello", "bad.map": "???", "bad.fomap": "[Header]\nx",
    "dungeons.dat": "dungeon{", "huge.cub": "", "wide.cub": `${header("@eagle")}${"1".repeat(6000)}\n${"1N1\n".repeat(6000)}`,
  };
  const [page, folder] = [await visit(context), folderOf(files)];
  truncateSync(join(folder, "huge.cub"), 5 * 2 ** 30);
  for (const name of Object.keys(files)) {
    await drop(page, join(folder, name));
    const { stdout, stderr } = native(["check", name], folder);
    assert.equal(await page.textContent("#faults li.error p"), /^error\[.*/m.exec(stdout + stderr)[0], name);
  }
  await drop(page, project("maps/Engel.cub"));
  await holdUntil(page, "w", "#place", "line 10:9");
});

pageTest("should the game fail, it begins again and keeps what was typed", {}, async (context) => {
  const page = await visit(context);
  await page.fill("#text", ROOM);
  await settle(page);
  await page.evaluate(() => game.send("nonsense"));
  await shows(page, "#news", "has begun again");
  await settle(page);
  assert.equal(await page.inputValue("#text"), ROOM);
  await page.locator("#text").press("Backspace");
  await shows(page, "#place", "line 9:2");
});
