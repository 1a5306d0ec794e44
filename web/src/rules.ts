import { button, element, icon, iconButton } from "./dom.ts";
import { tr } from "./language.ts";
import { type Place, Refusal, type World } from "./messages.ts";
import type { Session } from "./session.ts";

function makeEditor({ name, text }: World["rules"][number]): { root: HTMLElement; area: HTMLTextAreaElement } {
  const numbers = element("pre", { ariaHidden: "true" });
  const area = element("textarea", { value: text, ariaLabel: name, wrap: "off", spellcheck: false, autocapitalize: "off" });
  area.oninput = () => (numbers.textContent = area.value.split("\n").map((_, line) => line + 1).join("\n") + "\n\n\n");
  area.onscroll = () => (numbers.scrollTop = area.scrollTop);
  area.dispatchEvent(new Event("input"));
  return { root: element("div", { className: "editor" }, numbers, area), area };
}

function goTo(area: HTMLTextAreaElement, { line, column }: Place): void {
  const offset = area.value.split("\n").slice(0, line - 1).reduce((sum, before) => sum + before.length + 1, column - 1);
  area.setSelectionRange(offset, offset + 1);
  area.focus();
  area.scrollTop = (line - 4) * parseFloat(getComputedStyle(area).lineHeight);
}

/** The rules of a written model, and the button that shows them. */
export function makeRules(session: Session, world: World): { panel: HTMLElement; toggle: HTMLElement } {
  const editors = world.rules.map(makeEditor);
  const verdict = element("pre", { id: "verdict", role: "status" });
  const apply = async (): Promise<void> => {
    try {
      await session.change({ what: "rules", texts: editors.map(({ area }) => area.value) });
      Object.assign(verdict, { className: "", textContent: tr("The world now follows these rules.") });
    } catch (problem) {
      Object.assign(verdict, { className: "wrong", textContent: problem instanceof Error ? problem.message : "" });
      const place = problem instanceof Refusal ? problem.place : undefined;
      const area = editors[world.rules.findIndex(({ name }) => name === place?.file)]?.area;
      if (place && area) {
        goTo(area, place);
      }
    }
  };
  const setOpen = (open: boolean): void => {
    panel.hidden = !open;
    toggle.ariaExpanded = String(open);
    (open ? panel : toggle).focus();
  };
  const toggle = Object.assign(button("showRules", () => setOpen(panel.hidden), icon("code"), tr("Rules")), { hidden: editors.length === 0, ariaExpanded: "false" });
  const applying = Object.assign(button("applyRules", () => void apply(), tr("Apply")), { title: "Ctrl+Enter" });
  const heading = element("header", {}, element("h2", {}, tr("Rules")), applying, iconButton("close", tr("Close"), () => setOpen(false)));
  const files = editors.flatMap(({ root, area }) => (editors.length > 1 ? [element("h3", {}, area.ariaLabel ?? ""), root] : [root]));
  const panel = element("section", { id: "rules", className: "panel", hidden: true, tabIndex: -1 }, heading, ...files, verdict);
  panel.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      void apply();
    }
  };
  // The address does not hold the rules.
  addEventListener("beforeunload", (event) => {
    if (editors.some(({ area }, index) => area.value !== world.rules[index]?.text)) {
      event.preventDefault();
    }
  });
  return { panel, toggle };
}
