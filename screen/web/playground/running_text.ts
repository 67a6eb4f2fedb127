// A run knows the text as it was at its start. This finds its places in the text as it has been edited since.
import { type ChangeDesc, ChangeSet, type Text } from "@codemirror/state";

import type { Span, Statement } from "../shared/core";

export class RunningText {
  private edits: ChangeDesc;

  constructor(doc: Text) {
    this.edits = ChangeSet.empty(doc.length).desc;
  }

  note(changes: ChangeDesc): void {
    this.edits = this.edits.composeDesc(changes);
  }

  get isEdited(): boolean {
    return !this.edits.empty;
  }

  spanOf({ span }: Statement): Span | undefined {
    return span && { from: this.toEdited(span.from), to: this.toEdited(span.to) };
  }

  toEdited(offset: number): number {
    return this.edits.mapPos(Math.min(offset, this.edits.length), 1);
  }

  fromEdited(offset: number): number {
    return this.edits.invertedDesc.mapPos(offset, 1);
  }
}
