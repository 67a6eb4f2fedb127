// Keeps the editor's margin and the run in step: breakpoints go to the run, and its profile comes back as heat.
import type { RunState } from "../shared/core";
import { button, byId, element } from "../shared/dom";
import type { Editor } from "./editor";
import { breakpoints, heat, setBreakpoint } from "./margin";
import type { Panel, Run, Runner } from "./runner";

export class MarginPanel implements Panel {
  private readonly list = byId("breakpoints", HTMLElement);
  private heatedTo?: number;

  constructor(
    runner: Runner,
    private readonly editor: Editor,
  ) {
    editor.onUpdate(({ startState, state }) => {
      if (startState.field(breakpoints.field, false) !== state.field(breakpoints.field)) this.send(runner.run);
    });
  }

  prepare(run: Run | undefined): void {
    this.heatedTo = undefined;
    this.send(run);
  }

  show(run: Run | undefined, state: RunState | undefined): void {
    if (!run || this.heatedTo === state?.latest) return;
    this.heatedTo = state?.latest;
    const { view } = this.editor;
    const lines = run.session.heat();
    const most = lines.reduce((hottest, { share }) => Math.max(hottest, share), Number.MIN_VALUE);
    const startOf = (at: number): number => view.state.doc.lineAt(run.text.toEdited(at)).from;
    const values = new Map(lines.map((line) => [startOf(line.at), { ...line, glow: line.share / most }]));
    view.dispatch({ effects: heat.set.of(values) });
  }

  private send(run: Run | undefined): void {
    const points = [...this.editor.view.state.field(breakpoints.field)].sort(([a], [b]) => a - b);
    const faults = run?.session.setBreakpoints(
      points.map(([at, condition]) => ({ at: run.text.fromEdited(at), condition })),
    );
    const focused = [...this.list.children].findIndex((row) => row.contains(document.activeElement));
    this.list.replaceChildren(...points.map(([at, condition], index) => this.rowOf(at, condition, faults?.[index])));
    this.list.children[focused]?.querySelector("input")?.focus();
  }

  private rowOf(at: number, condition: string, fault?: string): HTMLElement {
    const { view } = this.editor;
    const [name = ""] = view.state.doc.lineAt(at).text.trim().split(" ", 1);
    const label = `Condition of the breakpoint at ${name}`;
    const entry = element("input", { value: condition, placeholder: "if…", "aria-label": label, spellcheck: "false" });
    // Later, because this row is then replaced, and taking away a focused field fires its change again.
    entry.addEventListener("change", () => setTimeout(() => setBreakpoint(view, at, entry.value.trim())));
    return element(
      "li",
      {},
      button({ class: "name" }, () => this.editor.scrollTo(at), name),
      entry,
      button({ class: "remove", "aria-label": `Remove the breakpoint at ${name}` }, () => setBreakpoint(view, at), "×"),
      fault ? element("span", { class: "fault", role: "alert" }, fault) : "",
    );
  }
}
