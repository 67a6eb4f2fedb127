// Expressions that follow the run, any of which can also stop it when it changes.
import type { RunState } from "../shared/core";
import { button, byId, element, setText } from "../shared/dom";
import type { Panel, Run, Runner } from "./runner";

interface WatchExpression {
  expression: string;
  stops: HTMLInputElement;
  value: HTMLElement;
  /** Why it cannot stop the run. */
  fault?: string;
}

export class WatchPanel implements Panel {
  private watches: WatchExpression[] = [];
  private readonly entry = byId("new-watch", HTMLInputElement);

  constructor(private readonly runner: Runner) {
    this.entry.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || this.entry.value.trim() === "") return;
      this.add(this.entry.value.trim());
      this.entry.value = "";
    });
  }

  prepare(run: Run | undefined): void {
    const stopping = this.watches.filter(({ stops }) => stops.checked);
    const faults = run?.session.setWatchpoints(stopping.map(({ expression }) => expression)) ?? [];
    for (const watch of this.watches) watch.fault = faults[stopping.indexOf(watch)];
  }

  show(run: Run | undefined, state?: RunState): void {
    if (state?.phase === "seeking") return;
    for (const { expression, value, fault } of this.watches) {
      const outcome = fault ? { error: fault } : (run?.session.evaluate(expression) ?? { value: "" });
      value.className = "value" in outcome ? "value" : "detail";
      setText(value, (value.title = "value" in outcome ? outcome.value : outcome.error));
    }
  }

  private add(expression: string): void {
    const label = `Stop when ${expression} changes`;
    const stops = element("input", { type: "checkbox", title: label, "aria-label": label });
    const watch = { expression, stops, value: element("span") };
    const remove = (): void => {
      row.remove();
      this.watches = this.watches.filter((other) => other !== watch);
      this.entry.focus();
      this.apply();
    };
    const cross = button({ class: "remove", "aria-label": `Remove the watch on ${expression}` }, remove, "×");
    const row = element("li", {}, stops, element("span", { class: "name" }, expression), watch.value, cross);
    stops.addEventListener("change", () => this.apply());
    byId("watches", HTMLElement).append(row);
    this.watches.push(watch);
    this.apply();
  }

  private apply(): void {
    this.prepare(this.runner.run);
    this.show(this.runner.run);
  }
}
