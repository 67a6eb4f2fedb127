// The page that `inkey convert` writes: one program, and nothing but the means to play it.
import { fromBase64, fromUtf8 } from "../shared/bytes";
import { Console, randomSeed } from "../shared/console";
import { type Player, type ProgramFile, Refusal, valueOf } from "../shared/core";
import { byId, isGuest, onClick, setText } from "../shared/dom";
import { compileCore, startCore } from "../shared/load_core";
import { warnOfRefusal, warnOfUncaughtErrors } from "../shared/notices";
import { ask } from "../shared/questions";
import { stemOf } from "../shared/wording";
import { type Identity, shelfFor } from "./saves";

/** interpreter/tools/page/page.cpp writes this. Whatever is the author's own is in base 64, so it is never markup. */
function readProgram(json: string): [ProgramFile, Identity] {
  const { game, traits, content, ...fields } = JSON.parse(json) as Record<keyof ProgramFile, string> & Identity;
  const file = { ...fields, name: fromUtf8(fromBase64(fields.name)), bytes: fromBase64(fields.bytes), others: [] };
  return [file, { game, traits, content }];
}

/** A page with no program of its own plays a file from the same site, so that many games share one core. */
async function fetchProgram(): Promise<[ProgramFile, Identity]> {
  const query = new URLSearchParams(location.search);
  const wanted = query.get("program");
  if (!wanted) throw new Refusal("Name a program in this page's address, as in play.html?program=lesson1.bas");
  const address = new URL(wanted, location.href);
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Refusal(`${wanted} cannot be read. It must be on the same web site as this page.`);
  const name = decodeURIComponent(address.pathname.replace(/.*\//, ""));
  const bytes = new Uint8Array(await response.arrayBuffer());
  const model = ["48", "128", "issue2"].find((each) => each === query.get("model")) ?? "auto";
  const file = { name, bytes, dialect: "auto", escapes: "auto", model, others: [] };
  return [file, { game: `at ${address.pathname}${address.search}`, traits: [], content: [] }];
}

/** Ctrl is SYMBOL SHIFT, and with W the browser closes the page. A guest does not hold up any other way out. */
function guardAgainstLeaving(isAtStake: () => boolean): void {
  let holdsControl = false;
  for (const type of ["keydown", "keyup"] as const) addEventListener(type, (event) => (holdsControl = event.ctrlKey));
  addEventListener("beforeunload", (event) => {
    if (isAtStake() && (holdsControl || !isGuest)) event.preventDefault();
  });
}

async function main(): Promise<void> {
  const json = byId("program", HTMLScriptElement).text;
  const [file, identity] = json ? readProgram(json) : await fetchProgram();
  const name = stemOf(file.name);
  setText(byId("name", HTMLElement), (document.title = name));

  const core = await startCore(await compileCore());
  const shelf = await shelfFor(file, name, identity);
  const model = byId("model", HTMLSelectElement);
  const footer = model.parentElement;
  let player: Player | undefined;
  const console = new Console(core, {
    isListening: () => !document.activeElement?.closest("footer, dialog, #notices"),
    showsKeys: matchMedia("(pointer: coarse)").matches,
    afterTurn: () => setText(byId("report", HTMLElement), player?.report() ?? ""),
  });
  const focusScreen = (): void => console.television.focus();
  const isAtStake = (): boolean => player !== undefined && !player.report().startsWith("0 OK");
  const start = (chosen: string): void => {
    player = valueOf(core.startPlaying({ ...file, model: chosen }, randomSeed(), shelf));
    file.model = model.value = chosen;
    console.attach(player);
  };
  const startAgain = async (): Promise<void> => {
    const chosen = model.value;
    model.value = file.model;
    if (!isAtStake() || (await ask("Throw this game away?", "Start afresh"))) start(chosen);
    focusScreen();
  };

  model.addEventListener("change", () => void startAgain());
  onClick("restart", () => void startAgain());
  // After a click the keys go on playing, but someone who came by Tab keeps their place.
  footer?.addEventListener("click", (event) => {
    if (event.detail > 0 && !(event.target instanceof HTMLSelectElement)) focusScreen();
  });
  byId("speed", HTMLSelectElement).addEventListener("change", focusScreen);
  guardAgainstLeaving(isAtStake);
  model.value = file.model;
  start(file.model);
  if (!isGuest) focusScreen();
}

warnOfUncaughtErrors();
warnOfRefusal(main());
