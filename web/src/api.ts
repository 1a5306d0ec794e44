import type { Session } from "./session.ts";

/** `window.biotope`, for teachers' own pages and for tests. Calls take effect in their order. */
export interface Api {
  ready: Promise<void>;
  step(steps?: number): Promise<void>;
  set(key: string, value: string | number | boolean): Promise<void>;
  hash(): Promise<string>;
  stats(): Promise<Record<string, number | null>>;
}

export function makeApi(opening: Promise<Session>): Api {
  let latest: Promise<unknown> = opening;
  function inTurn<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    const result = latest.catch(() => undefined).then(async () => work(await opening));
    latest = result;
    return result;
  }
  return {
    ready: opening.then(() => undefined),
    step: (steps = 1) =>
      inTurn(async (session) => {
        if (!Number.isSafeInteger(steps) || steps < 0) {
          throw new RangeError(`the steps must be a whole number from 0 up, and not ${steps}`);
        }
        // In slices, between which the page is drawn.
        for (let left = steps; left > 0; ) {
          left -= await session.call("step", { most: left }).catch((fault: unknown) => {
            session.report(fault);
            throw fault;
          });
        }
      }),
    set: (key, value) => inTurn(async (session) => void (await session.change({ what: "set", key, value: String(value) }))),
    hash: () => inTurn((session) => session.call("hash", null)),
    stats: () => inTurn((session) => session.call("stats", null)),
  };
}
