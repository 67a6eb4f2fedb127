// The playground: an editor beside a running screen, with the debugger.
import { byId, isGuest, onClick } from "../shared/dom";
import { compileCore } from "../shared/load_core";
import { warnOfUncaughtErrors } from "../shared/notices";
import { CellPicker } from "./cell_picker";
import { ConsolePanel } from "./console_panel";
import { Drawing } from "./drawing";
import { Editor } from "./editor";
import { FilesPanel } from "./files_panel";
import { MarginPanel } from "./margin_panel";
import { Opening } from "./opening";
import { Runner } from "./runner";
import { Sharing } from "./sharing";
import { TestsPanel } from "./tests_panel";
import { startToolsCore } from "./tools_core";
import { Transport } from "./transport";
import { VariablesPanel } from "./variables_panel";
import { WatchPanel } from "./watch_panel";
import { Workers } from "./workers";
import { Workspace } from "./workspace";

function offerTabs(): void {
  const tabs = [...document.querySelectorAll<HTMLElement>("[role=tab]")];
  const choose = (chosen: HTMLElement): void => {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      byId(tab.getAttribute("aria-controls") ?? "", HTMLElement).hidden = tab !== chosen;
    }
  };
  for (const tab of tabs) tab.addEventListener("click", () => choose(tab));
}

function closeMenusOnChoice(): void {
  for (const menu of document.querySelectorAll<HTMLElement>(".menu"))
    for (const choice of menu.querySelectorAll("button")) choice.addEventListener("click", () => menu.hidePopover());
}

async function main(): Promise<void> {
  offerTabs();
  closeMenusOnChoice();
  const module = await compileCore();
  const core = await startToolsCore(module);
  const workers = new Workers(module);
  const workspace = new Workspace();
  const editor = new Editor(core, workspace);
  const runner = new Runner(core, workers, workspace, editor);
  runner.add(
    new Transport(runner),
    new CellPicker(runner),
    new VariablesPanel(runner),
    new WatchPanel(runner),
    new MarginPanel(runner, editor),
    new ConsolePanel(runner),
  );
  new FilesPanel(workspace, editor);
  new Drawing(core, workspace, editor, runner);
  new TestsPanel(core, workers, workspace, editor, runner);
  new Opening(core, workspace);

  const { television } = runner.console;
  let mayTakeKeys = !isGuest;
  workspace.listen((occasion) => {
    if (occasion === "change") return;
    if (editor.language.isTooLong()) runner.stop("This is too long to be checked, or to be run unasked.");
    else if (occasion !== "play" || !runner.startAtSnapshot()) runner.start("continue");
    if (occasion === "write") editor.writeAtEnd();
    else if (mayTakeKeys) television.focus();
  });
  const run = (command?: string): void => {
    runner.start(command);
    if (runner.fault) editor.showFirstError();
    else television.frame.scrollIntoView({ block: "nearest" });
    // A program that is over at once leaves the person where they were typing.
    if (runner.isMoving() || runner.preparation) television.focus();
  };
  onClick("run", () => run("continue"));
  onClick("debug", () => run());

  if (!new Sharing(workers, workspace, runner).openLink()) workspace.resume();
  mayTakeKeys = true;
}

warnOfUncaughtErrors();
void main();
