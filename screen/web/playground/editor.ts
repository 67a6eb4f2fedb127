import { acceptCompletion, moveCompletionSelection, selectedCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { lintKeymap, openLintPanel } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, type ViewUpdate } from "@codemirror/view";

import type { Core, Span } from "../shared/core";
import { byId, onClick } from "../shared/dom";
import { explainAtCursor, Language } from "./language";
import { fileOf, type Program } from "./library";
import { margin, toggleBreakpoint } from "./margin";

/** The statement that is about to run, one that fails, and one that the person has asked about. */
export type Light = "current" | "failing" | "sought";

const setSpotlight = StateEffect.define<DecorationSet>();
const spotlight = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (value, { effects, changes }) =>
    effects.find((effect) => effect.is(setSpotlight))?.value ?? value.map(changes),
  // Outside the colours, so that a statement is one box and not one for each word.
  provide: (field) => EditorView.outerDecorations.from(field),
});

/** Enter must end a line whose last word happens to begin another, so it is Tab that takes the first completion. */
function takeCompletion(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

export class Editor {
  readonly view = new EditorView({ parent: byId("editor", HTMLElement) });
  private readonly extensions: Extension;
  private readonly listeners: ((update: ViewUpdate) => void)[] = [];
  private program: Program = { id: "", name: "", text: "", model: "auto" };

  constructor(core: Core) {
    this.extensions = [
      history(),
      margin,
      spotlight,
      new Language(core, (text) => fileOf({ ...this.program, text })).extension(),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": "The program" }),
      EditorView.updateListener.of((update) => {
        for (const listener of this.listeners) listener(update);
      }),
      keymap.of([
        { key: "F9", run: (view) => toggleBreakpoint(view, view.state.selection.main.head) },
        { key: "Tab", run: takeCompletion },
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...lintKeymap,
      ]),
    ];
    onClick("problems", () => openLintPanel(this.view));
    onClick("explain", () => {
      this.view.focus();
      explainAtCursor(this.view);
    });
  }

  onUpdate(listener: (update: ViewUpdate) => void): void {
    this.listeners.push(listener);
  }

  open(program: Program): void {
    this.program = program;
    this.view.setState(EditorState.create({ doc: program.text, extensions: this.extensions }));
    this.view.scrollDOM.scrollTop = 0;
  }

  /** Lights a statement and brings it into view, or with none puts the light out. */
  light(span?: Span, light: Light = "current"): void {
    const marks = [];
    if (span) marks.push(Decoration.line({ class: `${light}-line` }).range(this.view.state.doc.lineAt(span.from).from));
    if (span && span.to > span.from) marks.push(Decoration.mark({ class: light }).range(span.from, span.to));
    this.view.dispatch({ effects: setSpotlight.of(Decoration.set(marks, true)) });
    if (span) this.scrollTo(span.from);
  }

  /** CodeMirror's own scrolling would move the whole page too, and take a phone's screen out of sight. */
  scrollTo(at: number): void {
    const scroller = this.view.scrollDOM;
    const { top, bottom } = this.view.lineBlockAt(at);
    const end = scroller.scrollTop + scroller.clientHeight - this.view.defaultLineHeight;
    if (top < scroller.scrollTop || bottom > end) scroller.scrollTop = top - scroller.clientHeight / 2;
  }
}
