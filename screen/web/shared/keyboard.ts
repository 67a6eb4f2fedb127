// The host's keyboard. Tab is left to the browser, so the screen never traps someone who has no mouse.
import type { Controls } from "./controls";

/** Ctrl is SYMBOL SHIFT, but for copying, pasting, reloading, finding, zooming and the address bar. */
const BROWSERS_WITH_CONTROL = new Set(["c", "v", "r", "f", "l", "+", "=", "-", "0", "enter"]);

function isTheBrowsers(event: KeyboardEvent): boolean {
  // Windows reports AltGr as Ctrl with Alt, and a Mac types characters with Alt.
  if (event.altKey) return event.key.length > 1;
  return event.metaKey || (event.ctrlKey && BROWSERS_WITH_CONTROL.has(event.key.toLowerCase()));
}

/** `isListening` says whether keys are meant for the Spectrum just now. */
export function listenToKeyboard(controls: Controls, isListening: () => boolean): void {
  addEventListener("keydown", (event) => {
    // A Mac reports no releases while Command is down.
    if (event.metaKey) controls.releaseAll();
    if (!isListening() || isTheBrowsers(event)) return;
    if (controls.press(event.code, event.key)) event.preventDefault();
  });
  addEventListener("keyup", (event) => controls.release(event.code));
  addEventListener("blur", () => controls.releaseAll());
  addEventListener("paste", (event) => {
    if (isListening()) controls.paste(event.clipboardData?.getData("text") ?? "");
  });
}
