// The page that `inkey convert` writes: one program, and nothing but the means to play it.
import { fingerprint, fromBase64, fromUtf8 } from "../shared/bytes";
import { Console, randomSeed } from "../shared/console";
import { type Player, type ProgramFile, valueOf } from "../shared/core";
import { byId, onClick, setText } from "../shared/dom";
import { compileCore, startCore } from "../shared/load_core";
import { warnOfUncaughtErrors } from "../shared/notices";
import { StoredShelf } from "../shared/shelf";

/** interpreter/tools/page/page.cpp writes this. Whatever is the author's own is in base 64, so it is never markup. */
function readProgram(): ProgramFile {
  const fields = JSON.parse(byId("program", HTMLScriptElement).text) as Record<keyof ProgramFile, string>;
  return { ...fields, name: fromUtf8(fromBase64(fields.name)), bytes: fromBase64(fields.bytes) };
}

/** By its bytes a game finds its saves when the page is moved, and by its address when the game is mended. */
function shelfFor(file: ProgramFile): StoredShelf {
  return new StoredShelf([`game:${fingerprint(file.bytes)}:${file.name}`, `page:${location.pathname}:${file.name}`]);
}

async function main(): Promise<void> {
  const file = readProgram();
  document.title = file.name.replace(/(?<=.)\.\w+$/, "");
  setText(byId("name", HTMLElement), document.title);

  const core = await startCore(await compileCore());
  const shelf = shelfFor(file);
  const model = byId("model", HTMLSelectElement);
  const footer = model.parentElement;
  let player: Player | undefined;
  const console = new Console(core, {
    isListening: () => !footer?.contains(document.activeElement),
    showsKeys: matchMedia("(pointer: coarse)").matches,
    afterTurn: () => setText(byId("report", HTMLElement), player?.report() ?? ""),
  });
  const focusScreen = (): void => console.television.frame.focus({ preventScroll: true });
  const start = (): void => {
    player = valueOf(core.startPlaying({ ...file, model: model.value }, randomSeed(), shelf));
    console.attach(player);
    focusScreen();
  };

  model.value = file.model;
  model.addEventListener("change", start);
  onClick("restart", start);
  // After a click the keys go on playing, but someone who came by Tab keeps their place.
  footer?.addEventListener("click", (event) => {
    if (event.detail > 0 && !(event.target instanceof HTMLSelectElement)) focusScreen();
  });
  byId("speed", HTMLSelectElement).addEventListener("change", focusScreen);
  start();
}

warnOfUncaughtErrors();
void main();
