// A keyboard and a pad on the glass. Each finger holds its own key for as long as it is down.
import type { Controls } from "./core";
import { button, element } from "./dom";

type Layer = "letters" | "capitals" | "symbols" | "pad";

/** A key's name for Controls, or the layer that it changes to. */
interface Key {
  label: string;
  name?: string;
  layer?: Layer;
  spoken?: string;
  kind?: string;
}

const REPEAT_DELAY_MILLISECONDS = 400;
const REPEAT_MILLISECONDS = 110;

const characters = (text: string): Key[] => Array.from(text, (label) => ({ label, name: label }));
const arrow = (label: string, way: string): Key => ({ label, name: `Arrow${way}`, spoken: way, kind: way });
const ARROWS = [arrow("←", "Left"), arrow("↓", "Down"), arrow("↑", "Up"), arrow("→", "Right")];
const ENTER: Key = { label: "ENTER", name: "Enter", kind: "word enter" };
const BREAK: Key = { label: "BREAK", name: "Escape", kind: "word break" };

function keyboard(layer: Layer, [top, middle, bottom]: [string, string, string]): Key[][] {
  const shift = (label: string, to: Layer): Key =>
    layer === to ? { label, layer: "letters", kind: "word latched" } : { label, layer: to, kind: "word" };
  return [
    characters("1234567890"),
    characters(top),
    [...characters(middle), ENTER],
    [shift("CAPS", "capitals"), ...characters(bottom), shift("SYM", "symbols"), DELETE],
    [{ label: "PAD", layer: "pad", kind: "word" }, BREAK, { label: "SPACE", name: " ", kind: "word space" }, ...ARROWS],
  ];
}

const DELETE: Key = { label: "DEL", name: "Backspace", spoken: "Delete", kind: "word" };
const LAYERS: Record<Layer, Key[][]> = {
  letters: keyboard("letters", ["qwertyuiop", "asdfghjkl", "zxcvbnm"]),
  capitals: keyboard("capitals", ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]),
  symbols: keyboard("symbols", ['!@#$%&\'()"', "^*/-+=<>£", "_:;?,.©"]),
  pad: [
    ARROWS,
    [
      { label: "KEYS", layer: "letters", kind: "word" },
      ENTER,
      { label: "FIRE", name: " ", spoken: "Fire, or Space", kind: "word fire" },
    ],
  ],
};

export class TouchKeys {
  private readonly repeats = new Map<number, number>();

  constructor(
    private readonly area: HTMLElement,
    private readonly controls: Controls,
  ) {
    this.show("letters");
    // On the window, since the key under a finger may have gone with its layer.
    for (const type of ["pointerup", "pointercancel"] as const) addEventListener(type, (event) => this.lift(event));
    area.addEventListener("contextmenu", (event) => event.preventDefault());
    area.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays where it is.
  }

  private show(layer: Layer): void {
    this.area.dataset.layer = layer;
    this.area.replaceChildren(...LAYERS[layer].map((row) => element("div", {}, ...row.map((key) => this.make(key)))));
  }

  private make({ label, name, layer, spoken, kind }: Key): HTMLElement {
    const attributes = { class: kind ?? "", tabindex: "-1", "aria-label": spoken ?? label };
    if (name === undefined) return button(attributes, () => this.show(layer ?? "letters"), label);
    const key = element("button", { type: "button", ...attributes }, label);
    key.addEventListener("pointerdown", ({ pointerId }) => this.hold(pointerId, name, REPEAT_DELAY_MILLISECONDS));
    key.addEventListener("click", (event) => {
      // A screen reader clicks with no pointer.
      if (event.detail !== 0) return;
      this.controls((keys) => keys.press("click", name));
      this.controls((keys) => keys.release("click"));
    });
    return key;
  }

  private hold(finger: number, name: string, delay: number): void {
    this.controls((keys) => keys.press(`finger ${finger}`, name));
    clearTimeout(this.repeats.get(finger));
    this.repeats.set(
      finger,
      window.setTimeout(() => this.hold(finger, name, REPEAT_MILLISECONDS), delay),
    );
  }

  private lift({ pointerId }: PointerEvent): void {
    clearTimeout(this.repeats.get(pointerId));
    this.repeats.delete(pointerId);
    this.controls((keys) => keys.release(`finger ${pointerId}`));
  }
}
