import { button, element, iconButton } from "./dom.ts";
import { tr } from "./language.ts";
import type { Control, World } from "./messages.ts";
import { type Session, throttled } from "./session.ts";

const ticks = 1000;

type Numbers = NonNullable<Control["number"]>;

interface Row {
  root: HTMLElement;
  show(control: Control): void;
}

/** A count that runs to millions would otherwise have its thousands in the first pixel. */
function curveOf({ high }: Numbers): number {
  return high >= 1e5 ? 4 : 1;
}

function valueAt(number: Numbers, tick: number): number {
  const exact = number.low + (number.high - number.low) * (tick / ticks) ** curveOf(number);
  const value = number.type === "whole" ? Math.round(Number(exact.toPrecision(3))) : Number(exact.toPrecision(3));
  return Math.min(Math.max(value, number.low), number.high);
}

function sliderRow(first: Numbers, label: string, set: (value: string) => void): { inputs: HTMLElement[]; show(number: Numbers): void } {
  let shown = first;
  const box = element("input", { type: "number", step: "any", ariaLabel: label, onchange: () => set(box.value) });
  const slider = element("input", { type: "range", max: String(ticks), ariaLabel: label });
  slider.oninput = () => set((slider.ariaValueText = box.value = String(valueAt(shown, slider.valueAsNumber))));
  // An arrow key moves a hundredth, as in the window.
  slider.onkeydown = (event) => {
    const way = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
    slider.valueAsNumber += (way ?? 0) * (ticks / 100 - 1);
  };
  return {
    inputs: [box, slider],
    show(number) {
      shown = { ...number, low: Math.min(shown.low, number.low), high: Math.max(shown.high, number.high) };
      slider.ariaValueText = box.value = String(number.value);
      if (valueAt(shown, slider.valueAsNumber) !== number.value) {
        slider.valueAsNumber = ticks * ((number.value - shown.low) / (shown.high - shown.low || 1)) ** (1 / curveOf(shown));
      }
    },
  };
}

function inputsOf(number: Numbers, label: string, set: (value: string) => void): ReturnType<typeof sliderRow> {
  if (number.type === "switch") {
    const tick = element("input", { type: "checkbox", ariaLabel: label, onchange: () => set(String(tick.checked)) });
    return { inputs: [tick], show: ({ value }) => (tick.checked = value !== 0) };
  }
  if (number.type === "choice") {
    const options = number.choices.map((choice) => new Option(choice.label, choice.word));
    const list = element("select", { ariaLabel: label, onchange: () => set(list.value) }, ...options);
    return { inputs: [list], show: ({ value }) => (list.selectedIndex = value) };
  }
  return sliderRow(number, label, set);
}

function makeRow(session: Session, { key, label, help, number }: Control): Row {
  if (!number) {
    const press = button(key, () => void session.change({ what: "press", key }).catch(session.report), label);
    return { root: Object.assign(press, { title: help }), show: () => undefined };
  }
  // A drag outruns a large world, so only its latest value waits its turn.
  let wanted: string | undefined;
  const send = throttled(30, async () => {
    const value = wanted ?? "";
    wanted = undefined;
    await session.change({ what: "set", key, value }).catch(session.report);
  });
  const set = (value: string): void => {
    wanted = value;
    send();
  };
  const { inputs, show } = inputsOf(number, label, set);
  const reset = iconButton("restart", tr("Reset to %1", number.original), () => set(number.original));
  const name = element("span", {}, number.unit ? `${label} (${number.unit})` : label);
  const root = element("div", { className: "control", title: help }, name, ...inputs.slice(0, 1), reset, ...inputs.slice(1));
  root.dataset.key = key;
  return {
    root,
    show(control) {
      if (control.number && wanted === undefined) {
        show(control.number);
        reset.ariaDisabled = String(!control.number.isChanged);
      }
    },
  };
}

function makeList(session: Session, pick: (world: World) => Control[]): [HTMLElement, (world: World) => void] {
  const list = element("div", { className: "controls" });
  let rows: Row[] = [];
  let outline = "";
  return [
    list,
    (world) => {
      const controls = pick(world);
      const present = JSON.stringify(controls.map(({ key, label, number }) => [key, label, number?.type, number?.original]));
      if (outline !== present) {
        outline = present;
        rows = controls.map((control) => makeRow(session, control));
        list.replaceChildren(...rows.map((row) => row.root));
      }
      controls.forEach((control, index) => rows[index]?.show(control));
    },
  ];
}

function makeSeed(session: Session): [HTMLElement, (world: World) => void] {
  const reseed = (seed: string): void => void session.change({ what: "seed", seed }).catch(session.report);
  const box = element("input", { id: "seed", inputMode: "numeric", ariaLabel: tr("Seed"), onchange: () => reseed(box.value) });
  const dice = iconButton("dice", tr("Start again with other luck"), () => reseed(String(2 + Math.floor(Math.random() * 1e6))));
  return [element("div", { className: "control" }, element("span", {}, tr("Seed")), box, dice), ({ seed }) => (box.value = seed)];
}

/** A lesson's controls, or else the telling sliders with all the others folded away below them. */
export function makeControls(session: Session, world: World): HTMLElement {
  const [first, showFirst] = makeList(session, ({ controls }) => controls);
  const [more, showMore] = makeList(session, ({ moreControls }) => moreControls);
  const [seed, showSeed] = makeSeed(session);
  const waiting = element("p", { id: "waiting", role: "status" }, tr("Press Start Again to try this."));
  const show = (changed: World): void => {
    [showFirst, showMore, showSeed].forEach((part) => part(changed));
    waiting.hidden = !changed.waits;
  };
  show(world);
  session.on.world.push(show);
  const folded = element("details", { id: "more", hidden: world.isLesson }, element("summary", {}, tr("All settings")), seed, more);
  return element("section", { id: "settings", ariaLabel: tr("Settings") }, first, folded, waiting);
}
