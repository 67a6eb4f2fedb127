// The run that is being debugged. Every panel acts through this, and is told by it when to look again.
import { Console, randomSeed } from "../shared/console";
import type { Core, DebugSession, Play, RunState, Statement } from "../shared/core";
import { valueOf } from "../shared/core";
import { warn } from "../shared/notices";
import { StoredShelf } from "../shared/shelf";
import type { Editor, Light } from "./editor";
import { fileOf, type Program } from "./library";
import { RunningText } from "./running_text";

/** How often the panels follow a program that is running. */
const REFRESH_MILLISECONDS = 200;

export interface Run {
  session: DebugSession;
  text: RunningText;
}

export interface Panel {
  /** Before the run's first statement, or with none for a program that cannot start. */
  prepare?(run: Run | undefined): void;
  show(run: Run | undefined, state: RunState | undefined): void;
}

export function isMoving({ phase }: RunState): boolean {
  return phase === "running" || phase === "waiting" || phase === "seeking";
}

export class Runner {
  readonly console: Console;
  run?: Run;
  /** Why the program could not start. */
  fault = "";
  private readonly panels: Panel[] = [];
  private readonly shelves = new Map<string, StoredShelf>();
  private shown?: RunState;
  private refreshing?: number;

  constructor(
    private readonly core: Core,
    private readonly editor: Editor,
  ) {
    this.console = new Console(core, {
      isListening: () => document.activeElement === this.console.television.frame && this.isMoving(),
      showsKeys: false,
      afterTurn: () => this.afterTurn(),
    });
    editor.onUpdate((update) => {
      if (!update.docChanged) return;
      this.run?.text.note(update.changes);
      this.refreshSoon();
    });
  }

  add(...panels: Panel[]): void {
    this.panels.push(...panels);
  }

  isMoving(): boolean {
    return this.run !== undefined && isMoving(this.run.session.state());
  }

  /** With no `command`, it stops before the first statement. */
  start(program: Program, command?: string): void {
    const outcome = this.core.startDebugging(fileOf(program), randomSeed(), this.shelfFor(program));
    const text = new RunningText(this.editor.view.state.doc);
    const run = "value" in outcome ? { session: outcome.value, text } : undefined;
    this.fault = "error" in outcome ? outcome.error : "";
    this.run = run;
    this.shown = undefined;
    for (const panel of this.panels) panel.prepare?.(run);
    if (command) run?.session.obey(command);
    this.console.attach(run?.session);
  }

  /** Does something to the session, if there is one, and shows the result. */
  act(action: (session: DebugSession) => void): void {
    if (!this.run) return;
    action(this.run.session);
    this.shown = undefined;
    this.console.turn();
  }

  /** Any command of the debugger's prompt. */
  obey(command: string): void {
    this.act((session) => valueOf(session.obey(command)));
  }

  light(statement: Statement | undefined, light: Light): void {
    this.editor.light(statement && this.run?.text.spanOf(statement), light);
  }

  play(): Play {
    if (!this.run) throw new Error("A test is made from a run, and the program has not started.");
    return valueOf(this.run.session.play());
  }

  refresh(): void {
    clearTimeout(this.refreshing);
    this.refreshing = undefined;
    const before = this.shown;
    const state = (this.shown = this.run?.session.state());
    if (!state || state.phase !== before?.phase) this.lightCurrentStatement(state);
    for (const panel of this.panels) panel.show(this.run, state);
  }

  private lightCurrentStatement(state: RunState | undefined): void {
    if (state?.phase === "seeking") return;
    const isLit = state?.phase === "paused" || state?.phase === "failed";
    const statement = isLit ? this.run?.session.stack(1)[0]?.statement : undefined;
    this.light(statement, state?.phase === "failed" ? "failing" : "current");
  }

  private afterTurn(): void {
    const state = this.run?.session.state();
    for (const warning of this.run?.session.takeWarnings() ?? []) warn(warning);
    if (!state || !this.shown || isMoving(state) !== isMoving(this.shown)) this.refresh();
    else if (state.moment !== this.shown.moment || state.phase !== this.shown.phase) this.refreshSoon();
  }

  private refreshSoon(): void {
    this.refreshing ??= window.setTimeout(() => this.refresh(), REFRESH_MILLISECONDS);
  }

  /** By the name, so that an example keeps its saves when it is edited. */
  private shelfFor({ name }: Program): StoredShelf {
    const shelf = this.shelves.get(name) ?? new StoredShelf([`playground:${name}`]);
    this.shelves.set(name, shelf);
    return shelf;
  }
}
