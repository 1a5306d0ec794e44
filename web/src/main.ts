// Builds the page around the world that `biotope-cli export` has put into it.

import { addressWords, keepInAddress } from "./address.ts";
import { type Api, makeApi } from "./api.ts";
import { Arena } from "./arena.ts";
import { makeCharts } from "./charts.ts";
import { makeControls } from "./controls.ts";
import { makeCreature } from "./creature.ts";
import { element, iconButton } from "./dom.ts";
import { embedded } from "./embedded.ts";
import { makeFooter } from "./footer.ts";
import { makeGuide } from "./guide.ts";
import { speak, tr } from "./language.ts";
import { makeRules } from "./rules.ts";
import { Session } from "./session.ts";
import { makeTransport } from "./transport.ts";

declare global {
  var biotope: Api;
}

function showProblem(message: string): void {
  document.getElementById("problem")?.remove();
  const banner = element("div", { id: "problem", role: "alert" }, element("pre", {}, message));
  banner.append(iconButton("close", tr("Close"), () => banner.remove()));
  document.body.append(banner);
}

async function open(): Promise<Session> {
  const { code, catalogue } = await speak([addressWords().get("lang") ?? "", ...navigator.languages]);
  const session = new Session();
  session.on.problem.push(showProblem);
  const arena = new Arena(session);
  const { buttons, trialKey } = makeTransport(session);
  const world = await session.open(document.getElementById("world")?.textContent ?? "", { catalogue, hasDecimalComma: code !== "en" });

  document.title = world.title || "Biotope";
  const rules = makeRules(session, world);
  const side = element(
    "aside",
    {},
    element("h1", {}, document.title),
    makeGuide(session, world),
    makeControls(session, world),
    makeFooter(session, world, code, rules.toggle),
  );
  const main = element("main", {}, arena.root, buttons, makeCharts(session), trialKey);
  await keepInAddress(session, world);
  document.body.append(side, main, makeCreature(session, () => arena.unpin()), rules.panel);

  // A fault in how rules draw stops nothing, and is told once.
  const told = new Set<string>();
  session.on.frame.push(({ faults }) => faults.filter((fault) => !told.has(fault)).forEach((fault) => told.add(fault) && showProblem(fault)));
  // A frame that is hidden gets no picture, and must not be waited for.
  if (arena.root.clientWidth > 0 && !document.hidden) {
    await new Promise((shown) => {
      session.on.frame.push(shown);
      session.on.problem.push(shown);
    });
  }
  if (!world.isLesson && !addressWords().has("paused")) {
    await session.call("tempo", { running: true });
  }
  return session;
}

document.head.append(element("style", {}, embedded.style));
globalThis.biotope = makeApi(open());
globalThis.biotope.ready.catch((problem: unknown) => showProblem(problem instanceof Error ? problem.message : String(problem)));
