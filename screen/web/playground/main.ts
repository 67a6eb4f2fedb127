// The playground: an editor beside a running screen, with the debugger.
import { onClick } from "../shared/dom";
import { compileCore, startCore } from "../shared/load_core";
import { warnOfUncaughtErrors } from "../shared/notices";
import { CellPicker } from "./cell_picker";
import { Editor } from "./editor";
import { MarginPanel } from "./margin_panel";
import { Runner } from "./runner";
import { Sharing } from "./sharing";
import { Transport } from "./transport";
import { VariablesPanel } from "./variables_panel";
import { WatchPanel } from "./watch_panel";
import { Workspace } from "./workspace";

async function main(): Promise<void> {
  const module = await compileCore();
  const core = await startCore(module);
  const editor = new Editor(core);
  const runner = new Runner(core, editor);
  runner.add(
    new Transport(runner),
    new CellPicker(runner),
    new VariablesPanel(runner),
    new WatchPanel(runner),
    new MarginPanel(runner, editor),
  );

  const workspace = new Workspace((program) => {
    editor.open(program);
    runner.start(program, "continue");
  });
  editor.onUpdate(({ docChanged, state }) => {
    if (docChanged) workspace.change({ text: state.doc.toString() });
  });

  const { frame } = runner.console.television;
  const run = (): void => {
    runner.start(workspace.program, "continue");
    // A program that is over at once leaves the person where they were typing.
    if (runner.isMoving()) frame.focus({ preventScroll: true });
    frame.scrollIntoView({ block: "nearest" });
  };
  onClick("run", run);
  onClick("debug", () => runner.start(workspace.program));

  if (!new Sharing(core, module, workspace, runner).openLink()) workspace.resume();
  frame.focus({ preventScroll: true });
}

warnOfUncaughtErrors();
void main();
