import { embedded } from "./embedded.ts";
import { tr } from "./language.ts";
import { type Calls, type Change, type Frame, type FromWorker, Refusal, type ToWorker, type World } from "./messages.ts";

interface Listeners {
  frame: ((frame: Frame, pixels: ImageData) => void)[];
  world: ((world: World) => void)[];
  problem: ((message: string) => void)[];
}

/** The page's end of the worker. Every part of the page listens to it. */
export class Session {
  readonly on: Listeners = { frame: [], world: [], problem: [] };
  private readonly worker: Worker;
  private readonly waiting = new Map<number, { resolve(result: never): void; reject(problem: Error): void }>();
  private calls = 0;
  private crash?: Error;

  constructor() {
    this.worker = new Worker(URL.createObjectURL(new Blob([embedded.worker], { type: "text/javascript" })));
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = ({ message }) => this.receive({ kind: "crash", message });
  }

  async open(world: string, given: Calls["open"][0]): Promise<World> {
    await this.send((id) => ({ kind: "start", id, engine: embedded.engine, world, given }));
    return this.announce(await this.call("world", null));
  }

  call<Name extends keyof Calls>(name: Name, given: Calls[Name][0]): Promise<Calls[Name][1]> {
    return this.send((id) => ({ kind: "call", id, name, given }));
  }

  /** For what the reader does: a refusal is shown, and nobody waits for it. */
  tell<Name extends keyof Calls>(name: Name, given: Calls[Name][0]): void {
    this.call(name, given).catch(this.report);
  }

  async change(change: Change): Promise<World> {
    try {
      return this.announce(await this.call("change", change));
    } catch (problem) {
      // A control may be showing what was refused.
      this.announce(await this.call("world", null));
      throw problem;
    }
  }

  download(what: "statistics" | "world"): Promise<Uint8Array<ArrayBuffer>> {
    return this.send((id) => ({ kind: "call", id, name: "download", given: { what } }));
  }

  readonly report = (problem: unknown): void => {
    this.on.problem.forEach((listen) => listen(problem instanceof Error ? problem.message : String(problem)));
  };

  private announce(world: World): World {
    this.on.world.forEach((listen) => listen(world));
    return world;
  }

  private send<Result>(message: (id: number) => ToWorker): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.crash) {
        throw this.crash;
      }
      this.waiting.set(++this.calls, { resolve, reject });
      this.worker.postMessage(message(this.calls));
    });
  }

  private receive(message: FromWorker): void {
    if (message.kind === "frame") {
      const { frame, pixels } = message;
      const picture = new ImageData(new Uint8ClampedArray(pixels.buffer), frame.camera.width, frame.camera.height);
      this.on.frame.forEach((listen) => listen(frame, picture));
      // A hidden page gets no such call, and so costs no pictures.
      requestAnimationFrame(() => this.worker.postMessage({ kind: "frameTaken" } satisfies ToWorker));
    } else if (message.kind === "crash") {
      const crash = new Error(tr("The engine has stopped, perhaps for lack of memory. Reload the page. (%1)", message.message));
      this.crash = crash;
      this.waiting.forEach((call) => call.reject(crash));
      this.report(crash);
    } else if (message.id === undefined) {
      this.report(message.kind === "refusal" ? message.message : "");
    } else {
      const call = this.waiting.get(message.id);
      this.waiting.delete(message.id);
      if (message.kind === "answer") {
        call?.resolve(message.result as never);
      } else {
        call?.reject(new Refusal(message.message, message.place));
      }
    }
  }
}

/** Calls `work` soon after each request, never twice at once, and with a rest between. */
export function throttled(milliseconds: number, work: () => Promise<unknown>): () => void {
  let isBusy = false;
  let isBehind = false;
  const request = (): void => {
    isBehind = isBusy;
    if (!isBusy) {
      isBusy = true;
      void work().finally(() =>
        setTimeout(() => {
          isBusy = false;
          if (isBehind) {
            request();
          }
        }, milliseconds),
      );
    }
  };
  return request;
}
