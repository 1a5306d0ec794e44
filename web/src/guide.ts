import MarkdownIt from "markdown-it";
import { button, element } from "./dom.ts";
import { tr } from "./language.ts";
import type { World } from "./messages.ts";
import type { Session } from "./session.ts";

/** HTML stays text, and a picture is shown only if it is part of the text. */
function rendered(text: string): DocumentFragment {
  const inert = element("template", { innerHTML: new MarkdownIt({ html: false }).render(text) }).content;
  for (const picture of inert.querySelectorAll("img:not([src^='data:image/png;base64,'])")) {
    picture.remove();
  }
  for (const link of inert.querySelectorAll("a")) {
    if (/^https?:/.test(link.getAttribute("href") ?? "")) {
      Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
    } else {
      link.removeAttribute("href");
    }
  }
  return inert;
}

/** The lesson's pages, or what is said of the world. */
export function makeGuide(session: Session, world: World): HTMLElement {
  let index = 0;
  const text = element("article", { id: "page", tabIndex: 0, ariaLive: "polite" });
  const place = element("span");
  const back = button("backPage", () => turn(-1), tr("Back"));
  const next = button("nextPage", () => turn(1), tr("Next"));
  const turn = (pages: number): void => {
    const page = world.pages[index + pages];
    if (!page) {
      return;
    }
    index += pages;
    text.replaceChildren(rendered(page.text));
    if (world.notes && !world.isLesson) {
      text.append(element("p", { className: "notes" }, world.notes));
    }
    text.hidden = !text.hasChildNodes();
    text.scrollTop = 0;
    place.textContent = tr("%1 of %2", index + 1, world.pages.length);
    // Unlike a disabled button, these keep the keyboard's place.
    back.ariaDisabled = String(index === 0);
    next.ariaDisabled = String(index + 1 === world.pages.length);
    session.tell("tempo", { until: page.until });
  };
  turn(0);
  return element("section", { id: "guide" }, text, element("nav", { hidden: world.pages.length < 2 }, back, place, next));
}
