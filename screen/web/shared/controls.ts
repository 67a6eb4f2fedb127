// What is being held down, on a keyboard, a gamepad or the glass, as the Spectrum's keys and its joystick.
import type { Command, Core, LiveScreen } from "./core";

/** The keys that type no character, by the browser's names for them. The codes are those of screen/display/key.hpp. */
const KEYS: Record<string, number | undefined> = {
  Shift: 1,
  Control: 2,
  F4: 6,
  ArrowLeft: 8,
  ArrowRight: 9,
  ArrowDown: 10,
  ArrowUp: 11,
  Backspace: 12,
  Enter: 13,
};
const JOYSTICK: Record<string, number | undefined> = {
  ArrowRight: 1,
  ArrowLeft: 2,
  ArrowDown: 4,
  ArrowUp: 8,
  " ": 16,
  Fire: 16,
};
const COMMANDS: Record<string, Command | undefined> = {
  Escape: "break",
  Home: "home",
  End: "end",
  Delete: "deleteForward",
};

export class Controls {
  /** The name of each thing that is down, by whatever holds it: a host's key, a finger or a gamepad's button. */
  private readonly held = new Map<string, string>();

  constructor(
    private readonly core: Core,
    private readonly send: (act: (screen: LiveScreen) => void) => void,
  ) {}

  /** `name` is a KeyboardEvent's `key`, or "Fire". Gives whether it means anything to a Spectrum. */
  press(holder: string, name: string): boolean {
    const command = COMMANDS[name];
    const key = this.keyFor(name);
    if (command) this.send((screen) => screen.command(command));
    if (key === undefined && !JOYSTICK[name]) return command !== undefined;

    const isRepeat = this.held.get(holder) === name;
    if (!isRepeat) this.release(holder); // Pressing Shift changes what a held key types.
    this.held.set(holder, name);
    this.send((screen) => {
      if (key !== undefined) screen.keyDown(key, isRepeat);
      screen.joystick(this.joystick());
    });
    return true;
  }

  release(holder: string): void {
    const name = this.held.get(holder);
    if (name === undefined) return;
    this.held.delete(holder);
    const key = [...this.held.values()].includes(name) ? undefined : this.keyFor(name);
    this.send((screen) => {
      if (key !== undefined) screen.keyUp(key);
      screen.joystick(this.joystick());
    });
  }

  releaseAll(): void {
    for (const holder of [...this.held.keys()]) this.release(holder);
  }

  paste(text: string): void {
    this.send((screen) => screen.paste(text));
  }

  private keyFor(name: string): number | undefined {
    return KEYS[name] ?? (name.length === 1 ? this.core.keyFor(name.charCodeAt(0)) : undefined);
  }

  private joystick(): number {
    return [...this.held.values()].reduce((bits, name) => bits | (JOYSTICK[name] ?? 0), 0);
  }
}
