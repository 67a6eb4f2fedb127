// Chromium, the built pages and the native inkey, for the tests beside this file.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";

import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const ROOT = process.env.INKEY_ROOT ?? "";
export const BUILD = process.env.INKEY_BUILD ?? "";
export const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
export const SCRATCH = mkdtempSync(join(tmpdir(), "inkey-web-"));
/** Imitating a graphics card costs more than all the rest of a test. */
const WITHOUT_GPU = ["--disable-gpu", "--disable-software-rasterizer"];
/** No test depends on how long anything takes, and the machine may be very busy. */
const PATIENCE_MILLISECONDS = 90_000;

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = process.env.CHROMIUM ?? folders.flatMap((at) => names.map((name) => join(at, name))).find(existsSync);
  if (!found) throw new Error("these tests need Chromium: put it on the path, or name it in $CHROMIUM");
  return found;
}

let browser: Promise<Browser> | undefined;
after(async () => {
  await (await browser)?.close();
  rmSync(SCRATCH, { recursive: true });
});

/** A page with storage of its own. The test fails if it throws, or asks anything of the network. */
export async function newPage(test: TestContext, options: BrowserContextOptions = {}): Promise<Page> {
  browser ??= chromium.launch({ executablePath: findChromium(), args: WITHOUT_GPU });
  const context = await (await browser).newContext({ viewport: { width: 1280, height: 900 }, ...options });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const faults: string[] = [];
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("request", (request) => {
    if (!/^(file|data|blob):/.test(request.url())) faults.push(`asked for ${request.url()}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

export function inkey(words: string[], folder = SCRATCH): { status: number | null; stdout: string; stderr: string } {
  return spawnSync(join(BUILD, "inkey"), words, { cwd: folder, encoding: "utf8" });
}

export function scratchFile(name: string, contents: string | Uint8Array): string {
  writeFileSync(join(SCRATCH, name), contents);
  return join(SCRATCH, name);
}

/** Gives the new file's path. */
export function convert(file: string, name: string, ...options: string[]): string {
  const { status, stderr } = inkey(["convert", file, name, ...options]);
  assert.equal(status, 0, stderr);
  return join(SCRATCH, name);
}

export async function visit(page: Page, file: string): Promise<void> {
  await page.goto(pathToFileURL(file).href);
}

export async function waitForText(page: Page, selector: string, text: string | RegExp): Promise<void> {
  const found = page.locator(selector).filter({ hasText: text }).first();
  await found.waitFor({ state: "attached" }).catch(async () => {
    assert.fail(`${selector} lacks ${String(text)}:\n${(await page.locator(selector).allTextContents()).join("\n")}`);
  });
}

export function waitForScreen(page: Page, text: string | RegExp): Promise<void> {
  return waitForText(page, "#screen-text", text);
}

export async function screenText(page: Page): Promise<string> {
  return (await page.locator("#screen-text").textContent()) ?? "";
}
