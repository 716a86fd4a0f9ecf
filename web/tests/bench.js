// Times a turn on the spot in the Keep at 1280x720: in the page, and natively on one thread.
import { drop, launch, native, project, visit } from "./support.js";

const [FRAMES, ROUNDS, AIM] = [120, 30, 4];
const KEEP = project("maps/Keep.cub");

const browser = await launch();
const page = await visit(await browser.newContext());
await drop(page, KEEP);
// The page's own loop would draw between the frames that are timed.
await page.evaluate(() => (window.requestAnimationFrame = () => 0));

/** The median milliseconds of a whole step, with its HUD and RGBA bytes, and of putting those on the canvas. */
function timePage() {
  return page.workers()[0].evaluate((frames) => {
    const [steps, shows] = [[], []];
    for (let frame = 0; frame < frames; frame++) {
      const began = performance.now();
      const { picture } = advance({ messages: [{ look: [(2 * Math.PI) / frames, 0] }], seconds: 1 / 120, size: [1280, 720], density: 1, sound: null });
      const drawn = performance.now();
      show(picture);
      steps.push(drawn - began);
      shows.push(performance.now() - drawn);
    }
    return [steps, shows].map((times) => times.sort((a, b) => a - b)[frames / 2]);
  }, FRAMES);
}

// The two take turns, and the best round of each counts.
const best = { native: Infinity, step: Infinity, show: Infinity };
for (let round = 0; round < ROUNDS; round++) {
  const { stdout } = native(["bench", KEEP, "--size", "1280x720", "--threads", "1", "--frames", `${FRAMES}`, "--json"]);
  const [step, show] = await timePage();
  const times = { native: JSON.parse(stdout).median_ms, step, show };
  for (const name in best) best[name] = Math.min(best[name], times[name]);
}
await browser.close();

const ratio = (time) => `${time.toFixed(2)} ms, ${(time / best.native).toFixed(1)} times native`;
console.log(`native, one thread:     ${best.native.toFixed(2)} ms`);
console.log(`the page:               ${ratio(best.step)} (the aim is at most ${AIM})`);
console.log(`and onto its canvas:    ${ratio(best.step + best.show)}`);
