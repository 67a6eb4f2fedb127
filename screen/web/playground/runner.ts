// The run that is being debugged. Every panel acts through this, and is told by it when to look again.
import { Console, randomSeed } from "../shared/console";
import type { Core, DebugSession, Outcome, Play, ProgramFile, RunState, Statement } from "../shared/core";
import { Refusal, valueOf } from "../shared/core";
import { byId, element } from "../shared/dom";
import { notify, warn } from "../shared/notices";
import { StoredShelf } from "../shared/shelf";
import { causeOf } from "../shared/wording";
import type { Editor, Light } from "./editor";
import { fileOf, hasSameFiles, SNAPSHOT, type Work } from "./program";
import { RunningText } from "./running_text";
import type { Job, Workers } from "./workers";
import type { Workspace } from "./workspace";

/** How often the panels follow a program that is running. */
const REFRESH_MILLISECONDS = 200;

export interface Run {
  session: DebugSession;
  text: RunningText;
  isCompiled: boolean;
  /** As the session counts them. */
  reloads: number;
}

export interface Panel {
  /** Before the run's first statement and after each reload, or with none for a program that cannot start. */
  prepare?(run: Run | undefined): void;
  show(run: Run | undefined, state: RunState | undefined): void;
}

export function isMoving({ phase }: RunState): boolean {
  return phase === "running" || phase === "waiting" || phase === "seeking";
}

function withoutTests(work: Work): Work {
  return { ...work, files: work.files.filter(({ name }) => !/\.(play|golden)$/i.test(name)) };
}

export class Runner {
  readonly console: Console;
  run?: Run;
  /** Why the program could not start. */
  fault = "";
  /** What a worker is doing for the run that is about to start. */
  preparation?: { doing: string; job: Job<unknown> };
  private readonly panels: Panel[] = [];
  private readonly shelves = new Map<string, StoredShelf>();
  private readonly speed = byId("speed", HTMLSelectElement);
  /** They go when the run does. */
  private readonly warnings: HTMLElement[] = [];
  private isChanging = false;
  private shown?: RunState;
  private refreshing?: number;

  constructor(
    private readonly core: Core,
    private readonly workers: Workers,
    private readonly workspace: Workspace,
    readonly editor: Editor,
  ) {
    this.console = new Console(core, {
      isListening: () => document.activeElement === this.console.television.frame && this.isMoving(),
      showsKeys: false,
      afterTurn: () => this.afterTurn(),
    });
    editor.onUpdate((update) => {
      if (update.docChanged) this.run?.text.note(editor.path, update);
    });
    workspace.listen(() => {
      // Why it could not start may no longer be so.
      if (this.fault) this.stop("");
      this.refreshSoon();
    });
    this.speed.append(element("option", { value: "compiled", "data-speed": "real" }, "Compiled"));
    let wasCompiled = false;
    this.speed.addEventListener("change", () => {
      if (wasCompiled !== (this.speed.value === "compiled")) this.start("continue");
      wasCompiled = this.speed.value === "compiled";
      this.console.television.focus();
    });
  }

  add(...panels: Panel[]): void {
    this.panels.push(...panels);
  }

  isEdited(): boolean {
    const work = this.run?.text.work;
    return work !== undefined && !hasSameFiles(withoutTests(work), withoutTests(this.workspace.program));
  }

  /** Whether an edit can be put into the run, and be seen there. */
  canBeChanged(): boolean {
    return this.run?.isCompiled === false && this.run.session.state().phase !== "ended";
  }

  /** Such a run draws nothing more, and nothing is lost if it starts again. */
  awaitsFirstKey(): boolean {
    const play = this.run?.session.state().phase === "waiting" ? this.run.session.play() : undefined;
    return play !== undefined && "value" in play && play.value.inputs.length === 0;
  }

  isMoving(): boolean {
    return this.run !== undefined && isMoving(this.run.session.state());
  }

  /** With no `command`, it stops before the first statement. */
  start(command?: string): void {
    const { program } = this.workspace;
    const file = fileOf(program);
    const open = (from: ProgramFile): Outcome<DebugSession> =>
      this.core.startDebugging(from, randomSeed(), this.shelf(), command !== undefined);
    if (this.speed.value !== "compiled") {
      this.begin(open(file), program, command);
      return;
    }
    // The tape itself is run, so this is just what a player will get.
    const name = file.name.replace(/(\.\w+)?$/, ".tap");
    this.prepare("Compiling", this.workers.start("convert", file, name, "compile", ""), ({ bytes }) =>
      this.begin(open({ ...file, name, bytes, others: [] }), program, command, true),
    );
  }

  /** Repeats a test, as far as its end or its failure. */
  startAtScript(name: string): void {
    const { program } = this.workspace;
    const files = fileOf(program);
    this.prepare("Finding the way", this.workers.start("trail", files, name), (trail) =>
      this.begin(this.core.startOnTrail(files, name, trail, this.shelf()), program, "continue"),
    );
    this.console.television.frame.scrollIntoView({ block: "nearest" });
  }

  /** Gives whether the program has a snapshot of itself as it is now, to go on from. */
  startAtSnapshot(): boolean {
    const { program } = this.workspace;
    const name = program.files.find((file) => SNAPSHOT.test(file.name) && "base64" in file)?.name;
    if (!name || this.speed.value === "compiled") return false;
    const outcome = this.core.startAtSnapshot(fileOf(program), name, randomSeed(), this.shelf());
    if ("error" in outcome) return false;
    this.begin(outcome, program, "continue");
    notify(`This goes on from where ${name} was taken. Run starts the program again.`);
    return true;
  }

  stop(why: string): void {
    this.begin({ error: why }, this.workspace.program);
  }

  /** Does something to the session, if there is one, and shows the result. */
  act(action: (session: DebugSession) => void): void {
    if (!this.run) return;
    action(this.run.session);
    this.shown = undefined;
    this.console.turn();
  }

  /** Any command of the debugger's prompt. Gives its answer. */
  obey(command: string): string {
    const { run } = this;
    if (!run) throw new Refusal("The program has not started.");
    if (!run.isCompiled) run.session.edit(fileOf(this.workspace.program));
    const answer = run.session.obey(command);
    const { reloads } = run.session.state();
    if (reloads !== run.reloads) {
      Object.assign(run, { reloads, text: this.textOf(this.workspace.program) });
      for (const panel of this.panels) panel.prepare?.(run);
    }
    this.act(() => undefined);
    return valueOf(answer);
  }

  /** For commands that change the run. One that was going goes on. */
  change(...commands: string[]): void {
    const wasMoving = this.isMoving();
    this.isChanging = true;
    try {
      const answers = commands.map((command) => this.obey(command)).join("");
      if (answers) notify(answers);
    } finally {
      if (wasMoving) this.run?.session.obey("continue");
      this.act(() => undefined);
      this.isChanging = false;
    }
  }

  light(statement: Statement | undefined, light: Light): void {
    const span = statement?.span;
    this.editor.light(span && this.run?.text.toEdited(span), light);
  }

  play(): Play {
    if (!this.run) throw new Refusal("This is made from a run, and the program has not started.");
    return valueOf(this.run.session.play());
  }

  refresh(): void {
    clearTimeout(this.refreshing);
    this.refreshing = undefined;
    const before = this.shown;
    const state = (this.shown = this.run?.session.state());
    if (state ? state.phase !== before?.phase : !this.fault) this.lightCurrentStatement(state);
    for (const panel of this.panels) panel.show(this.run, state);
  }

  private textOf(work: Work): RunningText {
    return new RunningText(work, () => this.workspace.program);
  }

  private prepare<Value>(doing: string, job: Job<Value>, then: (value: Value) => void): void {
    this.stop("");
    this.preparation = { doing, job };
    job.result.then(then, (error: unknown) => this.stop(causeOf(error)));
    this.refresh();
  }

  private begin(outcome: Outcome<DebugSession>, work: Work, command?: string, isCompiled = false): void {
    this.preparation?.job.abandon();
    for (const warning of this.warnings.splice(0)) warning.remove();
    const text = this.textOf(work);
    const run = "value" in outcome ? { session: outcome.value, text, isCompiled, reloads: 0 } : undefined;
    this.fault = "error" in outcome ? outcome.error : "";
    this.run = run;
    this.shown = this.preparation = undefined;
    for (const panel of this.panels) panel.prepare?.(run);
    if (command) run?.session.obey(command);
    this.console.attach(run?.session);
  }

  private lightCurrentStatement(state: RunState | undefined): void {
    if (state?.phase === "seeking") return;
    const isLit = state?.phase === "paused" || state?.phase === "failed";
    const statement = isLit ? this.run?.session.stack(1)[0]?.statement : undefined;
    // A change must not take the person away from the file in which they made it.
    const file = statement?.span?.file;
    if (this.isChanging && file && file !== this.run?.text.pathInRun(this.editor.path)) return;
    this.light(statement, state?.phase === "failed" ? "failing" : "current");
  }

  private afterTurn(): void {
    const state = this.run?.session.state();
    for (const warning of this.run?.session.takeWarnings() ?? []) this.warnings.push(warn(warning));
    if (!state || !this.shown || isMoving(state) !== isMoving(this.shown)) this.refresh();
    else if (state.moment !== this.shown.moment || state.phase !== this.shown.phase) this.refreshSoon();
  }

  private refreshSoon(): void {
    this.refreshing ??= window.setTimeout(() => this.refresh(), REFRESH_MILLISECONDS);
  }

  /** Each is kept, for the sake of saves that storage has refused. */
  private shelf(): StoredShelf {
    const { id, shelves } = this.workspace.program;
    const shelf = this.shelves.get(id) ?? new StoredShelf(shelves);
    this.shelves.set(id, shelf);
    return shelf;
  }
}
