// Runs the engine beside the page, so that no step can freeze it.

import { fromBase64, unpacked } from "./bytes.ts";
import { type CreateEngine, Engine } from "./engine.ts";
import { type FromWorker, Refusal, type ToWorker } from "./messages.ts";

declare const createEngine: CreateEngine;

let engine: Engine | undefined;
let frameTaken = false;
let hasView = false;
let timer: ReturnType<typeof setTimeout> | undefined;
let isQueued = false;

function post(message: FromWorker, bytes?: Uint8Array<ArrayBuffer>): void {
  self.postMessage(message, { transfer: bytes ? [bytes.buffer] : [] });
}

function report(problem: unknown, id?: number): void {
  if (problem instanceof Refusal) {
    post({ kind: "refusal", id, message: problem.message, place: problem.place });
  } else {
    engine = undefined;
    post({ kind: "crash", message: String(problem) });
  }
}

// A timer waits at least 4 ms, and a message not at all.
const atOnce = new MessageChannel();
atOnce.port1.onmessage = () => {
  isQueued = false;
  work();
};

function workIn(seconds: number): void {
  clearTimeout(timer);
  if (seconds > 0.001) {
    timer = setTimeout(work, 1000 * seconds);
  } else if (!isQueued) {
    isQueued = true;
    atOnce.port2.postMessage(null);
  }
}

function work(): void {
  if (!engine || !hasView) {
    return;
  }
  try {
    const given = { frameTaken };
    frameTaken = false;
    const { frame, wait } = engine.call("work", given);
    if (frame) {
      const pixels = engine.output();
      post({ kind: "frame", frame, pixels }, pixels);
    }
    if (wait !== undefined) {
      workIn(wait);
    }
  } catch (problem) {
    report(problem);
    workIn(0);
  }
}

async function answer(message: ToWorker): Promise<void> {
  if (message.kind === "frameTaken") {
    frameTaken = true;
  } else if (message.kind === "start") {
    const loaded = await Engine.load(createEngine, await unpacked(message.engine).arrayBuffer());
    loaded.give(fromBase64(message.world));
    post({ kind: "answer", id: message.id, result: loaded.call("open", message.given) });
    engine = loaded;
  } else if (engine) {
    hasView ||= message.name === "view";
    const result = engine.call(message.name, message.given as never);
    const file = message.name === "download" ? engine.output() : undefined;
    post({ kind: "answer", id: message.id, result: file ?? result }, file);
  }
}

// One at a time, since a call may come while the engine is still loading.
let answered = Promise.resolve();
self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  answered = answered
    .then(() => answer(data))
    .catch((problem: unknown) => report(problem, "id" in data ? data.id : undefined))
    .finally(() => workIn(0));
};
