import type { Core } from "../shared/core";
import { startCore } from "../shared/load_core";
import { causeOf } from "../shared/wording";
import { decodePng } from "./png";

/** The core, with the decoder that interpreter/hosts/web/javascript/png_library.cpp calls. */
export async function startToolsCore(module: WebAssembly.Module): Promise<Core> {
  const decode = (file: Uint8Array, pixels: Uint8Array): string => {
    try {
      pixels.set(decodePng(file.slice()).data);
      return "";
    } catch (error) {
      return causeOf(error);
    }
  };
  return Object.assign(await startCore(module), { decodePng: decode });
}
