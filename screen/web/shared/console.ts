// Joins a machine to the page's screen, sound and keys, and gives it its turns. Both pages have one.
import type { Controls, Core, Machine } from "./core";
import { byId, onClick, onToggle } from "./dom";
import { listenToGamepads } from "./gamepad";
import { listenToKeyboard } from "./keyboard";
import { warn } from "./notices";
import { Speaker } from "./speaker";
import { Television } from "./television";
import { TouchKeys } from "./touch_keys";

export interface ConsoleOptions {
  /** Whether the host's keys are meant for the Spectrum just now. */
  isListening: () => boolean;
  showsKeys: boolean;
  afterTurn: () => void;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 65536);
}

export class Console {
  readonly television = new Television();
  private readonly speed = byId("speed", HTMLSelectElement);
  private readonly speaker: Speaker;
  private machine?: Machine;
  private nextTurn?: number;

  constructor(
    core: Core,
    private readonly options: ConsoleOptions,
  ) {
    this.speaker = new Speaker(core.sampleRate, () => this.machine?.screen());
    const controls: Controls = (act) => {
      const result = this.machine && act(this.machine.screen().keys());
      this.turn();
      return result;
    };
    listenToKeyboard(controls, options.isListening);
    listenToGamepads(controls);
    const keys = byId("keys", HTMLElement);
    new TouchKeys(keys, controls);
    keys.addEventListener("pointerdown", () => this.television.focus());
    onToggle("show-keys", options.showsKeys, (isOn) => (keys.hidden = !isOn));
    onToggle("sound", true, (isOn) => (this.speaker.isOn = isOn));
    this.offerSpeeds();
    this.offerFullScreen();
  }

  /** The machine that was there is deleted. */
  attach(machine: Machine | undefined): void {
    this.machine?.delete();
    this.machine = machine;
    this.applySpeed();
    this.turn();
  }

  /** Gives the machine a turn now, and more for as long as it asks for them. */
  turn(): void {
    clearTimeout(this.nextTurn);
    const wait = this.machine?.advance();
    if (wait !== undefined) this.nextTurn = window.setTimeout(() => this.turn(), wait);
    if (this.machine) this.television.show(this.machine.screen());
    this.speaker.feed();
    this.options.afterTurn();
  }

  /** A choice with a `data-speed` is more than a speed, and F2 passes it by. */
  private applySpeed(): void {
    this.machine?.screen().setSpeed(this.speed.selectedOptions[0]?.dataset.speed ?? this.speed.value);
  }

  private offerSpeeds(): void {
    const speeds = this.speed.length;
    this.speed.addEventListener("change", () => this.applySpeed());
    addEventListener("keydown", (event) => {
      if (event.key !== "F2" || event.repeat || this.speed.selectedIndex >= speeds) return;
      this.speed.selectedIndex = (this.speed.selectedIndex + 1) % speeds;
      this.applySpeed();
    });
  }

  private offerFullScreen(): void {
    const toggle = onClick("full-screen", () => {
      if (document.fullscreenElement) void document.exitFullscreen();
      else byId("stage", HTMLElement).requestFullscreen().catch(warn);
      this.television.focus();
    });
    toggle.hidden = !document.fullscreenEnabled;
  }
}
