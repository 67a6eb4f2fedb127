import assert from "node:assert/strict";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { PHONE, scratchFile, visit, waitForScreen, waitForText } from "./browser";
import { chooseProgram, openFiles, openPlayground, PLAYGROUND, press, programText, rename } from "./playground";
import { run, waitForPhase, write } from "./playground";

async function assertNothingIsCovered(page: Page): Promise<void> {
  const [rest, notices] = [await page.locator("#page").boundingBox(), await page.locator("#notices").boundingBox()];
  assert.ok(rest && notices && rest.y + rest.height <= notices.y, "a warning covers nothing");
}

test("it opens on a working example, and offers the games [main]", async (t) => {
  const page = await openPlayground(t);
  await waitForScreen(page, "windows are lit");
  await waitForText(page, "#problems", "No problems");
  await page.getByLabel("Program", { exact: true }).selectOption({ label: "dorin" });
  await waitForScreen(page, /Dorin/i);
  await waitForPhase(page, "Waiting for a key");
});

test("the editor colours, checks and completes [main]", async (t) => {
  const page = await openPlayground(t);
  await write(page, '# Ünïcödé 😀\n10 PRINT "£";a+\n20 GO TO 10\n');
  await waitForText(page, ".basic-keyword", /^GO TO$/);
  await waitForText(page, ".basic-string", /^"£"$/);
  await waitForText(page, "#problems", "1 error");
  await page.keyboard.press("Control+Enter");
  await waitForPhase(page, "Cannot run");
  await waitForText(page, "#remark", ".bas:2:");

  await write(page, "10 ");
  await page.keyboard.type("bord");
  await waitForText(page, ".cm-completionLabel", "BORDER");
  await page.keyboard.press("Tab");
  assert.match(await programText(page), /^10 BORDER/);
  for (const key of ["ArrowLeft", "ArrowLeft", "F1"]) await page.keyboard.press(key);
  await waitForText(page, ".hover code", "BORDER");
});

test("work outlasts a reload, an example and another tab", async (t) => {
  const page = await openPlayground(t);
  await write(page, '10 PRINT "mine"');
  await page.reload();
  await waitForScreen(page, "mine");

  const other = await page.context().newPage();
  await visit(other, PLAYGROUND);
  await waitForScreen(other, "mine");
  await write(other, '10 PRINT "from the other tab"');
  await page.waitForFunction(() => JSON.stringify(localStorage).includes("the other tab"));
  await write(page, '10 PRINT "from this tab"');

  const menu = page.getByLabel("Program", { exact: true });
  await menu.selectOption("example:welcome");
  await waitForScreen(page, "windows are lit");
  await menu.selectOption({ index: 0 });
  await waitForScreen(page, "from this tab");
  await menu.selectOption({ index: 1 });
  await waitForScreen(page, "from the other tab");
});

test("an endless loop leaves the page working", async (t) => {
  const page = await openPlayground(t);
  // Each function calls the next three times, so one statement has 3 to the power of 25 calls to make.
  const letters = "abcdefghijklmnopqrstuvwxyz";
  const calling = (next: string, index: number): string =>
    `DEF FN ${letters.charAt(index)}()=FN ${next}()+FN ${next}()+FN ${next}()`;
  const functions = `10 PRINT FN a()\n20 ${Array.from(letters.slice(1), calling).join(": ")}: DEF FN z()=1`;
  for (const loop of ["10 GO TO 10", "10 POKE 60000,24: POKE 60001,254: RANDOMIZE USR 60000", functions]) {
    await run(page, loop);
    await waitForPhase(page, "Running");
    await waitForText(page, "#time", /· [1-9]/);
    await page.getByRole("button", { name: "Pause" }).click();
    await waitForPhase(page, "Paused");
  }
  await run(page, '10 PRINT "still here"');
  await waitForScreen(page, "still here");
});

test("it fits a phone", async (t) => {
  const page = await openPlayground(t, PHONE);
  await run(page, '10 PAUSE 0: PRINT "code ";PEEK 23560');
  await page.getByRole("button", { name: "Keys on the screen" }).tap();
  await page.getByRole("button", { name: "a", exact: true }).tap();
  await waitForScreen(page, "code 97");
  assert.equal(await page.evaluate(() => document.querySelector("#page")?.scrollWidth), PHONE.viewport.width);
  await openFiles(page, scratchFile("letter.txt", "Dear Clive"));
  await waitForText(page, "[role=alert]", "not a BASIC program");
  await assertNothingIsCovered(page);
});

test("the keys go to a game that is chosen or opened, and to the listing of a new one [main]", async (t) => {
  const page = await openPlayground(t);
  await page.getByLabel("Program", { exact: true }).focus();
  await chooseProgram(page, "dorin");
  await waitForPhase(page, "Waiting for a key");
  await page.keyboard.press("Space");
  await waitForScreen(page, "Find the stairs");
  await press(page, "New program");
  await page.keyboard.type("20 STOP");
  assert.match(await programText(page), /\n20 STOP$/);
  await openFiles(page, scratchFile("asks.bas", '10 PRINT "well?": INPUT a: PRINT "got ";a'));
  await waitForScreen(page, "well?");
  await page.keyboard.type("12\n");
  await waitForScreen(page, "got 12");
});

test("undo and breakpoints outlast a setting, another program and a reload", async (t) => {
  const page = await openPlayground(t);
  await write(page, '10 PRINT "first"');
  await page.keyboard.press("F9");
  await page.keyboard.press("Home");
  await page.keyboard.insertText("5 REM\n");
  await page.getByLabel("Model").selectOption("128");
  await chooseProgram(page, "dorin");
  await page.getByLabel("Program", { exact: true }).selectOption({ index: 0 });
  await page.reload();
  await waitForText(page, "#breakpoints .name", "10");
  await page.locator(".cm-content").press("ControlOrMeta+z");
  assert.equal(await programText(page), '10 PRINT "first"');
});

test("no two programs have one name, and another tab does not undo a rename", async (t) => {
  const page = await openPlayground(t);
  await write(page, "10 REM one");
  await page.getByLabel("Program", { exact: true }).selectOption("example:welcome");
  await write(page, "10 REM two");
  await waitForText(page, "#notices", 'kept as "welcome-2"');
  const other = await page.context().newPage();
  await visit(other, PLAYGROUND);
  await waitForPhase(other, "Ended");
  await rename(other, "better");
  await waitForText(page, "#programs", "better");
  await write(page, "10 REM three");
  assert.deepEqual(await page.locator("[label='Your programs'] option").allTextContents(), ["better", "welcome"]);
});

test("a mistake far down is shown, and its message goes when it is mended", async (t) => {
  const page = await openPlayground(t, { viewport: { width: 1280, height: 720 } });
  await write(page, `${Array.from({ length: 200 }, (_, at) => `${at + 1} REM\n`).join("")}900 GO TO 950: PRINT 1+`);
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("Control+Enter");
  await waitForText(page, "#remark", ":201:");
  await waitForText(page, "#row", "Row 201");
  await page.locator(".failing-line").waitFor();
  await waitForText(page, "#problems", "error");
  assert.ok(await page.locator("#problems").evaluate((count) => count.scrollWidth <= count.clientWidth));
  await page.keyboard.type("1");
  await waitForPhase(page, "Ready to run");
  assert.equal(await page.locator("#remark").textContent(), "");
});

test("the dialect is shown and can be chosen, and advice is in the page's words", async (t) => {
  const page = await openPlayground(t);
  await run(page, '10 PRINT "truth ";1=1');
  await waitForText(page, "#found-dialect", "Sinclair");
  await page.getByLabel("Dialect").selectOption("microsoft");
  await waitForScreen(page, "truth -1");
  await page.getByLabel("Dialect").selectOption("auto");
  await page.getByLabel("Model").selectOption("48");
  for (const [program, advice] of Object.entries({ '10 PLAY "c"': "the model 128K", "10 GO SUB 10": "is full" })) {
    await run(page, program);
    await waitForText(page, "#remark, #notices", advice);
    assert.doesNotMatch((await page.locator("#remark, #notices").allTextContents()).join(), /--/);
  }
  await assertNothingIsCovered(page);
});
