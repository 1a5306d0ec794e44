// Packs the engine, the page's code, its translations and its licences into one script.
// usage: node web/bundle.ts OUTPUT, after scripts/build-web has compiled the engine

import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const root = dirname(import.meta.dirname);
const read = (path: string): string => readFileSync(join(root, path), "utf8");
const packed = (bytes: string | Buffer): string => gzipSync(bytes, { level: 9 }).toString("base64");

function bundled(entry: string, define: Record<string, unknown> = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [join(root, "web/src", entry)],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome100", "firefox113", "safari16.4"],
    legalComments: "none",
    define: Object.fromEntries(Object.entries(define).map(([name, value]) => [name, JSON.stringify(JSON.stringify(value))])),
  });
  return outputFiles.map((file) => file.text).join("");
}

/** The window's own .ts file, without the contexts of its widgets. */
function catalogue(language: string): string {
  const entities: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };
  const plain = (xml = ""): string => xml.replace(/&(\w+);/g, (whole, name: string) => entities[name] ?? whole);
  const contexts: Record<string, Record<string, string>> = {};
  for (const [, name = "", body = ""] of read(`translations/biotope_${language}.ts`).matchAll(
    /<name>(Text|Presets|Page)<\/name>(.*?)<\/context>/gs,
  )) {
    const pairs = body.matchAll(/<source>([^<]*)<\/source>\s*<translation>([^<]*)</g);
    contexts[name] = Object.fromEntries([...pairs].map((pair) => [plain(pair[1]), plain(pair[2])]));
  }
  return packed(JSON.stringify(contexts));
}

function licences(): string {
  const files = new Map([["Biotope", "LICENSE"]]);
  for (const file of readdirSync(join(root, "build-web/licences"))) {
    files.set(file.replace(/\.txt$/, ""), `build-web/licences/${file}`);
  }
  const { packages } = JSON.parse(read("web/package-lock.json")) as { packages: Record<string, { dev?: boolean }> };
  for (const [path, { dev }] of Object.entries(packages)) {
    const own = path && !dev ? readdirSync(join(root, "web", path)).find((name) => /^licen[cs]e/i.test(name)) : undefined;
    if (own) {
      files.set(path.replace("node_modules/", ""), `web/${path}/${own}`);
    }
  }
  return packed([...files].map(([name, path]) => `${name}\n${"=".repeat(name.length)}\n\n${read(path)}`).join("\n\n"));
}

const player = bundled("main.ts", {
  EMBEDDED: {
    engine: packed(readFileSync(join(root, "build-web/engine/bin/biotope-engine.wasm"))),
    worker: `${read("build-web/engine/bin/biotope-engine.js")};${bundled("worker.ts")}`,
    style: bundled("style.css"),
    catalogues: Object.fromEntries(["de", "es", "pt_BR"].map((language) => [language, catalogue(language)])),
    licences: licences(),
  },
});
// It stands inside a script element, which either of these would throw off.
const script = player.replaceAll("<!--", "\\x3C!--").replaceAll(/<\/script/gi, "<\\/script");
const output = process.argv[2] ?? "player.js";
mkdirSync(dirname(output), { recursive: true });
writeFileSync(`${output}.partial`, `// Biotope's web player. It is free software under the GNU GPL, version 3 or later.\n${script}`);
renameSync(`${output}.partial`, output);
