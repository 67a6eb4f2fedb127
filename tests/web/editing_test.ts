import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, visit, waitForScreen, waitForText } from "./browser";
import { openPlayground, PLAYGROUND, programText, run, waitForPhase, write } from "./playground";

test("it opens on a working example, and offers the games", async (t) => {
  const page = await openPlayground(t);
  await waitForScreen(page, "windows are lit");
  await waitForText(page, "#problems", "No problems");
  await page.getByLabel("Program", { exact: true }).selectOption({ label: "dorin" });
  await waitForScreen(page, /Dorin/i);
  await waitForPhase(page, "Waiting for a key");
});

test("the editor colours, checks and completes", async (t) => {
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
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});
