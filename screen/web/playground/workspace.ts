// Which program is open, and the menu of the others. An example becomes one of the person's own when it is changed.
import { byId, element, onClick } from "../shared/dom";
import { warn } from "../shared/notices";
import { EXAMPLES } from "./examples";
import { Library, type Program } from "./library";

const EXAMPLE = "example:";

export class Workspace {
  private readonly library = new Library();
  private readonly menu = byId("programs", HTMLSelectElement);
  private readonly model = byId("model", HTMLSelectElement);
  private readonly forget = onClick("forget", () => this.forgetProgram());
  private current: Program = { id: "", name: "", text: "", model: "auto" };

  constructor(private readonly onOpen: (program: Program) => void) {
    this.menu.addEventListener("change", () => this.choose(this.menu.value));
    this.model.addEventListener("change", () => {
      this.change({ model: this.model.value });
      this.onOpen(this.current);
    });
    onClick("new", () => this.add({ name: this.freshName(), text: '10 PRINT "Hello"\n', model: "auto" }));
    onClick("rename", () => this.rename());
    addEventListener("storage", () => this.fillMenu());
    addEventListener("beforeunload", (event) => {
      if (!this.library.isSafe) event.preventDefault();
    });
  }

  get program(): Program {
    return this.current;
  }

  resume(): void {
    this.choose(this.library.lastChoice);
  }

  add(program: Omit<Program, "id">): void {
    const isExample = EXAMPLES.some(({ name, text }) => name === program.name && text === program.text);
    if (isExample && program.model === "auto") this.choose(EXAMPLE + program.name);
    else this.show(this.library.add(program));
  }

  change(changes: Partial<Program>): void {
    const before = this.current;
    const changed = { ...before, ...changes };
    const wasSafe = this.library.isSafe;
    this.current = before.id.startsWith(EXAMPLE) ? this.library.add(changed) : this.library.update(changed);
    if (this.current.id !== before.id || this.current.name !== before.name) this.noteCurrent();
    if (wasSafe) this.warnIfUnsafe();
  }

  private choose(id: string): void {
    const example = EXAMPLES.find(({ name }) => EXAMPLE + name === id) ?? EXAMPLES[0];
    const program = this.library.open(id) ?? (example && { ...example, id: EXAMPLE + example.name, model: "auto" });
    if (program) this.show(program);
  }

  private show(program: Program): void {
    this.current = program;
    this.model.value = program.model;
    this.noteCurrent();
    this.warnIfUnsafe();
    this.onOpen(program);
  }

  private noteCurrent(): void {
    this.library.lastChoice = this.current.id;
    this.forget.disabled = this.current.id.startsWith(EXAMPLE);
    document.title = `${this.current.name} - inkey playground`;
    this.fillMenu();
  }

  private warnIfUnsafe(): void {
    if (this.library.isSafe) return;
    warn("This browser's storage is full or switched off. Download your program before you close the page.");
  }

  private fillMenu(): void {
    const choices = [
      ...this.library.programs().map(({ id, name }) => ({ group: "Your programs", id, name })),
      ...EXAMPLES.map(({ group, name }) => ({ group, id: EXAMPLE + name, name })),
    ];
    const groupOf = (label: string): HTMLElement => {
      const members = choices.filter(({ group }) => group === label);
      return element("optgroup", { label }, ...members.map(({ id, name }) => new Option(name, id)));
    };
    this.menu.replaceChildren(...Array.from(new Set(choices.map(({ group }) => group)), groupOf));
    this.menu.value = this.current.id;
  }

  private freshName(): string {
    const taken = new Set(this.library.programs().map(({ name }) => name));
    let number = 1;
    while (taken.has(`program${number}`)) number++;
    return `program${number}`;
  }

  private rename(): void {
    const name = prompt("The program's name", this.current.name)?.trim();
    if (name) this.change({ name });
  }

  private forgetProgram(): void {
    if (!confirm(`Delete "${this.current.name}" from this browser?`)) return;
    this.library.remove(this.current.id);
    this.choose(this.library.programs()[0]?.id ?? "");
  }
}
