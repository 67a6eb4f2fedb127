// Turns a play into a test, away from the page's own thread.
import type { Play } from "../shared/core";
import { startCore } from "../shared/load_core";

export interface TestOrder {
  module: WebAssembly.Module;
  play: Play;
}

addEventListener("message", ({ data }: MessageEvent<TestOrder>) => {
  startCore(data.module)
    .then((core) => postMessage(core.asTest(data.play)))
    .catch((error: unknown) => postMessage({ error: String(error) }));
});
