import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cli, folder, loadEngine, root } from "./support.ts";

const engine = await loadEngine();
const rows = readFileSync(join(root, "tests/data/pinned-hashes.csv"), "utf8").trim().split("\n").slice(1);

for (const [preset, settings, steps, hash] of rows.map((row) => row.split(","))) {
  test(`${preset} with ${settings} has the desktop's hash`, () => {
    if (preset.endsWith(".toml")) {
      cli("run", join(root, "tests/data", preset), "--steps=0", "--save", join(folder, "start.biotope"));
      engine.give(readFileSync(join(folder, "start.biotope")));
    } else if (preset.endsWith(".biotope")) {
      engine.give(readFileSync(join(root, "tests/data", preset)));
    }
    engine.call("open", preset.includes(".") ? {} : { preset, settings: settings.split(" ") });
    for (let left = Number(steps); left > 0; ) {
      left -= engine.call("step", { most: left });
    }
    assert.equal(engine.call("hash", null), hash);
  });
}
