// Work that may take long. Each runs in a worker, on a core of its own.
import { GIFEncoder } from "gifenc";

import type { Bytes, Core, ExploreProgress, NamedFile, Play, ProgramFile } from "../shared/core";
import { valueOf } from "../shared/core";

/** A job's line to the page. */
export interface Line {
  core: Core;
  report: (progress: ExploreProgress) => void;
  isAskedToFinish: () => boolean;
}

export const PICTURE = { width: 320, height: 240 };
const CLIP = { mostSeconds: 60, frameMilliseconds: 40, lastMilliseconds: 1500 };

function clip({ core }: Line, play: Play): Bytes {
  const replay = valueOf(core.startReplay(play));
  const gif = GIFEncoder();
  const write = (pixels: Uint32Array, delay: number): void => {
    const colours = [...new Set(pixels)];
    const palette = colours.map((colour) => [...new Uint8Array(Uint32Array.of(colour).buffer, 0, 3)]);
    const indices = Uint8Array.from(pixels, (pixel) => colours.indexOf(pixel));
    gif.writeFrame(indices, PICTURE.width, PICTURE.height, { palette, delay });
  };
  const pictureAt = (second: number): Uint32Array => new Uint32Array(replay.pixelsAt(second).slice().buffer);
  let second = Math.max(0, replay.seconds() - CLIP.mostSeconds);
  let shown = pictureAt(second);
  let milliseconds = 0;
  while (second < replay.seconds()) {
    second += CLIP.frameMilliseconds / 1000;
    milliseconds += CLIP.frameMilliseconds;
    const next = pictureAt(second);
    if (next.every((pixel, at) => pixel === shown[at])) continue;
    write(shown, milliseconds);
    [shown, milliseconds] = [next, 0];
  }
  write(shown, Math.max(milliseconds, CLIP.lastMilliseconds));
  gif.finish();
  return gif.bytes();
}

async function explore({ core, report, isAskedToFinish }: Line, files: ProgramFile): Promise<NamedFile[]> {
  const exploration = valueOf(core.startExploring(files));
  for (;;) {
    const progress = valueOf(exploration.runRound());
    report(progress);
    if (progress.isDone) return exploration.files();
    await new Promise((resolve) => setTimeout(resolve));
    if (isAskedToFinish()) exploration.stopSearching();
  }
}

export const JOBS = {
  clip,
  explore,
  convert: ({ core }: Line, file: ProgramFile, name: string, rewrite: string, template: string) =>
    valueOf(core.convertTo(file, name, rewrite, template)),
  record: ({ core }: Line, play: Play) => valueOf(core.asTest(play)),
  trail: ({ core }: Line, files: ProgramFile, name: string) => valueOf(core.trailOf(files, name)),
  test: ({ core }: Line, files: ProgramFile) => valueOf(core.runTests(files)),
};
