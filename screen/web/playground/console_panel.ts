// The commands of the debugger's prompt, and machine code's registers and instructions.
import type { RunState } from "../shared/core";
import { byId, element, onClick, setText } from "../shared/dom";
import { causeOf, inPageWords } from "../shared/wording";
import type { Panel, Run, Runner } from "./runner";

const MOST_ENTRIES = 300;
const STEPS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1 };

export class ConsolePanel implements Panel {
  private readonly log = byId("log", HTMLElement);
  private readonly entry = byId("command", HTMLInputElement);
  private readonly typed: string[] = [];
  private recalled = 0;

  constructor(private readonly runner: Runner) {
    this.entry.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (event.key === "Enter") this.enter(this.entry.value.trim());
      if (!step) return;
      event.preventDefault();
      this.recalled = Math.max(0, Math.min(this.typed.length, this.recalled + step));
      this.entry.value = this.typed[this.recalled] ?? "";
    });
    for (const motion of ["reverse-stepi", "stepi", "nexti"]) onClick(motion, () => runner.obey(motion));
  }

  show(run: Run | undefined, state: RunState | undefined): void {
    this.add(run?.session.takeLog() ?? "");
    if (state?.phase === "seeking") return;
    byId("machine-code", HTMLElement).hidden = !state?.isInMachineCode;
    if (!run || !state?.isInMachineCode) return;
    for (const view of ["registers", "disassemble"]) {
      const answer = run.session.obey(view);
      setText(byId(view, HTMLElement), "value" in answer ? answer.value : answer.error);
    }
  }

  private enter(line: string): void {
    if (line === "") return;
    this.recalled = this.typed.push(line);
    this.entry.value = "";
    this.add(line, "typed");
    try {
      this.add(this.runner.obey(line));
    } catch (error) {
      this.add(inPageWords(causeOf(error)), "fault");
    }
  }

  private add(text: string, kind = ""): void {
    if (text === "") return;
    this.log.append(element("pre", { class: kind }, text.trimEnd()));
    if (this.log.children.length > MOST_ENTRIES) this.log.firstChild?.remove();
    this.log.scrollTop = this.log.scrollHeight;
  }
}
