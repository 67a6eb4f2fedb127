// A link holds the whole program after its #, which a browser sends to no server.
import { deflateSync, inflateSync } from "fflate";

import { fromBase64, fromUtf8, toBase64, toUtf8 } from "../shared/bytes";
import type { Program } from "./library";

type Shared = Omit<Program, "id">;

const MARK = "#program=";
const MOST_BYTES = 16 << 20;
const MODELS = ["auto", "48", "128", "issue2"];

export function linkTo({ name, text, model }: Shared): string {
  const packed = toBase64(deflateSync(toUtf8(JSON.stringify({ name, text, model })), { level: 9 }));
  const address = location.href.replace(/#.*/, "");
  return address + MARK + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpack(packed: string): Shared | undefined {
  try {
    const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const json = fromUtf8(inflateSync(bytes, { out: new Uint8Array(MOST_BYTES) }));
    const { name, text, model } = JSON.parse(json) as Record<keyof Shared, unknown>;
    if (typeof name !== "string" || typeof text !== "string") return undefined;
    return { name, text, model: MODELS.find((known) => known === model) ?? "auto" };
  } catch {
    return undefined;
  }
}

/** Takes the program out of the page's address, so that a reload gives what it has been edited into. */
export function takeLinkedProgram(): Shared | undefined {
  if (!location.hash.startsWith(MARK)) return undefined;
  const program = unpack(location.hash.slice(MARK.length));
  history.replaceState(null, "", location.pathname + location.search);
  if (!program) throw new Error("This link's program cannot be read. The link may have been cut short.");
  return program;
}
