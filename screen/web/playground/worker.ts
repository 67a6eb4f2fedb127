// Does one job, away from the page's own thread. Any later message asks it to finish.
import { causeOf } from "../shared/wording";
import { JOBS, type Line } from "./jobs";
import { startToolsCore } from "./tools_core";

export interface Order {
  module: WebAssembly.Module;
  job: keyof typeof JOBS;
  given: unknown[];
}

let messages = 0;

async function obey({ module, job, given }: Order): Promise<unknown> {
  const core = await startToolsCore(module);
  const line: Line = { core, report: (progress) => postMessage({ progress }), isAskedToFinish: () => messages > 1 };
  return (JOBS[job] as (line: Line, ...rest: unknown[]) => unknown)(line, ...given);
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  if (++messages > 1) return;
  obey(data)
    .then((value) => postMessage({ value }))
    .catch((error: unknown) => postMessage({ error: causeOf(error) }));
});
