import { element, iconButton } from "./dom.ts";
import { tr } from "./language.ts";
import type { Camera, Frame, View, World } from "./messages.ts";
import { type Session, throttled } from "./session.ts";

/** The engine paints every pixel on one thread, so a very large view gets a softer picture. */
const mostPixels = 1_000_000;

interface Point {
  x: number;
  y: number;
}

/** The picture with its legend, and the pointers and keys that move its camera. */
export class Arena {
  readonly root: HTMLElement;
  private readonly session: Session;
  private readonly canvas = element("canvas", { id: "picture", tabIndex: 0, role: "img" });
  private readonly legend = element("ul", { id: "legend" });
  private readonly names = element("div", { id: "names" });
  private readonly pointers = new Map<number, Point>();
  private readonly send: () => void;
  private world?: World;
  private camera: Camera = { x: 0, y: 0, scale: 1, width: 1, height: 1 };
  /** The scale at which the whole arena shows. */
  private fitted = 1;
  private isFitted = true;
  private isFollowing = false;
  private pixelRatio = 1;
  private travel = 0;

  constructor(session: Session) {
    this.session = session;
    this.canvas.ariaLabel = tr("The arena. Arrow keys pan, plus and minus zoom, F shows all, and Enter picks a creature.");
    const buttons = element(
      "div",
      { id: "zoom" },
      iconButton("plus", tr("Zoom in"), () => this.zoom(1.5)),
      iconButton("minus", tr("Zoom out"), () => this.zoom(1 / 1.5)),
      iconButton("fit", tr("Show the whole arena"), () => this.fit()),
    );
    this.root = element("div", { id: "arena" }, this.canvas, this.names, this.legend, buttons);
    this.send = throttled(0, () => session.call("view", this.view()).catch(session.report));
    new ResizeObserver(() => this.resize()).observe(this.canvas);
    this.listen();
    session.on.world.push((world) => this.describe(world));
    session.on.frame.push((frame, pixels) => this.show(frame, pixels));
  }

  unpin(): void {
    this.isFollowing = false;
    this.session.tell("view", { ...this.view(), pin: null });
  }

  private view(): View {
    return { ...this.camera, pixelRatio: this.pixelRatio, fit: this.isFitted, follow: this.isFollowing };
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0) {
      return;
    }
    const ratio = Math.min(devicePixelRatio, 2, Math.sqrt(mostPixels / Math.max(width * height, 1)));
    const [across, down] = [width, height].map((side) => Math.max(Math.round(side * ratio), 1)) as [number, number];
    this.camera = { ...this.camera, scale: (this.camera.scale * ratio) / this.pixelRatio, width: across, height: down };
    this.pixelRatio = ratio;
    this.send();
  }

  private describe(world: World): void {
    this.world = world;
    this.root.style.setProperty("--aspect", String(Math.min(Math.max(world.aspect, 1), 1.6)));
    this.legend.replaceChildren(
      ...world.legend.map(({ before, colours, after }) => {
        const sample = element("span", { className: colours.length > 1 ? "scale" : "swatch", hidden: colours.length === 0 });
        sample.style.background = colours.length > 1 ? `linear-gradient(90deg, ${colours.join()})` : (colours[0] ?? "");
        return element("li", {}, before, sample, after);
      }),
    );
    this.names.replaceChildren(...world.zones.map(({ name }) => element("span", {}, name)));
  }

  private show({ camera, hasCreature }: Frame, pixels: ImageData): void {
    if (this.canvas.width !== pixels.width || this.canvas.height !== pixels.height) {
      Object.assign(this.canvas, { width: pixels.width, height: pixels.height });
    }
    this.canvas.getContext("2d", { alpha: false })?.putImageData(pixels, 0, 0);
    if (this.isFitted) {
      this.fitted = this.camera.scale = camera.scale;
    }
    if (this.isFitted || (this.isFollowing && hasCreature)) {
      Object.assign(this.camera, { x: camera.x, y: camera.y });
    }
    this.world?.zones.forEach(({ x, y }, index) => {
      const { style } = this.names.children[index] as HTMLElement;
      style.left = `${50 + (100 * (x - camera.x) * camera.scale) / camera.width}%`;
      style.top = `${50 + (100 * (y - camera.y) * camera.scale) / camera.height}%`;
    });
  }

  private fit(): void {
    this.isFitted = true;
    this.send();
  }

  /** In points of the screen. */
  private pan(across: number, down: number): void {
    this.camera.x -= (across * this.pixelRatio) / this.camera.scale;
    this.camera.y -= (down * this.pixelRatio) / this.camera.scale;
    this.isFitted = this.isFollowing = false;
    this.send();
  }

  /** Keeps what is at `pixel` where it is. */
  private zoom(factor: number, pixel = this.middle()): void {
    const { camera } = this;
    const scale = Math.min(Math.max(camera.scale * factor, this.fitted / 2), this.fitted * 400);
    camera.x += (pixel.x - camera.width / 2) * (1 / camera.scale - 1 / scale);
    camera.y += (pixel.y - camera.height / 2) * (1 / camera.scale - 1 / scale);
    camera.scale = scale;
    this.isFitted = false;
    this.send();
  }

  private async pin(pixel: Point, reach: number): Promise<void> {
    await this.session.call("view", { ...this.view(), pin: { ...pixel, reach } });
    this.isFollowing = await this.session.call("isPinned", null);
    // A lesson is mostly about the whole population.
    if (this.isFollowing && this.isFitted && !this.world?.isLesson) {
      this.zoom(3);
    } else {
      this.send();
    }
  }

  private middle(): Point {
    return { x: this.camera.width / 2, y: this.camera.height / 2 };
  }

  private pixelOf({ x, y }: Point): Point {
    const box = this.canvas.getBoundingClientRect();
    return { x: (x - box.left) * this.pixelRatio, y: (y - box.top) * this.pixelRatio };
  }

  private drag({ pointerId, x, y }: PointerEvent): void {
    const former = this.pointers.get(pointerId);
    if (!former) {
      return;
    }
    const other = [...this.pointers].find(([id]) => id !== pointerId)?.[1];
    this.travel += other ? Infinity : Math.hypot(x - former.x, y - former.y);
    this.pointers.set(pointerId, { x, y });
    if (other) {
      const apart = (point: Point): number => Math.max(Math.hypot(point.x - other.x, point.y - other.y), 1);
      this.zoom(apart({ x, y }) / apart(former), this.pixelOf(other));
    } else if (this.travel > 6) {
      this.pan(x - former.x, y - former.y);
    }
  }

  private listen(): void {
    const { canvas } = this;
    canvas.onpointerdown = ({ pointerId, x, y }) => {
      canvas.setPointerCapture(pointerId);
      this.travel = this.pointers.size > 0 ? Infinity : 0;
      this.pointers.set(pointerId, { x, y });
    };
    canvas.onpointermove = (event) => this.drag(event);
    canvas.onpointercancel = ({ pointerId }) => this.pointers.delete(pointerId);
    canvas.onpointerup = (event) => {
      if (this.pointers.delete(event.pointerId) && this.travel <= 6 && event.button === 0) {
        this.pin(this.pixelOf(event), (event.pointerType === "touch" ? 30 : 20) * this.pixelRatio).catch(this.session.report);
      }
    };
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 0.002 : 0.06)), this.pixelOf(event));
    };
    const keys: Record<string, (() => void) | undefined> = {
      ArrowLeft: () => this.pan(60, 0),
      ArrowRight: () => this.pan(-60, 0),
      ArrowUp: () => this.pan(0, 60),
      ArrowDown: () => this.pan(0, -60),
      "+": () => this.zoom(1.5),
      "=": () => this.zoom(1.5),
      "-": () => this.zoom(1 / 1.5),
      f: () => this.fit(),
      Escape: () => this.unpin(),
      Enter: () => void this.pin(this.middle(), this.camera.width).catch(this.session.report),
    };
    canvas.onkeydown = (event) => {
      const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : keys[event.key];
      if (act) {
        event.preventDefault();
        act();
      }
    };
  }
}
