import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { chromium } from "playwright-core";
import { Engine } from "../src/engine.ts";

export const root = dirname(dirname(import.meta.dirname));
export const folder = mkdtempSync(join(tmpdir(), "biotope-web-"));

export function cli(...words) {
  return execFileSync(join(root, "build/bin/biotope-cli"), words.map(String), { encoding: "utf8", stdio: "pipe" });
}

export function summary(...words) {
  return JSON.parse(cli("run", ...words, "--json"));
}

let pages = 0;

/** The page's file. */
export function exported(...words) {
  const path = join(folder, `${++pages}.html`);
  cli("export", ...words, "--out", path);
  return path;
}

export function launch() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** Under Node, without a page. */
export function loadEngine() {
  const built = (ending) => readFileSync(join(root, `build-web/engine/bin/biotope-engine.${ending}`));
  const create = new Function("self", `${built("js")}; return createEngine;`)({ location: { href: "" } });
  return Engine.load(create, built("wasm"));
}
