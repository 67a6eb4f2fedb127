// The list of a program's files, and the making, renaming and deleting of them.
import { Refusal } from "../shared/core";
import { byId, element, onClick } from "../shared/dom";
import { ask } from "../shared/questions";
import type { Editor } from "./editor";
import { beside, bytesOf, filesOf, isPath, mainOf, textOf } from "./program";
import type { Workspace } from "./workspace";

export class FilesPanel {
  private readonly list = byId("file-list", HTMLSelectElement);
  private readonly remove = onClick("delete-file", () => void this.deleteFile());
  private readonly promote = onClick("make-main", () => this.makeMain());

  constructor(
    private readonly workspace: Workspace,
    private readonly editor: Editor,
  ) {
    this.list.addEventListener("change", () => editor.show(this.list.value));
    onClick("new-file", () => this.newFile());
    onClick("rename-file", () => this.renameFile());
    editor.onShow(() => this.show());
  }

  private show(): void {
    const { program } = this.workspace;
    const { path } = this.editor;
    const [main = "", ...others] = filesOf(program).map(({ name }) => name);
    const names = [main, ...others.sort()];
    if (names.join() !== Array.from(this.list.options, ({ value }) => value).join())
      this.list.replaceChildren(...names.map((name) => new Option(name, name)));
    this.list.value = path;
    this.list.hidden = others.length === 0;
    this.remove.disabled = path === main;
    this.promote.disabled = path === main || !/\.bas$/i.test(path);

    const file = program.files.find(({ name }) => name === path);
    const preview = byId("preview", HTMLElement);
    preview.hidden = !file || "text" in file;
    byId("editor", HTMLElement).hidden = !preview.hidden;
    if (!file || "text" in file) return;
    preview.replaceChildren(`${path} holds ${bytesOf(file).length} bytes.`);
    if (/\.png$/i.test(path)) preview.append(element("img", { src: `data:image/png;base64,${file.base64}`, alt: "" }));
  }

  private askForName(question: string, offered: string): string | undefined {
    const name = prompt(question, offered)?.trim();
    if (!name || name === this.editor.path) return undefined;
    if (!isPath(name)) throw new Refusal("That cannot be a file's name. Try one such as lib/draw.bas");
    const isTaken = filesOf(this.workspace.program).some((file) => file.name === name);
    if (isTaken) throw new Refusal(`The program has a ${name} already.`);
    return name;
  }

  private newFile(): void {
    const offered = beside(mainOf(this.workspace.program), "part.bas");
    const name = this.askForName("The file's name: a .bas or .asm to #include, or a .play to test with", offered);
    if (!name) return;
    this.workspace.putFiles({ name, text: "" });
    this.editor.show(name);
    this.editor.view.focus();
  }

  private renameFile(): void {
    const { program } = this.workspace;
    const { path } = this.editor;
    const name = this.askForName("The file's name", path);
    if (!name) return;
    const files = program.files.map((file) => (file.name === path ? { ...file, name } : file));
    this.workspace.change(path === mainOf(program) ? { main: name } : { files });
    this.editor.show(name);
  }

  private async deleteFile(): Promise<void> {
    const { path } = this.editor;
    if (!(await ask(`Delete ${path}?`, "Delete"))) return;
    this.workspace.change({ files: this.workspace.program.files.filter(({ name }) => name !== path) });
  }

  private makeMain(): void {
    const { program } = this.workspace;
    const { path } = this.editor;
    const files = filesOf(program).filter(({ name }) => name !== path);
    this.workspace.change({ main: path, text: textOf(program, path) ?? "", files }, "play");
  }
}
