// The ways in which a program comes in and goes out: files, downloads and links.
import playerTemplate from "built:player";
import testWorker from "built:test-worker";
import { zipSync } from "fflate";

import { fromUtf8, toUtf8 } from "../shared/bytes";
import { type Bytes, type Converted, type Core, type NamedFile, type Outcome, valueOf } from "../shared/core";
import { byId, element, onClick } from "../shared/dom";
import { packedCore } from "../shared/load_core";
import { notify, warn } from "../shared/notices";
import { fileOf } from "./library";
import { linkTo, takeLinkedProgram } from "./links";
import type { Runner } from "./runner";
import type { TestOrder } from "./test_worker";
import type { Workspace } from "./workspace";

const PICTURE_SCALE = 3;
/** A browser may start a download long after the click. */
const DOWNLOAD_MILLISECONDS = 60_000;

function download(name: string, contents: Bytes | Blob): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

function bytesOf(outcome: Outcome<Converted>): Bytes {
  const { bytes, warnings } = valueOf(outcome);
  if (warnings) warn(warnings);
  return bytes;
}

/** Dragged text is left to the editor. */
function holdsFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes("Files") ?? false;
}

export class Sharing {
  constructor(
    private readonly core: Core,
    private readonly module: WebAssembly.Module,
    private readonly workspace: Workspace,
    private readonly runner: Runner,
  ) {
    this.offerOpening();
    this.offerDownloads();
    onClick("share", () => void this.share());
    addEventListener("hashchange", () => this.openLink());
  }

  /** Gives whether the page's address held a program. */
  openLink(): boolean {
    try {
      const program = takeLinkedProgram();
      if (program) this.workspace.add(program);
      return program !== undefined;
    } catch (error) {
      warn(error);
      return false;
    }
  }

  private offerOpening(): void {
    const picker = byId("file", HTMLInputElement);
    const opener = onClick("open", () => picker.click());
    opener.title = `A ${this.core.formatsThatOpen()} file. You can also drop one on the page.`;
    picker.addEventListener("change", () => {
      void this.open([...(picker.files ?? [])]);
      picker.value = "";
    });
    addEventListener("dragover", (event) => {
      if (holdsFiles(event)) event.preventDefault();
    });
    const drop = (event: DragEvent): void => {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      void this.open([...(event.dataTransfer?.files ?? [])]);
    };
    addEventListener("drop", drop, true);
  }

  private async open(files: File[]): Promise<void> {
    for (const file of files) {
      try {
        const bytes = new Uint8Array(await file.slice(0, this.core.mostFileBytes + 1).arrayBuffer());
        const text = fromUtf8(bytesOf(this.core.asText({ name: file.name, bytes })));
        this.workspace.add({ name: file.name.replace(/(?<=.)\.\w+$/, ""), text, model: "auto" });
      } catch (error) {
        warn(error);
      }
    }
  }

  private offerDownloads(): void {
    const menu = byId("downloads", HTMLElement);
    menu.addEventListener("click", () => menu.hidePopover());
    const offer = (id: string, extension: string, make: () => Bytes): void => {
      onClick(id, () => download(this.workspace.program.name + extension, make()));
    };
    const file = () => fileOf(this.workspace.program);
    offer("as-text", ".bas", () => toUtf8(this.workspace.program.text));
    offer("as-tape", ".tap", () => bytesOf(this.core.asTape(file())));
    offer("as-page", ".html", () => {
      return bytesOf(this.core.asPage(file(), playerTemplate.replace(/<!-{2}core-->/, packedCore)));
    });
    onClick("as-picture", () => this.downloadPicture());
    onClick("as-test", () => this.downloadTest());
  }

  private downloadPicture(): void {
    const shown = byId("picture", HTMLCanvasElement);
    const canvas = element("canvas");
    canvas.width = shown.width * PICTURE_SCALE;
    canvas.height = shown.height * PICTURE_SCALE;
    const context = canvas.getContext("2d");
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(shown, 0, 0, canvas.width, canvas.height);
    canvas.toBlob((png) => {
      if (png) download(`${this.workspace.program.name}.png`, png);
    });
  }

  /** The play is run again to make its golden, which may take long, so a worker does it. */
  private downloadTest(): void {
    const order: TestOrder = { module: this.module, play: this.runner.play() };
    const name = `${this.workspace.program.name}-test.zip`;
    const script = URL.createObjectURL(new Blob([testWorker], { type: "text/javascript" }));
    const worker = new Worker(script);
    worker.addEventListener("error", (event) => warn(event.message));
    worker.addEventListener("message", ({ data }: MessageEvent<Outcome<NamedFile[]>>) => {
      worker.terminate();
      URL.revokeObjectURL(script);
      download(name, zipSync(Object.fromEntries(valueOf(data).map((file) => [file.name, file.bytes]))).slice());
      notify("Unzip the test, and run `inkey test .` in its folder.");
    });
    worker.postMessage(order);
    notify("Replaying, to make the test…");
  }

  private async share(): Promise<void> {
    const link = byId("link", HTMLInputElement);
    link.value = linkTo(this.workspace.program);
    byId("link-box", HTMLDialogElement).showModal();
    link.select();
    const state = byId("link-state", HTMLElement);
    try {
      await navigator.clipboard.writeText(link.value);
      state.textContent = "It has been copied.";
    } catch {
      state.textContent = "Copy it from here.";
    }
  }
}
