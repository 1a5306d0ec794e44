import { button, element, icon, showText } from "./dom.ts";
import { numberText, tr } from "./language.ts";
import type { Change } from "./messages.ts";
import type { Session } from "./session.ts";

/** The last stands for no limit. */
const speeds = [0.1, 0.25, 0.5, 1, 2, 5, 0];

/** The buttons that run the world, and the key to the trials that they leave on the charts. */
export function makeTransport(session: Session): { buttons: HTMLElement; trialKey: HTMLElement } {
  let isRunning = false;
  let isRepeating = false;
  const change = (given: Change): void => void session.change(given).catch(session.report);
  const play = button("play", () => run(!isRunning));
  const showRunning = (running: boolean): void => {
    isRunning = running;
    play.replaceChildren(icon(running ? "pause" : "play"), running ? tr("Pause") : tr("Play"));
  };
  const run = (running: boolean): void => {
    showRunning(running);
    session.tell("tempo", { running });
  };
  showRunning(false);

  let isLesson = false;
  session.on.world.push((world) => (isLesson = world.isLesson));
  const startAgain = button("startAgain", () => {
    if (isLesson) {
      run(false);
    }
    change({ what: "startAgain" });
  }, icon("restart"), tr("Start Again"));
  const repeatText = element("span", {}, tr("Run It Ten Times"));
  const repeat = button("runTenTimes", () => change({ what: isRepeating ? "stopRepeating" : "repeat" }), icon("dice"), repeatText);
  repeat.title = tr("Repeats your settings with other luck, and draws a band from the lowest run to the highest.");
  const speed = element(
    "select",
    { id: "speed", ariaLabel: tr("Speed"), title: tr("Speed"), onchange: () => session.tell("tempo", { speed: Number(speed.value) }) },
    ...speeds.map((each) => new Option(each > 0 ? `${numberText(each)}×` : tr("unlimited"), String(each), false, each === 1)),
  );
  const clock = element("span", { id: "clock" });
  const trials = element("ul", { id: "trials" });
  const clear = button("clearTrials", () => change({ what: "forgetTrials" }), tr("Clear Trials"));
  const trialKey = element("div", { id: "trialKey", hidden: true }, trials, clear);

  session.on.frame.push((frame) => {
    if (frame.running !== isRunning) {
      showRunning(frame.running);
    }
    isRepeating = frame.repeating;
    showText(repeatText, isRepeating ? tr("Stop Repeating") : tr("Run It Ten Times"));
    showText(clock, frame.running ? frame.clock : frame.halt ? `${frame.clock}. ${frame.halt}` : tr("%1, paused", frame.clock));
    trialKey.hidden = frame.trials.length === 0;
    if (trials.textContent !== frame.trials.join("")) {
      trials.replaceChildren(...frame.trials.map((label) => element("li", {}, label)));
    }
  });
  addEventListener("keydown", (event) => {
    const takesSpace = (event.target as Element).closest("button, summary, select, textarea, a, input:not([type=range])");
    if (event.key === " " && !takesSpace) {
      event.preventDefault();
      run(!isRunning);
    }
  });
  return { buttons: element("div", { id: "transport" }, play, startAgain, repeat, speed, clock), trialKey };
}
