// The files that are opened or dropped: programs, zips of them, and parts for the program that is open.
import { unzipSync } from "fflate";

import { type Core, type NamedFile, Refusal, valueOf } from "../shared/core";
import { byId, onClick } from "../shared/dom";
import { notify, warn, warnOfRefusal } from "../shared/notices";
import { ask } from "../shared/questions";
import { causeOf, stemOf } from "../shared/wording";
import { beside, filesOf, isNamedBy, isPath, mainOf, otherFileOf, plainWork, SNAPSHOT, type Work } from "./program";
import type { Workspace } from "./workspace";

const MOST_FILES = 1000;
const PART = /\.(png|scr|bin|asm|inc|sym|play|golden)$/i;
const PROGRAMS = [/\.bas$/i, /\.(tap|tzx|z80|sna|szx)$/i, /\.txt$/i];

/** Dragged text is left to the editor. */
function holdsFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes("Files") ?? false;
}

function unzip({ name, bytes }: NamedFile, mostBytes: number): NamedFile[] {
  let [size, count] = [0, 0];
  const filter = (file: { name: string; originalSize: number }): boolean => {
    size += file.originalSize;
    if (size > mostBytes || ++count > MOST_FILES) throw new Refusal("it holds too much");
    return isPath(file.name) && !/(^|\/)(\.|__MACOSX)/.test(file.name);
  };
  try {
    const files = Object.entries(unzipSync(bytes, { filter }));
    const folder = /^[^/]*\//.exec(files[0]?.[0] ?? "")?.[0] ?? "";
    const cut = files.every(([path]) => path.startsWith(folder)) ? folder.length : 0;
    return files.map(([path, contents]) => ({ name: path.slice(cut), bytes: contents.slice() }));
  } catch (error) {
    throw new Refusal(`${name}: this zip cannot be opened: ${causeOf(error)}`);
  }
}

export class Opening {
  constructor(
    private readonly core: Core,
    private readonly workspace: Workspace,
  ) {
    const opener = this.offerPicker("open", "file", (files) => this.open(files));
    opener.title = `A ${core.formatsThatOpen()} file. You can also drop one on the page.`;
    this.offerPicker("add-files", "part", (files) => this.addParts(files));
    addEventListener("dragover", (event) => {
      if (holdsFiles(event)) event.preventDefault();
    });
    const drop = (event: DragEvent): void => {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      warnOfRefusal(this.read(event.dataTransfer?.files).then((files) => this.open(files)));
    };
    addEventListener("drop", drop, true);
  }

  private offerPicker(button: string, input: string, take: (files: NamedFile[]) => Promise<void>): HTMLElement {
    const picker = byId(input, HTMLInputElement);
    picker.addEventListener("change", () => {
      warnOfRefusal(this.read(picker.files).then(take));
      picker.value = "";
    });
    return onClick(button, () => picker.click());
  }

  private read(files: FileList | null | undefined): Promise<NamedFile[]> {
    const most = this.core.mostFileBytes;
    const read = async (file: File): Promise<NamedFile> => {
      if (file.size > most) throw new Refusal(`${file.name}: the file is too big: the limit is ${most >> 20} MiB`);
      return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    };
    return Promise.all(Array.from(files ?? [], read));
  }

  private async open(files: NamedFile[]): Promise<void> {
    if (files.every(({ name }) => PART.test(name))) return this.addParts(files);
    const others = files.map((file) => otherFileOf(this.core, file));
    const isOneProgram = files.some(({ name }) => PART.test(name) || isNamedBy("include", name, others));
    for (const group of isOneProgram ? [files] : files.map((file) => [file])) {
      try {
        const [zip] = group.filter(({ name }) => /\.zip$/i.test(name));
        this.workspace.add(this.workOf(zip ? unzip(zip, this.core.mostFileBytes) : group, zip?.name));
      } catch (error) {
        warn(error);
      }
    }
  }

  /** The main file is the listing nearest the top that no other includes, or else a tape or a snapshot. */
  private workOf(files: NamedFile[], archive?: string): Work {
    const all = files.map((file) => otherFileOf(this.core, file));
    const free = files.filter(({ name }) => !isNamedBy("include", name, all));
    free.sort((a, b) => a.name.split("/").length - b.name.split("/").length);
    const candidates = PROGRAMS.map((kind) => free.filter(({ name }) => kind.test(name))).find((found) => found[0]);
    const main = candidates?.[0] ?? (archive ? undefined : files[0]);
    if (!main) throw new Refusal(`${archive ?? ""}: this holds no BASIC program`);
    if (candidates?.[1]) notify(`It holds several programs. This is ${main.name}, and the rest are among its files.`);

    const { text, others, warnings } = valueOf(this.core.openProgram(main));
    if (warnings) warn(warnings);
    const parts = others.map((file) => otherFileOf(this.core, { ...file, name: beside(main.name, file.name) }));
    const kept = all.filter(({ name }) => name !== main.name || SNAPSHOT.test(name));
    const work = plainWork(stemOf(main.name), text, [...kept, ...parts]);
    const path = /\.(bas|txt)$/i.test(main.name) ? main.name : beside(main.name, mainOf(work));
    return { ...work, main: work.files.length > 0 ? path : undefined };
  }

  private async addParts(files: NamedFile[]): Promise<void> {
    const { program } = this.workspace;
    const parts = files.map((file) => otherFileOf(this.core, { ...file, name: beside(mainOf(program), file.name) }));
    const replaced = parts.map(({ name }) => name).filter((name) => filesOf(program).some((own) => own.name === name));
    if (parts.length === 0 || (replaced[0] && !(await ask(`Replace ${replaced.join(", ")}?`, "Replace")))) return;
    this.workspace.putFiles(...parts);
    notify(`"${program.name}" now has ${parts.map(({ name }) => name).join(", ")} among its files.`);
  }
}
