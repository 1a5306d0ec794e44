import { addressWords, setAddress } from "./address.ts";
import { unpacked } from "./bytes.ts";
import { button, element, icon } from "./dom.ts";
import { embedded } from "./embedded.ts";
import { languages, tr } from "./language.ts";
import type { World } from "./messages.ts";
import type { Session } from "./session.ts";

function save(name: string, bytes: BlobPart): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Downloads, the language, and what the licence asks a page to say. */
export function makeFooter(session: Session, world: World, language: string, ...others: HTMLElement[]): HTMLElement {
  const stem = world.title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 60) || "world";
  const download = (what: "statistics" | "world", ending: string, label: string): HTMLElement =>
    button(`download-${what}`, () => void session.download(what).then((bytes) => save(stem + ending, bytes), session.report), icon("download"), label);
  const spoken = element(
    "select",
    { id: "language", ariaLabel: tr("Language") },
    ...Object.entries(languages).map(([code, name]) => new Option(name, code, false, code === language)),
  );
  spoken.onchange = () => {
    const words = addressWords();
    words.set("lang", spoken.value);
    setAddress(words);
    location.reload();
  };
  const licences = button("licences", () => void unpacked(embedded.licences).blob().then((text) => save("licences.txt", text)), icon("download"), tr("Licences"));
  const about = element(
    "details",
    { id: "about" },
    element("summary", {}, tr("Biotope %1 is free software (GPL)", world.version)),
    element("p", {}, tr("This page holds Biotope's engine, under the GNU General Public License, version 3 or later, and with no warranty. Its source is the archive biotope-%1-source.tar.gz of that release. Whoever gave you this page must give you that too, if you ask.", world.version.replace(/\+.*/, ""))),
    element("p", {}, tr("The page sends nothing anywhere. Its translations were made by a language model.")),
    licences,
  );
  const buttons = element("div", {}, ...others, download("statistics", ".csv", tr("Statistics")), download("world", ".biotope", tr("World")), spoken);
  return element("footer", {}, buttons, about);
}
