/** In a frame, the keyboard is the outer page's until someone asks otherwise. */
export const isGuest = self !== self.top;

export function byId<Kind extends Element>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} called ${id}`);
  return found;
}

/** A child that is a string is always text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(attributes: Record<string, string>, onClick: () => void, ...children: (Node | string)[]) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", onClick);
  return made;
}

export function onClick(id: string, action: () => void): HTMLButtonElement {
  const found = byId(id, HTMLButtonElement);
  found.addEventListener("click", action);
  return found;
}

/** Makes a button a switch, and tells `apply` how it stands, now and after each press. */
export function onToggle(id: string, isOn: boolean, apply: (isOn: boolean) => void): void {
  const set = (value: boolean): void => {
    isOn = value;
    toggle.setAttribute("aria-pressed", String(isOn));
    apply(isOn);
  };
  const toggle = onClick(id, () => set(!isOn));
  set(isOn);
}

/** Leaves the node alone if it would not change, which spares a layout and a screen reader. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}
