import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { cli, exported, folder, launch, root, summary } from "./support.ts";

const browser = await launch();
after(() => browser.close());

const phone = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** The test fails if the page asks for anything but itself, or throws. */
async function open(context, path, words = "paused", options = {}) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en", ...options });
  const address = path.startsWith("http") ? path : pathToFileURL(path).href;
  const faults = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || request.isNavigationRequest() || faults.push(request.url()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(`${address}#${words}`);
  await page.evaluate(() => globalThis.biotope?.ready);
  return page;
}

const hashOf = (page) => page.evaluate(() => biotope.hash());
const step = (page, steps) => page.evaluate((count) => biotope.step(count), steps);
const pictureOf = (page) => page.locator("#picture").evaluate((canvas) => canvas.toDataURL());

async function changesThePicture(page, act) {
  const before = await pictureOf(page);
  await act();
  await page.waitForFunction((old) => document.getElementById("picture").toDataURL() !== old, before);
}

async function downloaded(page, what) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(`#download-${what}`)]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test("a page is small, and follows --seed, --set and --at to the command line's hash", async (context) => {
  const words = ["pond", "--seed=5", "--set=fish.speed=60", "--at=30:fish.sight=90"];
  const path = exported(...words);
  assert.ok(statSync(path).size < 4 << 20);
  const page = await open(context, path);
  await step(page, 60);
  const desktop = summary(...words, "--steps=60");
  assert.equal(await hashOf(page), desktop.hash);
  assert.match(await page.innerText("#page"), /Things to try\s+Lower/, "it has no tool to release a school");
  assert.deepEqual(await page.evaluate(() => biotope.stats()), desktop.stats);
});

test("it starts by itself, pauses with the space bar, and starts again", async (context) => {
  const page = await open(context, exported("arena"), "");
  await page.getByText("0:01", { exact: true }).waitFor();
  await page.keyboard.press("Space");
  await page.getByText(/paused/).waitFor();
  await page.click("#startAgain");
  await page.getByText("0:00, paused").waitFor();
  assert.equal(await hashOf(page), summary("arena", "--steps=0").hash);
});

test("set is --set before the first step and --at later, and the address repeats it", async (context) => {
  const path = exported("schelling");
  const page = await open(context, path, "seed=3&paused");
  await page.evaluate(() => biotope.set("household.count", 900));
  await page.locator('[data-key="household.wanted"] [type=range]').press("End");
  await page.waitForURL(/wanted=1/);
  const words = ["schelling", "--seed=3", "--set=household.count=900", "--set=household.wanted=1"];
  const shared = await open(context, path, page.url().split("#")[1]);
  assert.equal(await hashOf(shared), summary(...words, "--steps=0").hash);
  await shared.evaluate(() => Promise.all([biotope.step(4), biotope.set("household.sight", "1.5"), biotope.step(4)]));
  assert.equal(await hashOf(shared), summary(...words, "--at=4:household.sight=1.5", "--steps=8").hash);
  await assert.rejects(shared.evaluate(() => biotope.set("household.wantd", 1)), /did you mean/);
});

test("a bad address gives a message, and the world as it is", async (context) => {
  const page = await open(context, exported("pond"), "fish.speed=fast&paused");
  assert.match(await page.innerText("#problem"), /fish\.speed/);
  assert.equal(await hashOf(page), summary("pond", "--steps=0").hash);
});

test("snapshots pass both ways, and statistics download", async (context) => {
  const saved = join(folder, "secret-folder.biotope");
  cli("run", "voles", "--steps=40", "--save", saved);
  const page = await open(context, exported(saved));
  await step(page, 20);
  assert.equal(summary(await downloaded(page, "world"), "--steps=20").hash, summary("voles", "--steps=80").hash);
  const table = readFileSync(await downloaded(page, "statistics"), "utf8").trim().split("\n").map((row) => row.split(","));
  assert.deepEqual(table.map((row) => row[0]), ["step", "0", "15", "30", "45", "60"]);
  assert.equal(Number(table.at(-1)[table[0].indexOf("vole.count")]), summary("voles", "--steps=60").stats["vole.count"]);
});

test("the pointer and the keys pan, zoom and pick a creature with its genes and brain", async (context) => {
  const page = await open(context, exported("evolution", "--set=plants.count=0"));
  await step(page, 5);
  await page.mouse.move(800, 250);
  await changesThePicture(page, () => page.mouse.wheel(0, -300));
  await page.mouse.down();
  await changesThePicture(page, () => page.mouse.move(700, 200, { steps: 3 }));
  await page.mouse.up();
  assert.ok(await page.locator("#creature").isHidden());
  await changesThePicture(page, () => page.press("#picture", "ArrowLeft"));
  await page.press("#picture", "Enter");
  await page.locator("#creature").getByText("Agility", { exact: true }).waitFor();
  assert.ok((await page.locator("#brain path").count()) > 50);
  await page.press("#picture", "Escape");
  await page.locator("#creature").waitFor({ state: "hidden" });
});

test("on a phone nothing sticks out, two fingers zoom, and a tap picks", async (context) => {
  const page = await open(context, exported("vivarium"), "paused&lang=de", phone);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  assert.equal(await page.innerText("#startAgain"), "Von vorn");
  assert.match(await page.innerText("#legend"), /Brüter/);
  const touch = await page.context().newCDPSession(page);
  const fingers = (type, ...across) => touch.send("Input.dispatchTouchEvent", { type, touchPoints: across.map((x, id) => ({ x, y: 150, id })) });
  await fingers("touchStart", 170, 220);
  await changesThePicture(page, () => fingers("touchMove", 140, 250));
  await fingers("touchEnd");

  const cells = await open(context, exported("life"), "paused", phone);
  await cells.tap("#picture");
  await cells.locator("#creature").getByText("Alive").waitFor();
});

test("a lesson waits, pauses where its page says, and keeps its trials", async (context) => {
  const page = await open(context, exported("lesson-drift"), "");
  assert.equal(await page.innerText("#clock"), "0:00, paused");
  await page.selectOption("#speed", "0");
  await page.click("#play");
  await page.getByText("0:20, paused").waitFor();
  assert.equal(await hashOf(page), summary("lesson-drift", "--steps=1200").hash);
  await page.click("#nextPage");
  assert.equal(await page.innerText("#page h3"), "Try");
  await page.getByRole("spinbutton", { name: "Flies" }).fill("30");
  await page.keyboard.press("Enter");
  await page.locator("#waiting").waitFor();
  await page.click("#startAgain");
  await page.click("#runTenTimes");
  await page.getByText("(runs: 10)").waitFor();
  assert.deepEqual(await page.locator("#trials li").allInnerTexts(), ["1: Nothing changed", "2: Flies = 30 (runs: 10)"]);
});

test("a button of the rules can be pressed", async (context) => {
  const page = await open(context, exported("sandpile"));
  const grains = async () => (await page.evaluate(() => biotope.stats()))["pile.grains_mean"];
  const before = await grains();
  await page.getByRole("button", { name: "Pour" }).click();
  assert.ok((await grains()) > before);
});

test("rules are edited, refused in the compiler's words, and fault with a message", async (context) => {
  const rules = (line) => `class Dot(Agent):\n    level = state(0)\n\n    def step(self):\n        ${line}\n`;
  const path = join(folder, "dots.rules");
  writeFileSync(path, rules("self.level += 1"));
  const page = await open(context, exported(path));
  await page.click("#showRules");
  const apply = async (line, verdict) => {
    await page.fill("textarea", rules(line));
    await page.click("#applyRules");
    await page.locator("#verdict").getByText(verdict).waitFor();
  };
  await apply("self.levl += 1", /dots\.rules:5:\d+: .*did you mean/);
  await apply("self.level += 6 // (3 - steps)", "now follows");
  await assert.rejects(step(page, 5));
  assert.match(await page.innerText("#problem"), /dots\.rules:5: step 3.*zero/);
  assert.equal((await page.evaluate(() => biotope.stats()))["dot.level_mean"], 9);
  assert.ok(!(await page.content()).includes(folder), "the page tells nothing of the author's folders");
});

test("a lack of memory gives a message, and the page goes on", async (context) => {
  const page = await open(context, exported("evolution"));
  await page.click("#more summary");
  await page.locator('[data-key="hunters.count"] [type=number]').fill("1000000");
  await page.keyboard.press("Enter");
  assert.match(await page.innerText("#problem"), /memory/);
  assert.match(await hashOf(page), /^[0-9a-f]{32}$/);
});

test("titles, names, notes, rules and pages stay text", async (context) => {
  const evil = "</script></title></textarea><!--<script><img src=x onerror=alert(1)>";
  const text = JSON.stringify(evil);
  const world = `title = ${text}\ndescription = ${text}\n[world]\nnotes = ${text}\n[dot]\n[[rules]]\nname = ${text}
text = '''\nclass Dot(Agent):\n    pace = param(1.0, 0, 2, ${text})\n    legend = {${text}: "#ff0000"}\n'''\n`;
  const markdown = JSON.stringify(`${evil} ![](http://127.0.0.1:9/a.png) [a](javascript:alert(1)) [b](file:///a)`);
  const lesson = `[lesson]\ncontrols = [{key = "dot.pace", label = ${text}}]\ncharts = [{title = ${text}, curves = ["dot.count"]}]
pages = [{title = ${text}, text = ${markdown}}]\n`;
  for (const [scenario, times] of [[world, 4], [world + lesson, 6]]) {
    writeFileSync(join(folder, "evil.toml"), scenario);
    const page = await open(context, exported(join(folder, "evil.toml")));
    await page.locator("figure").first().waitFor();
    assert.equal(await page.title(), evil);
    assert.equal((await page.innerText("body")).split(evil).length - 1, times);
    assert.equal(await page.locator("img, a[href]").count(), 0);
  }
});

test("it runs from a server, in a frame, and with a player that pages share", async (context) => {
  const files = {
    "/inner.html": readFileSync(exported("arena")),
    "/outer.html": '<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="inner.html#paused" width="900" height="600"></iframe>',
    "/linked.html": readFileSync(exported("arena", "--player=player.js")),
    "/player.js": readFileSync(join(root, "build/share/biotope/player.js")),
  };
  const server = createServer((request, answer) =>
    answer.writeHead(200, { "Content-Type": request.url.endsWith(".js") ? "text/javascript" : "text/html" }).end(files[request.url]),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  context.after(() => server.close());
  const site = `http://127.0.0.1:${server.address().port}`;
  const linked = await browser.newPage();
  await linked.goto(`${site}/linked.html#paused`);
  assert.ok(files["/linked.html"].length < 10_000);
  for (const page of [(await open(context, `${site}/outer.html`)).frames()[1], linked]) {
    await step(page, 10);
    assert.equal(await hashOf(page), summary("arena", "--steps=10").hash);
  }
  await linked.close();
});

test("without a player, the export says what builds one", () => {
  const env = { BIOTOPE_PLAYER: join(folder, "missing.js") };
  const { status, stderr } = spawnSync(join(root, "build/bin/biotope-cli"), ["export", "pond", "--out", join(folder, "a.html")], { env });
  assert.equal(status, 1);
  assert.match(String(stderr), /scripts\/build-web/);
});

test("it says what it is, and a world that is too large is told a size that would do", async (context) => {
  const page = await open(context, exported("empty"));
  await page.click("#about summary");
  assert.match(await page.innerText("#about"), /Biotope \d.*GPL.*General Public License.*source/s);

  let settings = ["world.width=8000", "world.height=8000", "slime.count=4000000"];
  const exporting = () => exported("slime", ...settings.map((setting) => `--set=${setting}`));
  assert.throws(exporting, ({ status, stderr }) => {
    settings = stderr.match(/would fit with (.*)/)[1].split(", ");
    return status === 2;
  });
  const large = await open(context, exporting());
  await step(large, 1);
  assert.equal(await large.locator("#problem").count(), 0);
});
