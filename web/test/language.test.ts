// Sizes have 32 bits in a browser, which the odd corners of the language would show first.

import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cli, folder, loadEngine, root, summary } from "./support.ts";

test("the language's own tests end as they do on the desktop", async () => {
  const engine = await loadEngine();
  const start = join(folder, "start.biotope");
  const outcome = (run) => {
    try {
      return run();
    } catch (error) {
      return (error.stderr ?? error.message).match(/\.rules(:\d+: step .*)/)?.[1] ?? error;
    }
  };
  let compared = 0;
  for (const file of globSync(join(root, "tests/rules/language/*/*.rules"))) {
    try {
      cli("run", file, "--set=world.width=10", "--set=world.height=10", "--steps=0", "--save", start);
    } catch {
      continue;
    }
    engine.give(readFileSync(start));
    engine.call("open", {});
    const inPage = outcome(() => {
      [1, 2, 3].forEach(() => engine.call("step", { most: 1 }));
      return engine.call("hash", null);
    });
    assert.equal(inPage, outcome(() => summary(start, "--steps=3").hash), file);
    ++compared;
  }
  assert.ok(compared > 100);
});
