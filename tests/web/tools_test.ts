// The playground's drawing pad, tests and explorer.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { unzipSync } from "fflate";

import { inkey, PHONE, SCRATCH, scratchFile, waitForScreen, waitForText } from "./browser";
import { download, openFiles, openPlayground, press, programText, run, showTab } from "./playground";
import { waitForPhase, write } from "./playground";

const SHOWS_UDG = '20 LET n=0: PAUSE 0\n30 LET n=n+1: PRINT AT 0,0;"top ";PEEK USR "a";" ";n>0;"  ": GO TO 30';
const DOORS = `10 DIM a(2): PRINT "which?"
20 PAUSE 0: LET k$=INKEY$
30 IF k$="a" THEN PRINT "left"
40 IF k$="z" THEN LET a(3)=1
50 GO TO 20
60 PRINT "never"`;

test("UDGs are drawn with a mouse and the keys, and the running game changes [main]", async (t) => {
  const page = await openPlayground(t);
  await write(page, SHOWS_UDG);
  await press(page, "Draw");
  await page.locator("#screen").press("x");
  await waitForScreen(page, "top 0 1");
  await page.getByLabel("Row 1, column 1").hover();
  await page.mouse.down();
  await page.getByLabel("Row 1, column 2").hover();
  await page.mouse.up();
  await waitForScreen(page, "top 192 1");
  await page.getByLabel("Row 1, column 1").press("ArrowLeft");
  for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  await waitForScreen(page, "top 193 1");
  await press(page, "Undo");
  await waitForScreen(page, "top 192 1");
  await waitForPhase(page, "Running");
});

test("a game that waits for its first key shows a stroke at once", async (t) => {
  const page = await openPlayground(t);
  await write(page, '10 PRINT "top ";PEEK USR "a": PAUSE 0');
  await press(page, "Draw", "Clear");
  await waitForPhase(page, "Waiting for a key");
  await page.getByLabel("Row 1, column 1").click();
  await waitForScreen(page, "top 128");
  assert.equal(await page.locator("#preview img").count(), 1);
});

test("a font and the DATA under the cursor are drawn with a finger", async (t) => {
  const page = await openPlayground(t, PHONE);
  await run(page, `10 FOR i=0 TO 7: READ b: POKE USR "a"+i,b: NEXT i\n${SHOWS_UDG}\n40 DATA 1,BIN 10,3,4,5,6,7,8`);
  await page.keyboard.press("x");
  await waitForScreen(page, "top 1 1");
  await page.getByRole("button", { name: "Draw", exact: true }).tap();
  for (const pixel of ["Row 1, column 1", "Row 2, column 8"]) await page.getByLabel(pixel).tap();
  await waitForScreen(page, "top 129 1");
  assert.match(await programText(page), /DATA 129,BIN 00000011,3,/);

  await write(page, '10 PRINT "bang ";PEEK (PEEK 23606+256*PEEK 23607+8*33)');
  await press(page, "Files", "Draw a font", "CHR$ 33");
  await page.getByLabel("Row 1, column 1").tap();
  await waitForScreen(page, "bang 128");
  assert.equal(await page.evaluate(() => document.querySelector("#page")?.scrollWidth), PHONE.viewport.width);
});

test("a play is kept as a test, whose failure shows two screens [main]", async (t) => {
  const page = await openPlayground(t);
  await run(page, '10 INPUT a: PRINT "twice is ";2*a');
  await page.keyboard.type("4\n");
  await waitForScreen(page, "twice is 8");
  await showTab(page, "Tests");
  await press(page, "Keep this play");
  await waitForText(page, "#test-summary", "1 passed, 0 failed");
  await write(page, '10 INPUT a: PRINT "twice is ";2+a');
  await press(page, "Run the tests");
  await waitForText(page, ".failed", "differs");
  assert.deepEqual(await page.locator("figcaption").allTextContents(), ["Expected", "Actual"]);
  await press(page, "Accept");
  await waitForText(page, "#test-summary", "1 passed, 0 failed");
});

test("Go there stops at the snapshot that differs, through saves, a restart and a LET", async (t) => {
  const page = await openPlayground(t);
  const script = `inkey script 1
program game.bas
press "s"
wait "saved"
restart
let bonus=5
press "l"
snapshot loaded
press "x"
wait "the end"
`;
  const game = (score: number): string => `10 LET bonus=0: PAUSE 0
20 IF INKEY$="s" THEN DIM a(1): LET a(1)=${score}: SAVE "score" DATA a(): PRINT "saved": GO TO 10
30 LOAD "score" DATA a(): CLS : PRINT "score ";a(1)+bonus: PAUSE 0: PRINT "the end"`;
  await openFiles(page, scratchFile("game.bas", game(10)), scratchFile("saving.play", script));
  await waitForText(page, "#file-list", "saving.play");
  await showTab(page, "Tests");
  await press(page, "Run the tests", "Accept");
  await waitForText(page, "#test-summary", "1 passed");
  await write(page, game(20));
  await press(page, "Run the tests", "Go there");
  await waitForText(page, "#remark", "snapshot 'loaded' differs");
  await waitForScreen(page, /^score 25\s*$/);
});

test("the page goes on working while Go there plays a script that is all but endless", async (t) => {
  const page = await openPlayground(t);
  const script = "inkey script 1\nprogram long.bas\nwait 900000 seconds\nexpect no error\n";
  await openFiles(page, scratchFile("long.bas", "10 STOP"), scratchFile("long.play", script));
  await waitForText(page, "#file-list", "long.play");
  await showTab(page, "Tests");
  await press(page, "Run the tests");
  await waitForText(page, "#test-summary", "1 passed");
  await write(page, "10 POKE 60000,24: POKE 60001,254: RANDOMIZE USR 60000");
  await press(page, "Go there");
  await waitForPhase(page, "Finding the way");
  await run(page, '10 PRINT "still here"');
  await waitForScreen(page, "still here");
});

test("exploring finds a bug, which is a click away, and its tests pass once it is mended", async (t) => {
  const page = await openPlayground(t);
  await write(page, DOORS);
  await showTab(page, "Tests");
  await press(page, "Explore");
  await waitForText(page, "#test-summary", "1 failed");
  assert.equal(await page.locator(".covered.none").count(), 1);
  await page.locator(".failed").getByRole("button", { name: "Go there" }).click();
  await waitForText(page, ".failing", "LET");
  await waitForText(page, "#remark", "3 Subscript wrong, 40:2");

  await write(page, DOORS.replace("a(3)", "a(2)"));
  await press(page, "Run the tests");
  await waitForText(page, "#test-summary", "0 failed");
  const folder = mkdtempSync(join(SCRATCH, "explored-"));
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(await download(page, "All its files"))))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  const { status, stdout } = inkey(["test", "tests"], folder);
  assert.equal(status, 0, stdout);
});
