import { element, shape } from "./dom.ts";
import { tr } from "./language.ts";
import type { Brain } from "./messages.ts";

/** A creature's network as the engine has laid it out, lit by what it thinks now. */
export class BrainView {
  readonly root: HTMLElement;
  private readonly picture = shape("svg", { id: "brain", role: "img", "aria-label": tr("Brain") });
  private readonly onlyDriving = element("input", { type: "checkbox", checked: true, onchange: () => this.light(...this.latest) });
  private brain?: Brain;
  private edges: SVGElement[] = [];
  private nodes: SVGElement[] = [];
  private latest: [number[], boolean[]] = [[], []];

  constructor() {
    const choice = element("label", {}, this.onlyDriving, tr("Only what drives it now"));
    const key = element("p", { className: "hint" }, tr("Senses are on the left, and actions on the right. Blue lines excite, and red ones inhibit."));
    this.root = element("div", {}, element("h3", {}, tr("Brain")), choice, this.picture, key);
  }

  draw(brain: Brain): void {
    this.brain = brain;
    this.edges = brain.edges.map(({ path, colour, width, dashes }) =>
      shape("path", { d: path, stroke: colour, "stroke-width": 1.3 * width, "stroke-dasharray": dashes.join(" ") || "none" }),
    );
    this.nodes = brain.nodes.map(({ x, y, name, colour, isInput }) =>
      shape(
        "g",
        { transform: `translate(${x} ${y})` },
        shape("circle", { r: 9, stroke: colour }),
        shape("text", isInput ? { x: -15, y: 6, "text-anchor": "end" } : { y: 28, "text-anchor": "middle" }, name),
      ),
    );
    const labels = 20 + 15 * Math.max(...brain.nodes.map(({ name, isInput }) => (isInput ? name.length : 0)));
    this.picture.setAttribute("viewBox", [-labels, -24, brain.width + labels + 50, brain.height + 64].join(" "));
    this.picture.replaceChildren(...this.edges, ...this.nodes);
  }

  light(activations: number[], driving: boolean[]): void {
    this.latest = [activations, driving];
    const showsAll = !this.onlyDriving.checked || driving.length === 0;
    const lit = new Set<number>();
    this.brain?.edges.forEach(({ index, from }, place) => {
      this.edges[place]?.setAttribute("opacity", showsAll ? "0.6" : driving[index] ? "1" : "0.04");
      if (driving[index]) {
        lit.add(from);
      }
    });
    this.brain?.nodes.forEach(({ index, isInput }, place) => {
      const activation = activations[index] ?? 0;
      const node = this.nodes[place];
      node?.setAttribute("opacity", showsAll || !isInput || lit.has(index) ? "1" : "0.4");
      // Among so many names, those that matter now must still be legible.
      node?.classList.toggle("telling", !isInput || (!showsAll && lit.has(index)));
      node?.firstElementChild?.setAttribute("fill", `rgb(${activation < 0 ? "255 90 80" : "255 255 255"} / ${Math.min(Math.abs(activation), 1)})`);
    });
  }
}
