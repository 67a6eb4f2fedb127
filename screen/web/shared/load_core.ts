// A page carries the WebAssembly in its own text, so that it works from a disk and asks nothing of the network.
import createCore from "built:core";
import { unzlibSync } from "fflate";

import { fromBase64 } from "./bytes";
import type { Core } from "./core";
import { byId } from "./dom";

export async function compileCore(): Promise<WebAssembly.Module> {
  try {
    const packed = fromBase64(byId("core", HTMLScriptElement).text);
    const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
    const headers = { "Content-Type": "application/wasm" };
    return await WebAssembly.compileStreaming(new Response(unpacked, { headers }));
  } catch (cause) {
    throw new Error(`This browser cannot run inkey, which needs WebAssembly with exceptions. ${String(cause)}`);
  }
}

/** For interpreter/hosts/web/javascript/zlib_library.cpp. A bad stream gives nothing. */
function inflate(packed: Uint8Array, most: number): Uint8Array {
  try {
    return unzlibSync(packed, { out: new Uint8Array(most) });
  } catch {
    return new Uint8Array();
  }
}

export function startCore(module: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    createCore({
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done, reject),
    }).then((core) => resolve(Object.assign(core, { inflate })), reject);
  });
}
