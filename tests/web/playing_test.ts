import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test, type TestContext } from "node:test";

import type { BrowserContextOptions, Page } from "playwright-core";

import { convert, inkey, newPage, pageOf, PHONE, ROOT, scratchFile } from "./browser";
import { visit, waitForScreen, waitForText } from "./browser";
import { snapshotFile } from "./snapshot";

async function play(t: TestContext, program: string, options?: BrowserContextOptions): Promise<Page> {
  const page = await newPage(t, options);
  await visit(page, pageOf("game", program));
  return page;
}

test("Dorin is one small file that plays offline", async (t) => {
  const file = convert(join(ROOT, "programs/dorin.bas"), "dorin.html");
  assert.ok(statSync(file).size < 2_000_000);
  const page = await newPage(t, { offline: true });
  await visit(page, file);
  await waitForScreen(page, /Dorin/i);
  await page.keyboard.press("Space");
  await waitForScreen(page, "Find the stairs");
  await waitForText(page, "#screen-news", "Find the stairs");
});

test("a Microsoft program takes what is typed, and ends at the prompt [main]", async (t) => {
  const page = await play(t, '10 INPUT "NAME";N$\n20 G$="Hello, "+LEFT$(N$,3):PRINT G$\n');
  await waitForScreen(page, "NAME");
  await page.keyboard.type("CLIVE\n");
  await waitForScreen(page, "Hello, CLI");
  await page.keyboard.type("PRINT 6*7\n");
  await waitForScreen(page, "42");
});

test("machine code is loaded from the tape's next block, and calls the ROM", async (t) => {
  const code = scratchFile("code.bin", Uint8Array.of(0x3e, 2, 0xcd, 0x01, 0x16, 0x3e, 0x5a, 0xd7, 1, 7, 0, 0xc9));
  const source = scratchFile("caller.bas", '10 LET n=USR 60000: PRINT " gave ";n\n');
  const page = await newPage(t);
  await visit(page, convert(convert(source, "caller.tzx", "--code", `${code}@60000`), "caller.html"));
  await waitForScreen(page, "Z gave 7");
});

test("a snapshot keeps all of its memory", async (t) => {
  const page = await newPage(t);
  await visit(page, convert(snapshotFile(), "saved.html"));
  await waitForScreen(page, /^177/);
  const { stderr } = inkey(["convert", "saved.z80", "saved.html", "--renumber=10"]);
  assert.match(stderr, /warning: .*not the snapshot's/);
});

test("the model is the converter's choice, and then the player's", async (t) => {
  const page = await newPage(t);
  const program = '10 CLEAR 49151: POKE 49152,7: POKE 23388,17: OUT 32765,17: PRINT "bank ";PEEK 49152\n';
  await visit(page, pageOf("banks", program, "--model", "128"));
  await waitForScreen(page, "bank 0");
  await page.getByLabel("Model").selectOption("48");
  await waitForScreen(page, "bank 7");
});

for (const statement of ["BEEP .3,0", 'PLAY "5c"']) {
  test(`${statement} is heard`, async (t) => {
    const page = await play(t, `10 PRINT "ready": PAUSE 0: ${statement}: PRINT "over"\n`);
    await waitForScreen(page, "ready");
    await page.evaluate(() => {
      AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
        if (this.buffer?.getChannelData(0).some((sample) => sample > 0.01)) document.title = "heard";
      };
    });
    await page.keyboard.press("Space");
    await page.waitForFunction(() => document.title === "heard");
    await waitForScreen(page, "over");
  });
}

test("a program and its name stay text", async (t) => {
  const name = "<img src=x onerror=alert(1)>&amp;$&\"'<!--";
  const page = await newPage(t);
  await visit(page, convert(scratchFile(`${name}.bas`, '10 PRINT "</script><b>$&<!--"\n'), "odd.html"));
  await waitForScreen(page, "</script><b>$&<!--");
  assert.equal(await page.title(), name);
  assert.equal(await page.locator("img, b").count(), 0);
});

test("Esc breaks an endless loop [main]", async (t) => {
  const page = await play(t, '10 PRINT "looping"\n20 GO TO 20\n');
  await waitForScreen(page, "looping");
  await page.keyboard.press("Escape");
  await waitForScreen(page, "L BREAK into program, 20:1");
});

test("an array of 2 to the power of 32 elements does not count as empty", async (t) => {
  await waitForScreen(await play(t, "10 DIM a(32768,32768,4)\n"), "4 Out of memory, 10:1");
});

test("a gamepad is the joystick", async (t) => {
  const page = await play(t, '10 PRINT AT 0,0;"stick ";IN 31;" ": GO TO 10\n');
  await waitForScreen(page, "stick 0");
  await page.evaluate(() => {
    const pad = { axes: [1, 0], buttons: [{ pressed: false }, { pressed: true }] };
    navigator.getGamepads = () => [pad as unknown as Gamepad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await waitForScreen(page, "stick 17");
});

test("a phone has a keyboard and a pad", async (t) => {
  const page = await play(t, '10 INPUT a$: PRINT "got ";a$: PAUSE 0: PRINT "code ";PEEK 23560\n', PHONE);
  for (const name of ["h", "CAPS", "I", "SYM", "£", "ENTER", "PAD"])
    await page.getByRole("button", { name, exact: true }).tap();
  await waitForScreen(page, "got hI£");
  await page.getByRole("button", { name: "Up", exact: true }).tap();
  await waitForScreen(page, "code 11");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test("accents' keys and other alphabets type what a Spectrum has", async (t) => {
  const page = await play(t, '10 INPUT LINE a$: PRINT "got ";a$;"."\n');
  await waitForScreen(page, /\S/);
  const presses = [["Dead", "Quote", true], [" ", "Space"], ["Dead", "Backquote"], ["ф", "KeyA"], ["Ы", "KeyS", true]];
  await page.evaluate((all) => {
    for (const [key, code, shiftKey] of all as [string, string, boolean?][])
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { key, code, shiftKey }));
  }, presses);
  await page.getByRole("button", { name: "Keys on the screen" }).click();
  for (const name of ["SYM", "[", "]", "{", "}", "\\", "~", "ENTER"])
    await page.getByRole("button", { name, exact: true }).click();
  await waitForScreen(page, 'got "↑aS[]{}\\~.');
});

test("a thumb slides from one arrow of the pad to the next", async (t) => {
  const page = await play(t, '10 PRINT AT 0,0;"stick ";IN 31;" ": GO TO 10\n', PHONE);
  await page.getByRole("button", { name: "PAD" }).tap();
  await page.getByRole("button", { name: "Up", exact: true }).hover();
  await page.mouse.down();
  await waitForScreen(page, "stick 8");
  await page.getByRole("button", { name: "Right", exact: true }).hover();
  await waitForScreen(page, /stick 1\s/);
  await page.mouse.up();
  await waitForScreen(page, "stick 0");
});

test("no one tap or key throws a game away", async (t) => {
  const page = await play(t, '10 PRINT "new": PAUSE 0: CLS : PRINT "under way"\n20 PAUSE 0: GO TO 20\n');
  await waitForScreen(page, "new");
  await page.keyboard.press("x");
  await page.getByLabel("Model").press("ArrowDown");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Enter");
  await page.getByLabel("Start again").click();
  await page.getByRole("button", { name: "Cancel" }).click();
  assert.equal(await page.getByLabel("Model").inputValue(), "auto");
  await waitForScreen(page, "under way");
  assert.equal(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false);
  await page.getByLabel("Start again").click();
  await page.getByRole("button", { name: "Start afresh" }).click();
  await waitForScreen(page, "new");
});
