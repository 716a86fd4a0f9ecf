// Renews the README's picture of the page.
import { drop, launch, project, settle, shows, visit } from "./support.js";

const browser = await launch();
const page = await visit(await browser.newContext({ viewport: { width: 1280, height: 720 } }));
await drop(page, project("maps/broken/Engel.cub"), ...["", 2, 3, 4].map((it) => project(`textures/doom${it}.xpm`)));
await page.click("#faults li");
await shows(page, "#place", "line 20:11");
await page.waitForFunction(() => !game.state.words[0].includes("\nEngel\n"));
await settle(page);
await page.screenshot({ path: project("docs/pictures/page.png") });
await browser.close();
