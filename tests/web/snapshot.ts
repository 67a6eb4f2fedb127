// An emulator's snapshot, made by the helpers of the native tests.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { ROOT, scratchFile } from "./browser";

/** Its program is 10 PRINT PEEK VAL "40000", and that byte, 177, is neither in a variable nor above RAMTOP. */
export function snapshotFile(): string {
  const script = String.raw`import formats, sys
memory = formats.memory_with(b'\0\x0a\x0b\0\xf5\xbe\xb0"40000"\r')
memory[40000] = 177
sys.stdout.buffer.write(formats.z80(bytes(memory), 65356, 0x15E6))`;
  return scratchFile("saved.z80", execFileSync("python3", ["-Bc", script], { cwd: join(ROOT, "tests/files") }));
}
