// The person's programs, each under its own key in the browser's storage. Opening something never replaces one.
import { toUtf8 } from "../shared/bytes";
import type { ProgramFile } from "../shared/core";
import { store, stored, storedJson, storedUnder } from "../shared/storage";

export interface Program {
  id: string;
  name: string;
  text: string;
  model: string;
}

export function fileOf({ name, text, model }: Program): ProgramFile {
  // The name is also that of a file in a test's archive.
  const stem = name.replace(/[^\p{L}\p{N}_ -]/gu, "_");
  return { name: `${stem}.bas`, bytes: toUtf8(text), dialect: "auto", escapes: "auto", model };
}

function read(id: string): Program | undefined {
  const { name, text, model } = (storedJson(`program:${id}`) ?? {}) as Partial<Record<keyof Program, unknown>>;
  if (typeof name !== "string" || typeof text !== "string" || typeof model !== "string") return undefined;
  return { id, name, text, model };
}

/** They sort by age. */
function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}

export class Library {
  /** Each program as this tab last read or wrote it. */
  private readonly known = new Map<string, Program>();
  private readonly unstored = new Map<string, Program>();

  get isSafe(): boolean {
    return this.unstored.size === 0;
  }

  /** The newest first. */
  programs(): Program[] {
    const ids = new Set([...storedUnder("program:"), ...this.unstored.keys()]);
    return [...ids].sort((a, b) => (a < b ? 1 : -1)).flatMap((id) => this.find(id) ?? []);
  }

  open(id: string): Program | undefined {
    const program = this.find(id);
    if (program) this.known.set(id, program);
    return program;
  }

  /** Gives the program that is already there, if one is just the same. */
  add(program: Omit<Program, "id">): Program {
    const same = this.programs().find(({ name, text }) => name === program.name && text === program.text);
    return this.write({ ...program, id: same?.id ?? newId() });
  }

  /** If another tab has changed the program meanwhile, both versions are kept, and this one gets a new id. */
  update(program: Program): Program {
    const there = this.find(program.id);
    const isTaken = there && there.text !== this.known.get(program.id)?.text;
    return this.write(isTaken ? { ...program, id: newId() } : program);
  }

  remove(id: string): void {
    this.unstored.delete(id);
    store(`program:${id}`);
  }

  /** What was open last, in the words of the menu of programs. */
  get lastChoice(): string {
    return stored("choice") ?? "";
  }

  set lastChoice(choice: string) {
    store("choice", choice);
  }

  private find(id: string): Program | undefined {
    return this.unstored.get(id) ?? read(id);
  }

  private write(program: Program): Program {
    this.known.set(program.id, program);
    if (store(`program:${program.id}`, JSON.stringify(program))) this.unstored.delete(program.id);
    else this.unstored.set(program.id, program);
    return program;
  }
}
