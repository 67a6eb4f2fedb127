// The host's keyboard. Tab is left to the browser, so the screen never traps someone who has no mouse, and F2 to
// the page's list of speeds.
import type { Controls } from "./core";

/** Ctrl is SYMBOL SHIFT, but for copying, pasting, reloading, finding, zooming and the address bar. */
const BROWSERS_WITH_CONTROL = new Set(["c", "v", "r", "f", "l", "+", "=", "-", "0", "enter"]);

function isTheBrowsers(event: KeyboardEvent): boolean {
  if (event.key === "Tab" || event.key === "F2") return true;
  // Windows reports AltGr as Ctrl with Alt, and a Mac types characters with Alt.
  if (event.altKey) return event.key.length > 1;
  return event.metaKey || (event.ctrlKey && BROWSERS_WITH_CONTROL.has(event.key.toLowerCase()));
}

/** `isListening` says whether keys are meant for the Spectrum just now. */
export function listenToKeyboard(controls: Controls, isListening: () => boolean): void {
  addEventListener("keydown", (event) => {
    // A Mac reports no releases while Command is down.
    if (event.metaKey) controls((keys) => keys.releaseAll());
    if (!isListening() || isTheBrowsers(event)) return;
    if (controls((keys) => keys.press(event.code, event.key))) event.preventDefault();
  });
  addEventListener("keyup", (event) => controls((keys) => keys.release(event.code)));
  addEventListener("blur", () => controls((keys) => keys.releaseAll()));
  addEventListener("paste", (event) => {
    if (isListening()) controls((keys) => keys.paste(event.clipboardData?.getData("text") ?? ""));
  });
}
