// Whose saves are whose, and that all which the last release stored still opens.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test, type TestContext } from "node:test";

import type { Page } from "playwright-core";

import { newPage, pageOf, ROOT, serve, visit, waitForScreen, waitForText } from "./browser";
import { chooseProgram, openPlayground, PLAYGROUND, press, programText, rename, run } from "./playground";
import { load, save, SAVER } from "./saver";

const LOST = "Tape loading error";
/** Much of it is the same as SAVER, as in any two games that keep a score. */
const ANOTHER = `${SAVER}40 FOR n=1 TO 3: PLOT n,n: DRAW 9,n: CIRCLE 50,50,n: BEEP .1,n: NEXT n\n`;
/** What the pages of commit 0eec56c stored once SAVER had saved in each, and its link. Never update it. */
const RELEASE = JSON.parse(readFileSync(join(ROOT, "tests/web/stored_by_release.json"), "utf8")) as {
  storage: Record<string, string>;
  link: string;
};

const game = (program: string, ...options: string[]): Buffer => readFileSync(pageOf("game", program, ...options));

/** The playground stops before the report is on the screen. */
async function failToLoad(page: Page): Promise<void> {
  await waitForScreen(page, /^ready\s*$/);
  await page.keyboard.down("l");
  await waitForText(page, "#remark", LOST);
  await page.keyboard.up("l");
}

async function siteAfterRelease(t: TestContext, files: Record<string, Buffer>): Promise<[Page, string]> {
  const site = await serve(t, { "/": "<p>", ...files });
  const page = await newPage(t);
  await page.goto(site);
  await page.evaluate((storage) => {
    for (const [key, value] of Object.entries(storage)) localStorage.setItem(key, value);
  }, RELEASE.storage);
  return [page, site];
}

test("saves follow a game through a move, an update, both at once, and a roll back [main]", async (t) => {
  const files = {
    "/1/": game(SAVER),
    "/moved/": game(SAVER),
    "/2/": game(SAVER.replace("42", "43")),
    "/compiled/": game(SAVER, "--compile"),
  };
  const site = await serve(t, files);
  const page = await newPage(t);
  await page.goto(`${site}/1/`);
  await save(page);
  for (const path of ["/1/", "/moved/", "/compiled/", "/2/"]) {
    await page.goto(site + path);
    await load(page, "loaded 42");
  }
  await page.goto(`${site}/2/`);
  await save(page);
  await page.goto(`${site}/1/`);
  await load(page, "loaded 43");
});

test("saves never reach another game of the same name", async (t) => {
  const frameOf = (html: Buffer): string => {
    const text = html.toString().replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    return `<meta charset="utf-8"><iframe width="600" height="500" srcdoc="${text}"></iframe>`;
  };
  const [one, two] = [game(SAVER), game(ANOTHER)];
  const site = await serve(t, { "/play?id=1": one, "/play?id=2": two, "/one": frameOf(one), "/two": frameOf(two) });
  const page = await newPage(t);
  await page.goto(`${site}/play?id=1`);
  await save(page);
  await page.goto(`${site}/play?id=2`);
  await load(page, LOST);
  for (const [path, expected] of Object.entries({ "/one": "loaded 42", "/two": LOST })) {
    await page.goto(site + path);
    await page.frameLocator("iframe").locator("#screen").click();
    await load(page, expected, page.frameLocator("iframe"));
  }
});

test("a player says whether a game with other words, at another address, is the same one [main]", async (t) => {
  const quiz = (title: string): Buffer => game(`5 LET t$="${title}"\n${SAVER}`);
  const lesson = '<input autofocus><iframe src="/birds" width="500" height="500"></iframe>';
  const files = { "/cats": quiz("Cats"), "/birds": quiz("Birds"), "/cats2": quiz("More cats"), "/lesson": lesson };
  const site = await serve(t, files);
  const page = await newPage(t);
  await page.goto(`${site}/cats`);
  await save(page);

  await page.goto(`${site}/lesson`);
  const frame = page.frameLocator("iframe");
  await waitForText(frame, "dialog", "Is this a new version");
  await page.keyboard.type("mine");
  assert.equal(await page.locator("input").inputValue(), "mine");
  await frame.getByRole("button", { name: "No" }).click();
  await frame.locator("#screen").click();
  await load(page, LOST, frame);

  await page.goto(`${site}/cats2`);
  await press(page, "Yes, use its saves");
  await load(page, "loaded 42");
  await page.reload();
  await load(page, "loaded 42");
});

test("a game that names itself is known by that alone", async (t) => {
  const named = (name: string, program: string): Buffer => game(`#inkey-game ${name}\n${program}`);
  const site = await serve(t, { "/a": named("a", SAVER), "/b": named("b", SAVER), "/new": named("a", ANOTHER) });
  const page = await newPage(t);
  await page.goto(`${site}/a`);
  await save(page);
  await page.goto(`${site}/b`);
  await load(page, LOST);
  await page.goto(`${site}/new`);
  await load(page, "loaded 42");
});

test("SAVE says so when storage refuses it, and lasts until the page closes", async (t) => {
  const page = await newPage(t);
  await visit(page, pageOf("game", SAVER));
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await save(page);
  await waitForText(page, "[role=alert]", "SAVE cannot use this browser's storage");
  await page.getByLabel("Start again").click();
  await load(page, "loaded 42");
});

test("in the playground, saves stay with a program that is renamed", async (t) => {
  const page = await openPlayground(t);
  await press(page, "New program");
  await run(page, SAVER);
  await save(page);
  await rename(page, "other");
  await press(page, "Run");
  await load(page, "loaded 42");
  await press(page, "New program");
  await run(page, SAVER);
  await failToLoad(page);
});

test("a page finds what the last release saved, when it is moved and when it is updated", async (t) => {
  const later = [
    ["/moved.html", game(SAVER)],
    ["/game.html", game(`${SAVER}40 REM mended\n`)],
    ["/game.html", game(SAVER, "--compile")],
  ] as const;
  for (const [path, html] of later) {
    const [page, site] = await siteAfterRelease(t, { [path]: html });
    await page.goto(site + path);
    await load(page, "loaded 42");
  }
});

test("the playground opens the last release's programs, saves and links [main]", async (t) => {
  const [page, site] = await siteAfterRelease(t, { "/index.html": readFileSync(PLAYGROUND) });
  await page.goto(`${site}/index.html`);
  await load(page, "loaded 42");
  assert.equal(await programText(page), SAVER);
  assert.equal(await page.getByLabel("Model").inputValue(), "128");
  await rename(page, "renamed");
  await page.goto(`${site}/index.html${RELEASE.link}`);
  await failToLoad(page);
  assert.equal(await programText(page), SAVER);
  await chooseProgram(page, "renamed");
  await load(page, "loaded 42");
});
