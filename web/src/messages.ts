// What the page and the engine say to each other. app/web has the engine's side.

export interface Control {
  key: string;
  label: string;
  help: string;
  /** A button has none. */
  number?: {
    type: "real" | "whole" | "switch" | "choice";
    unit: string;
    value: number;
    original: string;
    isChanged: boolean;
    low: number;
    high: number;
    choices: { word: string; label: string }[];
  };
}

export interface World {
  title: string;
  notes: string;
  isLesson: boolean;
  /** Markdown. There is at least one. */
  pages: { text: string; until: number }[];
  controls: Control[];
  moreControls: Control[];
  legend: { before: string; colours: string[]; after: string }[];
  zones: { name: string; x: number; y: number }[];
  rules: { name: string; text: string }[];
  aspect: number;
  seed: string;
  /** The reader's settings by their keys, as --set takes them. */
  changes: Record<string, string>;
  /** Whether one of them takes effect only when the world starts again. */
  waits: boolean;
  version: string;
}

/** It is centred on x and y, and has `scale` pixels for a unit of length. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
  width: number;
  height: number;
}

export interface Frame {
  step: number;
  clock: string;
  running: boolean;
  halt: string;
  faults: string[];
  repeating: boolean;
  trials: string[];
  
  hasCreature: boolean;
  camera: Camera;
}

export interface Brain {
  width: number;
  height: number;
  nodes: { index: number; x: number; y: number; name: string; colour: string; isInput: boolean }[];
  edges: { index: number; from: number; path: string; colour: string; width: number; dashes: number[] }[];
}

export interface Creature {
  title: string;
  status: string;
  sections: { title: string; facts: { label: string; text: string; share: number; strip: number[] }[] }[];
  activations: number[];
  /** For each connection, if it has a brain. */
  driving?: boolean[];
  /** Only when it is another than the last. */
  brain?: Brain;
}

export interface Series {
  label: string;
  colour: string;
  /** The trial's number, or 0 for the present run. */
  trial: number;
  times: number[];
  values: (number | null)[];
  low: (number | null)[];
  high: (number | null)[];
}

export interface Chart {
  title: string;
  series: Series[];
  bars?: { low: number; high: number; counts: number[]; colour: string };
}

export interface Charts {
  charts: Chart[];
  events: { name: string; from: number; to: number }[];
  /** The time at which the page pauses, or 0. */
  end: number;
}

export type Catalogue = Record<string, Record<string, string> | undefined>;

export interface View extends Partial<Camera> {
  pixelRatio?: number;
  fit?: boolean;
  follow?: boolean;
  pin?: { x: number; y: number; reach: number } | null;
}

export type Change =
  | { what: "set"; key: string; value: string }
  | { what: "press"; key: string }
  | { what: "seed"; seed: string }
  | { what: "rules"; texts: string[] }
  | { what: "startAgain" | "repeat" | "stopRepeating" | "forgetTrials" };

/** The argument and the result of each. */
export interface Calls {
  open: [{ catalogue?: Catalogue; hasDecimalComma?: boolean; preset?: string; settings?: string[] }, null];
  world: [null, World];
  view: [View, null];
  tempo: [{ running?: boolean; speed?: number; until?: number }, null];
  change: [Change, World];
  isPinned: [null, boolean];
  work: [{ frameTaken: boolean }, { frame?: Frame; wait?: number }];
  step: [{ most: number }, number];
  hash: [null, string];
  stats: [null, Record<string, number | null>];
  charts: [null, Charts];
  creature: [null, Creature | null];
  download: [{ what: "statistics" | "world" }, null];
}

/** Where in the rules a mistake is. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** The engine has refused something, or the world has faulted. It can go on. */
export class Refusal extends Error {
  place?: Place;

  constructor(message: string, place?: Place) {
    super(message);
    this.place = place;
  }
}

export type ToWorker =
  | { kind: "start"; id: number; engine: string; world: string; given: Calls["open"][0] }
  | { kind: "call"; id: number; name: keyof Calls; given: unknown }
  | { kind: "frameTaken" };

export type FromWorker =
  | { kind: "answer"; id: number; result: unknown }
  | { kind: "refusal"; id?: number; message: string; place?: Place }
  | { kind: "crash"; message: string }
  | { kind: "frame"; frame: Frame; pixels: Uint8Array<ArrayBuffer> };
