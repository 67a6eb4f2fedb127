// Highlighting, problems, completion and hover. All that they know of BASIC comes from the core.
import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { type Diagnostic, linter } from "@codemirror/lint";
import { type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { activateHover, closeHoverTooltips, hoverTooltip, type Tooltip } from "@codemirror/view";
import { Decoration, type DecorationSet, EditorView, keymap, ViewPlugin } from "@codemirror/view";

import type { Analysis, Core, Problem, ProgramFile } from "../shared/core";
import { byId, element, setText } from "../shared/dom";

const PROBLEM_DELAY_MILLISECONDS = 350;
/** Colouring waits for a gap in the typing that is this many times as long as the last analysis took. */
const PATIENCE = 3;

const setColours = StateEffect.define<DecorationSet>();
const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (value, { effects, changes }) => effects.find((effect) => effect.is(setColours))?.value ?? value.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

function counted(count: number, noun: string): string[] {
  return count === 0 ? [] : [`${count} ${noun}${count === 1 ? "" : "s"}`];
}

function diagnosticOf({ span, isError, message, fixes }: Problem): Diagnostic {
  const actions = fixes.map((fix) => ({
    name: fix.title,
    apply: (view: EditorView, from: number): void => {
      const shift = from - span.from;
      view.dispatch({ changes: { from: fix.span.from + shift, to: fix.span.to + shift, insert: fix.text } });
    },
  }));
  return { ...span, severity: isError ? "error" : "warning", message, actions };
}

export function explainAtCursor(view: EditorView): boolean {
  activateHover(view, view.state.selection.main.head, 1, { until: ({ selection }) => selection !== undefined });
  return true;
}

/** Escape goes on to close whatever else is open. */
function stopExplaining(view: EditorView): boolean {
  view.dispatch({ effects: closeHoverTooltips });
  return false;
}

export class Language {
  private latest?: { doc: Text; analysis: Analysis };
  private milliseconds = 0;

  constructor(
    private readonly core: Core,
    private readonly fileOf: (text: string) => ProgramFile,
  ) {}

  extension(): Extension {
    return [
      colours,
      this.colouring(),
      linter((view) => this.problems(view.state.doc), { delay: PROBLEM_DELAY_MILLISECONDS }),
      autocompletion({
        override: [(context) => this.complete(context)],
        icons: false,
        selectOnOpen: false,
        interactionDelay: 0,
      }),
      hoverTooltip((view, at) => this.hover(view.state.doc, at), { hideOnChange: true }),
      keymap.of([
        { key: "F1", run: explainAtCursor },
        { key: "Escape", run: stopExplaining },
      ]),
    ];
  }

  private analyse(doc: Text): Analysis {
    if (this.latest?.doc === doc) return this.latest.analysis;
    this.latest?.analysis.delete();
    const began = performance.now();
    this.latest = { doc, analysis: new this.core.Analysis(this.fileOf(doc.toString())) };
    this.milliseconds = performance.now() - began;
    return this.latest.analysis;
  }

  private colouring(): Extension {
    return ViewPlugin.define((view) => {
      const colour = (): void => {
        const marks = this.analyse(view.state.doc)
          .tokens()
          .map(({ span, kind }) => Decoration.mark({ class: `basic-${kind}` }).range(span.from, span.to));
        view.dispatch({ effects: setColours.of(Decoration.set(marks, true)) });
      };
      let timer = setTimeout(colour);
      return {
        update: ({ docChanged }) => {
          if (!docChanged) return;
          clearTimeout(timer);
          timer = setTimeout(colour, this.milliseconds * PATIENCE);
        },
        destroy: () => clearTimeout(timer),
      };
    });
  }

  private problems(doc: Text): Diagnostic[] {
    const problems = this.analyse(doc).problems();
    const errors = problems.filter(({ isError }) => isError).length;
    const counts = [...counted(errors, "error"), ...counted(problems.length - errors, "warning")];
    const summary = byId("problems", HTMLElement);
    setText(summary, counts.join(", ") || "No problems");
    summary.dataset.worst = errors > 0 ? "error" : problems.length > 0 ? "warning" : "none";
    return problems.map(diagnosticOf);
  }

  private hover(doc: Text, at: number): Tooltip | null {
    const hover = this.analyse(doc).hover(at);
    if (!hover) return null;
    const { span, code, text, picture } = hover;
    const parts = [element("code", {}, code), element("p", {}, text), element("pre", {}, picture)];
    const dom = element("div", { class: "hover" }, ...parts);
    return { pos: span.from, end: span.to, above: true, create: () => ({ dom }) };
  }

  private complete(context: CompletionContext): CompletionResult | null {
    if (!context.explicit && !context.matchBefore(/[a-z@]\w*/i)) return null;
    const { span, options } = this.analyse(context.state.doc).completions(context.pos);
    return {
      from: span.from,
      options: options.map((option, rank) => ({ ...option, sortText: String(rank).padStart(5, "0") })),
      validFor: /^[\w$@]+$/,
    };
  }
}
