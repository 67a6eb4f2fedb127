// A program as a set of files, and the files that the playground opens and offers.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { unzipSync, zipSync } from "fflate";

import { convert, inkey, ROOT, scratchFile, screenText, visit, waitForScreen, waitForText } from "./browser";
import { download, openFiles, openPlayground, PLAYGROUND, press, programText, run } from "./playground";
import { showTab, waitForPhase, write } from "./playground";
import { snapshotFile } from "./snapshot";

const CAVERN = join(ROOT, "examples/cavern");
const PARTS = {
  "game/main.bas": '#include "seven.asm"\n10 GO SUB @greet: PRINT USR #seven: STOP\n#include "lib/greet.bas"\n',
  "game/seven.asm": "  ORG 60000\nseven: LD BC,7\n  RET\n",
  "game/lib/greet.bas": '# £ and 😀\n@greet: PRINT "hello ";\nRETURN\n',
};

function zipOfParts(): string {
  const files = Object.entries(PARTS).map(([name, text]) => [name, Buffer.from(text)] as const);
  return scratchFile("parts.zip", zipSync(Object.fromEntries(files)));
}

test("a zip of BASIC and assembly is run, debugged, mended, stored, shared and downloaded [main]", async (t) => {
  const page = await openPlayground(t);
  const files = page.getByLabel("File", { exact: true });
  await openFiles(page, zipOfParts());
  await waitForScreen(page, "hello 7");
  await files.selectOption("lib/greet.bas");
  await waitForText(page, ".basic-string", /^"hello "$/);
  await page.locator(".dot").nth(2).click();
  await files.selectOption("seven.asm");
  await write(page, "  ORG 60000\nseven: LD BC,8\n  RUT\n");
  await files.selectOption("main.bas");
  await press(page, "Run");
  await waitForText(page, ".failing", "RUT");
  await run(page, "  ORG 60000\nseven: LD BC,8\n  RET\n");
  await waitForText(page, ".current", /^RETURN$/);
  assert.equal(await files.inputValue(), "lib/greet.bas");

  await press(page, "Share");
  const other = await openPlayground(t);
  await other.goto(`${await page.getByLabel("The link").inputValue()}.`);
  await waitForScreen(other, "hello 8");
  await other.reload();
  await waitForScreen(other, "hello 8");
});

test("the zip of a program's files is one that the command line runs", async (t) => {
  const page = await openPlayground(t);
  await openFiles(page, zipOfParts());
  await waitForScreen(page, "hello 7");
  const zip = await download(page, "All its files");
  assert.deepEqual(Object.keys(unzipSync(readFileSync(zip))).sort(), ["lib/greet.bas", "main.bas", "seven.asm"]);
  for (const file of [zip, await download(page, "Text")])
    assert.match(inkey(["run", "--headless", file]).stdout, /hello 7/);
});

test("a game's pictures are read as the command line reads them", async (t) => {
  const page = await openPlayground(t);
  await openFiles(page, ...readdirSync(CAVERN).map((name) => join(CAVERN, name)));
  await waitForText(page, "#file-list", "tiles.png");
  const native = readFileSync(convert(join(CAVERN, "cavern.bas"), "cavern.tap"));
  assert.ok(readFileSync(await download(page, "A tape")).equals(native));
});

test("a release tape shows its game, and a snapshot its program", async (t) => {
  const page = await openPlayground(t);
  const source = scratchFile("mine.bas", '10 PRINT "code gave ";USR 60000\n20 PAUSE 0\n');
  const code = ["--code", `${scratchFile("nine.bin", Uint8Array.of(1, 9, 0, 0xc9))}@60000`];
  for (const name of ["a.tap", "b.z80", "c.sna", "d.szx"]) {
    await openFiles(page, convert(source, name, "--screen", join(CAVERN, "title.png"), ...code));
    await page.waitForFunction((stem) => document.title.startsWith(`${stem} - `), name.charAt(0));
    await waitForScreen(page, "code gave 9");
    await waitForText(page, ".cm-line", "code gave");
    assert.doesNotMatch(await programText(page), /LOAD/);
  }
});

test("a snapshot goes on from where it was, until its program is edited", async (t) => {
  const page = await openPlayground(t);
  await openFiles(page, snapshotFile());
  await waitForScreen(page, /^177/);
  assert.equal(await page.getByRole("alert").count(), 0);
  await showTab(page, "Tests");
  await press(page, "Keep this play");
  await waitForText(page, "#test-summary", "1 passed");
  await press(page, "Run");
  await waitForScreen(page, /^0/);
  await page.reload();
  await waitForScreen(page, /^177/);
  await write(page, '10 PRINT "now ";PEEK 40000');
  await page.reload();
  await waitForScreen(page, "now 0");
});

test("LOAD finds a listing, a picture and code among the files", async (t) => {
  const page = await openPlayground(t);
  const files = {
    "first.bas": '10 LOAD "title" SCREEN$: LOAD "nine" CODE 60000: LOAD "second"\n',
    "second.bas": '#autostart 10\n10 PRINT AT 0,0;"code gave ";USR 60000\n',
    "title.png": readFileSync(join(CAVERN, "title.png")),
    "nine.bin": Uint8Array.of(1, 9, 0, 0xc9),
  };
  await openFiles(page, ...Object.entries(files).map(([name, contents]) => scratchFile(name, contents)));
  await waitForScreen(page, "code gave 9");
});

test("what is no program is refused, and is not stored", async (t) => {
  const page = await openPlayground(t);
  const refusals = {
    "letter.txt": ["Dear Clive,\nThank you for the computer.\n", "not a BASIC program"],
    "huge.bas": ["10 REM a log\n".repeat(200_000), "too long"],
    "cut.z80": ["\0".repeat(20), "cut short"],
    "bad.zip": ["PK, but no more", "cannot be opened"],
  };
  for (const [name, [contents = "", cause = ""]] of Object.entries(refusals)) {
    await openFiles(page, scratchFile(name, contents));
    await waitForText(page, "[role=alert]", new RegExp(`${name}: .*${cause}`));
  }
  assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /program:/);
});

test("it is run compiled, and downloaded compiled, shrunk and as a clip", async (t) => {
  const page = await openPlayground(t);
  const counter = "10 REM a remark\n20 LET total=0: FOR n=1 TO 200: LET total=total+n: NEXT n: PRINT total\n";
  const seconds = async (): Promise<number> => {
    await waitForPhase(page, "Ended");
    assert.match(await screenText(page), /20100/);
    return Number(/([\d.]+) s/.exec((await page.locator("#time").textContent()) ?? "")?.[1]);
  };
  await run(page, counter);
  const interpreted = await seconds();
  const clip = readFileSync(await download(page, "as a clip"));
  assert.deepEqual([clip.toString("latin1", 0, 6), clip.readUInt16LE(6)], ["GIF89a", 320]);
  assert.doesNotMatch(readFileSync(await download(page, "Text", "shrink"), "utf8"), /remark/);
  const tape = await download(page, "A tape");
  assert.equal(readFileSync(tape).readUInt16LE(16), 10, "it starts itself");
  assert.match(inkey(["run", "--headless", await download(page, "A tape", "compile")]).stdout, /20100/);

  await page.getByLabel("Speed").selectOption("Compiled");
  assert.ok((await seconds()) < interpreted / 2);
  const game = await download(page, "A page", "compile");
  assert.ok(statSync(game).size < 2_000_000 && statSync(PLAYGROUND).size < 4_000_000);
  await visit(page, game);
  await waitForScreen(page, "20100");
});
