// A program as it is stored and shared: its main listing, its other files and its settings.
import { fromBase64, toBase64, toUtf8 } from "../shared/bytes";
import type { Bytes, Core, NamedFile, ProgramFile } from "../shared/core";

export type OtherFile = { name: string; text: string } | { name: string; base64: string };

export interface Work {
  name: string;
  text: string;
  model: string;
  dialect: string;
  /** The main listing's path. While it is the only file, that follows the program's name. */
  main?: string;
  files: OtherFile[];
}

export interface Program extends Work {
  id: string;
  /** Where its saves are kept. */
  shelves: string[];
}

export const SNAPSHOT = /\.(z80|sna|szx)$/i;
const MODELS = ["auto", "48", "128", "issue2"];
const DIALECTS = ["auto", "sinclair", "microsoft"];

/** It stays inside the program's folder, wherever that is unzipped. */
export function isPath(name: unknown): name is string {
  return typeof name === "string" && name.split("/").every((step) => /^(?!\.\.?$)[^\\:\p{Cc}]+$/u.test(step));
}

function isOtherFile(file: unknown): file is OtherFile {
  const { name, text, base64 } = (file ?? {}) as Record<string, unknown>;
  if (text !== undefined) return isPath(name) && typeof text === "string";
  return isPath(name) && typeof base64 === "string" && base64.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(base64);
}

/** From storage, a link or a file. All but the name and the text may be left out. */
export function workFrom(fields: unknown): Work | undefined {
  const { name, text, model, dialect, main, files = [] } = (fields ?? {}) as Record<string, unknown>;
  if (typeof name !== "string" || typeof text !== "string") return undefined;
  if (!Array.isArray(files) || !files.every(isOtherFile)) return undefined;
  const among = (choices: string[], value: unknown): string => choices.find((each) => each === value) ?? "auto";
  const settings = { model: among(MODELS, model), dialect: among(DIALECTS, dialect) };
  return { name, text, ...settings, main: isPath(main) ? main : undefined, files };
}

export function plainWork(name: string, text: string, files: OtherFile[] = []): Work {
  return { name, text, model: "auto", dialect: "auto", files };
}

export function hasSameFiles(one: Work, other: Work): boolean {
  return one.text === other.text && JSON.stringify(one.files) === JSON.stringify(other.files);
}

export function mainOf({ name, main }: Work): string {
  return main ?? `${name.replace(/[^\p{L}\p{N}_ -]/gu, "_")}.bas`;
}

export function filesOf(work: Work): OtherFile[] {
  return [{ name: mainOf(work), text: work.text }, ...work.files];
}

export function textOf(work: Work, path: string): string | undefined {
  const file = filesOf(work).find(({ name }) => name === path);
  return file && "text" in file ? file.text : undefined;
}

export function bytesOf(file: OtherFile): Bytes {
  return "text" in file ? toUtf8(file.text) : fromBase64(file.base64);
}

/** By its name, since a block of code or a font may happen to read as text. */
export function otherFileOf(core: Core, { name, bytes }: NamedFile): OtherFile {
  const text = /\.(bas|asm|z80|s|inc|sym|play|golden|txt|md)$/i.test(name) ? core.textIn(bytes) : undefined;
  return text === undefined ? { name, base64: toBase64(bytes) } : { name, text };
}

/** The changes that add these files, or put them in place of their namesakes. */
export function withFiles(work: Work, added: OtherFile[]): Partial<Work> {
  const all = new Map([...filesOf(work), ...added].map((file) => [file.name, file]));
  const main = all.get(mainOf(work));
  all.delete(mainOf(work));
  const text = main && "text" in main ? main.text : work.text;
  return { text, files: [...all.values()], main: all.size > 0 ? mainOf(work) : work.main };
}

export function fileOf(work: Work): ProgramFile {
  const others = work.files.map((file) => ({ name: file.name, bytes: bytesOf(file) }));
  const { dialect, model } = work;
  return { name: mainOf(work), bytes: toUtf8(work.text), dialect, escapes: "auto", model, others };
}

/** Whether a directive of this kind, in any of the files, names the file. */
export function isNamedBy(directive: string, path: string, files: OtherFile[]): boolean {
  const rows = new RegExp(`^\\s*#(?:${directive})\\s*"([^"]+)"`, "gim");
  const named = (file: OtherFile): string[] =>
    Array.from("text" in file ? file.text.matchAll(rows) : [], ([, name = ""]) => beside(file.name, name));
  return files.flatMap(named).includes(path);
}

export function beside(file: string, path: string): string {
  return file.replace(/[^/]*$/, "") + path.replace(/^\.\//, "");
}
