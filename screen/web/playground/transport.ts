// The buttons that move a run, the timeline, and the line that says how the run stands.
import { type Phase, Refusal, type RunState } from "../shared/core";
import { byId, onClick, setText } from "../shared/dom";
import { inPageWords } from "../shared/wording";
import { isMoving, type Panel, type Run, type Runner } from "./runner";

const PHASES: Record<Phase, string> = {
  running: "Running",
  waiting: "Waiting for a key",
  seeking: "Travelling",
  paused: "Paused",
  failed: "Error",
  ended: "Ended",
};
const NO_TIME = { earliest: 0, latest: 0, moment: 0, seconds: 0 };
/** The id of each button is its command. */
const BACKWARDS = ["reverse-continue", "reverse-next", "back"];
const FORWARDS = ["step", "next", "finish"];

/** Not `disabled`, which would throw the focus away just as someone steps to the end. */
function enable(id: string, isEnabled: boolean): void {
  byId(id, HTMLButtonElement).setAttribute("aria-disabled", String(!isEnabled));
}

function whenEnabled(id: string, action: () => void): void {
  const button = onClick(id, () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

/** Each button's shortcut is the one that the page declares for it. */
function listenToShortcuts(): void {
  const press = (event: KeyboardEvent): void => {
    const held = (event.ctrlKey || event.metaKey ? "Control+" : "") + (event.shiftKey ? "Shift+" : "");
    const buttons = [...document.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")];
    const button = buttons.find((each) => each.getAttribute("aria-keyshortcuts") === held + event.key);
    if (!button || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    button.click();
  };
  addEventListener("keydown", press, true);
}

export class Transport implements Panel {
  private readonly timeline = byId("timeline", HTMLInputElement);

  constructor(private readonly runner: Runner) {
    for (const motion of [...BACKWARDS, ...FORWARDS]) whenEnabled(motion, () => runner.obey(motion));
    whenEnabled("resume", () => this.pauseOrResume());
    onClick("apply", () => {
      runner.change("reload");
      if (runner.isMoving()) runner.console.television.focus();
    });
    whenEnabled("jump", () => runner.act(() => this.jumpToCursor()));
    onClick("take-over", () => {
      runner.act((session) => session.dropFuture());
      this.pauseOrResume();
    });
    // A running program would pull the end of the timeline away from under the finger.
    this.timeline.addEventListener("pointerdown", () => runner.act((session) => session.pause()));
    this.timeline.addEventListener("input", () => runner.act((session) => session.seek(this.timeline.valueAsNumber)));
    listenToShortcuts();
  }

  show(run: Run | undefined, state: RunState | undefined): void {
    const moving = state !== undefined && isMoving(state);
    const canGoOn = state !== undefined && state.phase !== "ended";
    for (const motion of BACKWARDS) enable(motion, state !== undefined && state.moment > state.earliest);
    for (const motion of FORWARDS) enable(motion, canGoOn);
    enable("finish", canGoOn && run?.session.stack(2).length === 2);
    enable("resume", canGoOn);
    byId("resume", HTMLElement).setAttribute("aria-label", moving ? "Pause" : "Continue");
    byId("take-over", HTMLElement).hidden = !state?.isInThePast || state.phase !== "paused";
    enable("jump", run?.isCompiled === false);
    byId("apply", HTMLElement).hidden = !this.runner.isEdited() || !this.runner.canBeChanged();
    document.body.dataset.phase = state?.phase ?? (this.runner.fault ? "refused" : "none");
    this.timeline.disabled = !state;
    if (state?.phase !== "seeking") this.showTime(state ?? NO_TIME);

    const statement = state && !moving && canGoOn ? run?.session.stack(1)[0]?.statement : undefined;
    setText(byId("phase", HTMLElement), state ? PHASES[state.phase] : this.phaseWithNoRun());
    setText(byId("statement", HTMLElement), statement ? `${statement.place}  ${statement.listing}` : "");
    setText(byId("remark", HTMLElement), inPageWords(state?.remark ?? this.runner.fault));
  }

  private phaseWithNoRun(): string {
    return this.runner.preparation?.doing ?? (this.runner.fault ? "Cannot run" : "Ready to run");
  }

  private jumpToCursor(): void {
    const { run, editor } = this.runner;
    if (this.runner.isEdited()) this.runner.obey("reload");
    const { error } = run?.session.jump(run.text.pathInRun(editor.path), editor.view.state.selection.main.head) ?? {};
    if (error) throw new Refusal(error);
  }

  private showTime({ earliest, latest, moment, seconds }: typeof NO_TIME): void {
    Object.assign(this.timeline, { min: earliest, max: latest, value: moment });
    this.timeline.style.setProperty("--done", String((moment - earliest) / Math.max(latest - earliest, 1)));
    const time = `${moment.toLocaleString("en")} of ${latest.toLocaleString("en")} · ${seconds.toFixed(2)} s`;
    this.timeline.setAttribute("aria-valuetext", `Statement ${time}`);
    setText(byId("time", HTMLElement), time);
  }

  private pauseOrResume(): void {
    if (this.runner.isMoving()) {
      this.runner.act((session) => session.pause());
    } else {
      this.runner.obey("continue");
      this.runner.console.television.focus();
    }
  }
}
