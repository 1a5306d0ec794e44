// Times steps in Chromium against one thread of biotope-cli, and how soon a page shows its picture.
// usage: scripts/test-web --bench [PRESET...]

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Api } from "./src/api.ts";
import { exported, launch, summary } from "./test/support.ts";

declare const biotope: Api;

const usual = ["evolution", "murmuration", "slime", "anthill", "pond", "vivarium", "swimmers", "life", "gray-scott", "lenia", "boids", "wolf-sheep", "schelling", "wealth"];
const rounds = 3;
const browser = await launch();
console.log("| World | First picture (s) | Desktop step (ms) | Page step (ms) | Ratio |\n|---|---|---|---|---|");
for (const preset of process.argv.length > 2 ? process.argv.slice(2) : usual) {
  const path = exported(preset);
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${pathToFileURL(path).href}#paused`);
  const shown = await page.evaluate(() => biotope.ready.then(() => performance.now() / 1000));
  // The command line draws nothing, so the page gets no room to draw in.
  await page.addStyleTag({ content: "#picture { width: 1px; height: 1px } #charts { display: none }" });
  const desktopSeconds = (steps: number): number => summary(preset, `--steps=${steps}`, "--threads=1").seconds as number;
  const steps = Math.max(Math.round((0.4 * 60) / desktopSeconds(60)), 20);
  let [desktop, inPage] = [Infinity, Infinity];
  for (let round = 0; round < rounds; ++round) {
    desktop = Math.min(desktop, desktopSeconds(steps));
    await page.evaluate(() => document.getElementById("startAgain")?.click());
    const seconds = await page.evaluate(async (count) => {
      await biotope.hash();
      const began = performance.now();
      await biotope.step(count);
      return (performance.now() - began) / 1000;
    }, steps);
    inPage = Math.min(inPage, seconds);
  }
  const figures = [shown, (1000 * desktop) / steps, (1000 * inPage) / steps, inPage / desktop];
  console.log(`| \`${preset}\` | ${figures.map((figure) => figure.toPrecision(2)).join(" | ")} |`);
  await page.close();
}
console.log(`\nA page of \`empty\` has ${(statSync(exported("empty")).size / 2 ** 20).toFixed(2)} MiB.`);
await browser.close();
