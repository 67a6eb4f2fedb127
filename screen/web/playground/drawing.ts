// Joins the drawing pad to a sheet of cells or to the DATA under the cursor, and each stroke to the running game.
import { type Core, type GraphicRow } from "../shared/core";
import { byId, onClick } from "../shared/dom";
import { warn } from "../shared/notices";
import type { Editor } from "./editor";
import { Pad } from "./pad";
import { beside, filesOf, isNamedBy, mainOf, type OtherFile } from "./program";
import type { Runner } from "./runner";
import { cellsOf, editsOfData, newSheet, SIDE, withCells } from "./sheets";
import type { Workspace } from "./workspace";

const FIRST_CHARACTER = 32;
const KINDS = {
  udgs: { first: 65, count: 21, across: 7, nameOf: (code: number) => `UDG ${String.fromCharCode(code)}` },
  font: { first: FIRST_CHARACTER, count: 96, across: 16, nameOf: (code: number) => `CHR$ ${code}` },
};
type Kind = keyof typeof KINDS;

export class Drawing {
  private readonly panel = byId("pad", HTMLElement);
  private readonly pad = new Pad((cells) => this.keep(cells));
  private sheet?: OtherFile;
  /** The cursor that found the DATA, and where the run has put each of its graphics. */
  private data?: { at: number; addresses: (number | undefined)[] };
  private isWriting = false;

  constructor(
    private readonly core: Core,
    private readonly workspace: Workspace,
    private readonly editor: Editor,
    private readonly runner: Runner,
  ) {
    onClick("draw", () => this.draw());
    onClick("draw-udgs", () => this.showSheet("udgs"));
    onClick("draw-font", () => this.showSheet("font"));
    onClick("close-pad", () => this.close());
    editor.onShow(() => {
      if (!this.isWriting) this.followEditor();
    });
  }

  private isOfKind(kind: Kind, { name }: OtherFile): boolean {
    return isNamedBy(`inkey-${kind}`, name, filesOf(this.workspace.program));
  }

  private followEditor(): void {
    const file = this.workspace.program.files.find(({ name }) => name === this.editor.path);
    if (file && file === this.sheet) return;
    this.sheet = this.data = undefined;
    this.panel.hidden = true;
    const kind = file && "base64" in file && (["udgs", "font"] as const).find((each) => this.isOfKind(each, file));
    if (!kind) return;
    const { first, count, nameOf } = KINDS[kind];
    try {
      this.pad.open(cellsOf(file).subarray(0, /\.png$/i.test(file.name) ? count * SIDE : undefined), (cell) =>
        nameOf(first + cell),
      );
      this.sheet = file;
      this.panel.hidden = false;
    } catch (error) {
      warn(error);
    }
  }

  private close(): void {
    this.editor.show(this.sheet ? mainOf(this.workspace.program) : this.editor.path);
    this.editor.view.focus();
  }

  private draw(): void {
    const at = this.editor.view.state.selection.main.head;
    const rows = this.editor.language.graphicsAt(at);
    if (!rows[0]) {
      this.showSheet("udgs");
      return;
    }
    const cells = Uint8Array.from(rows, ({ byte }) => byte);
    const addresses = Array.from({ length: cells.length / SIDE }, (_, cell) =>
      this.runner.run?.session.addressOfGraphic(cells.slice(cell * SIDE, (cell + 1) * SIDE)),
    );
    // An item's start stays where it is, and the statement's keyword comes before them all.
    this.data = { at: rows.length === SIDE ? rows[0].span.from : Math.min(at, rows[0].span.from - 1), addresses };
    this.pad.open(cells, (cell) => `Graphic ${cell + 1} of this DATA`);
    this.panel.hidden = false;
    this.pad.focus();
  }

  /** A program that has none is given one, with the shapes that it had. */
  private showSheet(kind: Kind): void {
    const { program } = this.workspace;
    let path = program.files.find((file) => this.isOfKind(kind, file))?.name;
    if (!path) {
      const { first, count, across } = KINDS[kind];
      const cells = this.core.usualFont().subarray((first - FIRST_CHARACTER) * SIDE).slice(0, count * SIDE);
      path = beside(mainOf(program), `${kind}.png`);
      if (!program.files.some(({ name }) => name === path)) this.workspace.putFiles(newSheet(path, cells, across));
      this.editor.show(mainOf(this.workspace.program));
      this.editor.view.dispatch({ changes: { from: 0, insert: `#inkey-${kind} "${kind}.png"\n` } });
      this.runner.start("continue");
    }
    this.editor.show(path);
    this.pad.focus();
  }

  private keep(cells: Uint8Array): void {
    const rows = this.data ? this.editor.language.graphicsAt(this.data.at) : [];
    this.isWriting = true;
    try {
      if (this.sheet) this.workspace.putFiles((this.sheet = withCells(this.sheet, cells)));
      else this.editor.view.dispatch({ changes: editsOfData(rows, cells, this.editor.view.state.doc.toString()) });
    } finally {
      this.isWriting = false;
    }
    this.showInRun(rows, cells);
  }

  /** A sheet is written to memory with the edit. DATA has been read already, so its graphic is changed too. */
  private showInRun(before: GraphicRow[], cells: Uint8Array): void {
    if (!this.runner.canBeChanged() || this.runner.awaitsFirstKey()) {
      this.runner.start("continue");
      return;
    }
    const pokes = before.flatMap(({ byte }, at) => {
      const address = this.data?.addresses[Math.floor(at / SIDE)];
      return address === undefined || byte === cells[at] ? [] : `set PEEK ${address + (at % SIDE)}=${cells[at] ?? 0}`;
    });
    this.runner.change("reload", ...pokes);
  }
}
