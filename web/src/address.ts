import type { World } from "./messages.ts";
import type { Session } from "./session.ts";

/** What follows the # in the page's address, as in #seed=7&fish.speed=60&lang=de&paused. */
export function addressWords(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function setAddress(words: URLSearchParams): void {
  const text = words.toString().replaceAll("%40", "@").replace(/(^|&)paused=(?=&|$)/, "$1paused");
  const address = new URL(location.href);
  address.hash = text;
  try {
    history.replaceState(null, "", address);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}

/** Gives the world what the address asks for, and from then on keeps the address up to date. */
export async function keepInAddress(session: Session, original: World): Promise<void> {
  const wished = addressWords();
  for (const [key, value] of wished) {
    if (key === "seed") {
      await session.change({ what: "seed", seed: value }).catch(session.report);
    } else if (key.includes(".")) {
      await session.change({ what: "set", key, value }).catch(session.report);
    }
  }
  session.on.world.push(({ seed, changes }) => {
    const others = [...addressWords()].filter(([key]) => key !== "seed" && !key.includes("."));
    const isUsual = seed === original.seed && Object.keys(changes).length === 0;
    setAddress(new URLSearchParams([...(isUsual ? [] : [["seed", seed]]), ...Object.entries(changes), ...others]));
  });
  // Another link to this very page does not load it again by itself.
  addEventListener("hashchange", () => location.reload());
}
