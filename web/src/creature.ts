import { BrainView } from "./brain.ts";
import { element, iconButton, showText } from "./dom.ts";
import { tr } from "./language.ts";
import type { Creature } from "./messages.ts";
import { type Session, throttled } from "./session.ts";

function sectionOf({ title, facts }: Creature["sections"][number]): HTMLElement[] {
  const rows = facts.map(({ label, text, share, strip }) => {
    const value = element("dd", {}, text);
    if (strip.length > 0) {
      const stops = strip.map((allele, site) => `rgb(47 143 157 / ${allele}) 0 ${(100 * (site + 1)) / strip.length}%`);
      value.className = "strip";
      value.style.background = `linear-gradient(90deg, ${stops.join()})`;
    }
    const row = element("div", {}, element("dt", {}, label), value);
    row.style.setProperty("--share", `${100 * share}%`);
    return row;
  });
  return [element("h3", {}, title), element("dl", {}, ...rows)];
}

/** The genes, the brain and the state of the creature that was clicked. */
export function makeCreature(session: Session, unpin: () => void): HTMLElement {
  const title = element("h2");
  const status = element("p", { className: "hint" });
  const [genes, rest] = [element("div"), element("div")];
  const brain = new BrainView();
  const heading = element("header", {}, title, iconButton("close", tr("Close"), unpin));
  const root = element("section", { id: "creature", className: "panel", hidden: true, tabIndex: 0 }, heading, status, genes, brain.root, rest);
  const show = (creature: Creature | null): void => {
    root.hidden = !creature;
    if (!creature) {
      return;
    }
    showText(title, creature.title);
    showText(status, creature.status);
    genes.replaceChildren(...creature.sections.slice(0, 1).flatMap(sectionOf));
    rest.replaceChildren(...creature.sections.slice(1).flatMap(sectionOf));
    brain.root.hidden = !creature.driving;
    if (creature.brain) {
      brain.draw(creature.brain);
    }
    brain.light(creature.activations, creature.driving ?? []);
  };
  const refresh = throttled(120, () => session.call("creature", null).then(show, session.report));
  session.on.frame.push(({ hasCreature }) => (hasCreature || !root.hidden) && refresh());
  return root;
}
