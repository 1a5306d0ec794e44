import uPlot from "uplot";
import { element } from "./dom.ts";
import { numberText } from "./language.ts";
import type { Chart, Charts, Series } from "./messages.ts";
import { type Session, throttled } from "./session.ts";

const faint = "#8f9aa8";
const eventColour = "#b78cff";
const axis: uPlot.Axis = { stroke: faint, font: "12px system-ui", grid: { stroke: "#262e38", width: 1 }, ticks: { show: false }, gap: 4 };
const valueAxis: uPlot.Axis = { ...axis, size: 48, space: 30, values: (_, values) => values.map(numberText) };

function clockOf(seconds: number): string {
  const within = Math.round((seconds % 60) * 100) / 100;
  return `${Math.floor(seconds / 60)}:${within < 10 ? "0" : ""}${numberText(within)}`;
}

/** A series, and then the edges of its band if it has one. */
function columnsOf(series: Series): (number | null)[][] {
  return series.low.length > 0 ? [series.values, series.low, series.high] : [series.values];
}

/** One chart. It is made anew only when its curves change, so that a zoom lasts. */
class Figure {
  readonly root: HTMLElement;
  private readonly plot: uPlot;
  private readonly hidden: Set<string>;
  private chart: Chart;
  private all: Charts;
  private isZoomed = false;

  constructor(chart: Chart, all: Charts, hidden: Set<string>) {
    this.chart = chart;
    this.all = all;
    this.hidden = hidden;
    const room = element("div", { className: "plot", role: "img", ariaLabel: chart.title });
    const present = chart.series.filter((series) => series.trial === 0);
    const keys = present.length > 1 ? present.map((series) => this.makeKey(series)) : [];
    this.root = element("figure", {}, element("figcaption", {}, element("b", {}, chart.title), ...keys), room);
    const common = { width: 300, height: 150, legend: { show: false }, padding: [8, 20, 0, 0] as uPlot.Padding };
    this.plot = new uPlot({ ...common, ...(chart.bars ? this.barOptions(chart.bars.colour) : this.timeOptions()) }, this.data(), room);
    this.plot.over.addEventListener("dblclick", () => (this.isZoomed = false), { capture: true });
    new ResizeObserver(() => this.plot.setSize({ width: room.clientWidth, height: room.clientHeight })).observe(room);
  }

  show(chart: Chart, all: Charts): void {
    this.chart = chart;
    this.all = all;
    this.plot.setData(this.data(), !this.isZoomed);
    if (this.isZoomed) {
      this.plot.redraw();
    }
  }

  destroy(): void {
    this.plot.destroy();
  }

  private makeKey({ label, colour }: Series): HTMLElement {
    const swatch = element("span", { className: "swatch" });
    swatch.style.background = colour;
    const key = element("button", { type: "button", className: "quiet", ariaPressed: String(!this.hidden.has(label)) }, swatch, label);
    key.onclick = () => {
      const isShown = this.hidden.delete(label);
      if (!isShown) {
        this.hidden.add(label);
      }
      key.ariaPressed = String(isShown);
      this.plot.series.forEach((series, index) => series.label === label && this.plot.setSeries(index, { show: isShown }));
    };
    return key;
  }

  private data(): uPlot.AlignedData {
    const { bars, series } = this.chart;
    if (bars) {
      return [bars.counts.map((_, bin) => bars.low + ((bin + 0.5) * (bars.high - bars.low)) / bars.counts.length), bars.counts];
    }
    return uPlot.join(series.map((each) => [each.times, ...columnsOf(each)]));
  }

  private barOptions(colour: string): Pick<uPlot.Options, "series" | "axes" | "scales" | "cursor"> {
    return {
      series: [{}, { fill: colour, width: 0, points: { show: false }, paths: uPlot.paths.bars?.({ size: [0.85] }) }],
      axes: [{ ...valueAxis, size: 22, space: 60 }, valueAxis],
      scales: {
        x: { time: false, range: () => [this.chart.bars?.low ?? 0, this.chart.bars?.high ?? 1] },
        y: { range: (_, __, most) => [0, 1.06 * most || 1] },
      },
      cursor: { show: false },
    };
  }

  private timeOptions(): Pick<uPlot.Options, "series" | "axes" | "scales" | "cursor" | "bands" | "hooks"> {
    const series: uPlot.Series[] = [{}];
    const bands: uPlot.Band[] = [];
    for (const { label, colour, trial, low } of this.chart.series) {
      const common = { label, show: !this.hidden.has(label), points: { show: false } };
      series.push({ ...common, stroke: trial > 0 ? `${colour}80` : colour, width: trial > 0 ? 1 : 2 });
      if (low.length > 0) {
        bands.push({ series: [series.length + 1, series.length], fill: `${colour}33` });
        series.push({ ...common, stroke: "transparent" }, { ...common, stroke: "transparent" });
      }
    }
    const timeRange = (_: uPlot, first: number, last: number): uPlot.Range.MinMax => {
      const begins = this.chart.series[0]?.times[0] ?? 0;
      const ends = Math.max(...this.chart.series.map(({ times }) => times.at(-1) ?? 0), this.all.end, begins + 10);
      // The trials' numbers stand after their ends.
      return this.isZoomed ? [first, last] : [begins, ends + (this.chart.series.some(({ trial }) => trial > 0) ? 0.08 * (ends - begins) : 0)];
    };
    return {
      series,
      bands,
      axes: [{ ...axis, size: 22, space: 70, incrs: [0.1, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 36e3, 36e4, 36e6], values: (_, times) => times.map(clockOf) }, valueAxis],
      scales: {
        x: { time: false, range: timeRange },
        y: { range: (_, least, most) => [Math.min(least || 0, 0), most > 0 ? 1.06 * most : 1] },
      },
      cursor: { y: false, points: { show: false }, drag: { dist: 8, setScale: false } },
      hooks: { draw: [(plot) => this.mark(plot)], setSelect: [(plot) => this.zoomToSelection(plot)] },
    };
  }

  private zoomToSelection(plot: uPlot): void {
    const { left, width } = plot.select;
    if (width > 0) {
      this.isZoomed = true;
      plot.setScale("x", { min: plot.posToVal(left, "x"), max: plot.posToVal(left + width, "x") });
      plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
    }
  }

  private mark(plot: uPlot): void {
    const { ctx: pen, bbox: box } = plot;
    const point = uPlot.pxRatio;
    const across = (time: number): number => plot.valToPos(time, "x", true);
    pen.save();
    pen.beginPath();
    pen.rect(box.left, box.top, box.width, box.height);
    pen.clip();
    Object.assign(pen, { font: `${12 * point}px system-ui`, textAlign: "left", textBaseline: "middle" });
    this.all.events.forEach(({ name, from, to }, index) => {
      pen.fillStyle = `${eventColour}20`;
      pen.fillRect(across(from), box.top, across(to) - across(from), box.height);
      pen.fillStyle = eventColour;
      pen.fillRect(across(from), box.top, point, box.height);
      pen.fillText(name, across(from) + 4 * point, box.top + box.height - (10 + 14 * (index % 3)) * point);
    });
    for (const { label, colour, trial, times, values } of this.chart.series) {
      const last = values.findLastIndex((value) => value !== null);
      if (trial > 0 && last >= 0 && !this.hidden.has(label)) {
        pen.fillStyle = colour;
        pen.fillText(String(trial), across(times[last] ?? 0) + (2 + 7 * (trial % 3)) * point, Math.min(plot.valToPos(values[last] ?? 0, "y", true), box.top + box.height - 6 * point));
      }
    }
    pen.restore();
  }
}

export function makeCharts(session: Session): HTMLElement {
  const root = element("div", { id: "charts" });
  const hidden = new Map<string, Set<string>>();
  let figures: Figure[] = [];
  let outline = "";
  const show = (all: Charts): void => {
    const present = JSON.stringify(all.charts.map(({ title, series }) => [title, series.map(({ label, trial, low }) => [label, trial, low.length > 0])]));
    if (outline === present) {
      all.charts.forEach((chart, index) => figures[index]?.show(chart, all));
      return;
    }
    outline = present;
    figures.forEach((figure) => figure.destroy());
    figures = all.charts.map((chart) => {
      const own = hidden.get(chart.title) ?? new Set<string>();
      hidden.set(chart.title, own);
      return new Figure(chart, all, own);
    });
    root.replaceChildren(...figures.map((figure) => figure.root));
    root.hidden = figures.length === 0;
  };
  session.on.frame.push(throttled(300, () => session.call("charts", null).then(show, session.report)));
  return root;
}
