// How quickly the pages answer. It is run by `screen/web/setup bench build`, and judges nothing.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { convert, newPage, ROOT, visit, waitForScreen } from "./browser";
import { openPlayground, waitForPhase } from "./playground";

const DORIN = join(ROOT, "programs/dorin.bas");
/** The seed and the keys of a game that is won. */
const WIN = readFileSync(join(ROOT, "tests/games/dorin/win.play"), "utf8");
const KEYS = Array.from(WIN.matchAll(/^press (?:"(.*)"|space)$/gm), (press) => press[1] ?? " ").join("");
const SEED = Number(/^seed (\d+)/m.exec(WIN)?.[1]);

function summary(milliseconds: number[]): string {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (index: number): string => sorted.at(index)?.toFixed(0) ?? "";
  return `${at(sorted.length >> 1)} ms median, ${at(-1)} ms worst, of ${sorted.length}`;
}

/** Notes the time of the frame after each change of the screen's text, and of each key. */
async function watchScreen(page: Page): Promise<void> {
  await page.addInitScript(() => {
    new MutationObserver((changes) => {
      const text = changes.find(({ target }) => target instanceof Element && target.id === "screen-text")?.target;
      if (text?.textContent?.trim()) requestAnimationFrame(() => performance.mark("shown"));
    }).observe(document, { childList: true, subtree: true });
    addEventListener("keydown", (event) => performance.mark("key", { startTime: event.timeStamp }), true);
  });
}

function marks(page: Page, name: string): Promise<number[]> {
  return page.evaluate((wanted) => performance.getEntriesByName(wanted).map(({ startTime }) => startTime), name);
}

/** Gives a reader of the milliseconds of processor time that the page has used, which a busy machine hardly alters. */
async function processorClock(page: Page, metric: "ProcessTime" | "ThreadTime"): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === metric)?.value ?? NaN);
  };
}

test("Dorin's page, with nothing cached", async (t) => {
  const file = convert(DORIN, "dorin.html");
  t.diagnostic(`size: ${statSync(file).size} bytes`);
  const starts: number[] = [];
  const work: number[] = [];
  for (let round = 0; round < 5; round++) {
    const page = await newPage(t);
    const used = await processorClock(page, "ProcessTime");
    await watchScreen(page);
    await visit(page, file);
    await page.waitForFunction(() => performance.getEntriesByName("shown").length > 0);
    work.push(await used());
    starts.push((await marks(page, "shown"))[0] ?? NaN);
    await page.close();
  }
  t.diagnostic(`title: ${summary(starts)}; processor time: ${summary(work)}`);
});

test("Dorin's keys", async (t) => {
  const page = await newPage(t);
  await watchScreen(page);
  await visit(page, convert(DORIN, "dorin.html"));
  await waitForScreen(page, "Any key");
  await page.keyboard.press("Space");
  await waitForScreen(page, "Find the stairs");
  await page.waitForTimeout(1000);
  for (const key of "op".repeat(10)) await page.keyboard.press(key, { delay: 200 });
  const shown = await marks(page, "shown");
  const delays = (await marks(page, "key")).slice(1).map((key) => (shown.find((time) => time > key) ?? NaN) - key);
  t.diagnostic(`key: ${summary(delays)}`);

  const used = await processorClock(page, "ThreadTime");
  const before = await used();
  await page.waitForTimeout(5000);
  t.diagnostic(`waiting for a key: ${((((await used()) - before) / 5000) * 100).toFixed(1)}% of a core`);
});

async function jumpTo(timeline: HTMLInputElement, share: number): Promise<number> {
  const began = performance.now();
  timeline.valueAsNumber = Math.round(share * Number(timeline.max));
  timeline.dispatchEvent(new Event("input"));
  do await new Promise(requestAnimationFrame);
  while (document.body.dataset.phase === "seeking");
  return performance.now() - began;
}

test("the timeline, over a whole game of Dorin", async (t) => {
  const page = await openPlayground(t);
  await page.evaluate((seed) => (Math.random = () => seed / 65536), SEED);
  await page.getByLabel("Speed").selectOption("max");
  await page.getByLabel("Program", { exact: true }).selectOption({ label: "dorin" });
  await waitForPhase(page, "Waiting for a key");
  await page.locator("#screen").focus();
  await page.keyboard.type(KEYS);
  await waitForScreen(page, /THE HEART OF DORIN/);
  await waitForPhase(page, "Waiting for a key");
  t.diagnostic(`${KEYS.length} keys; ${(await page.locator("#time").textContent()) ?? ""}`);

  const timeline = await page.locator("#timeline").evaluateHandle((found: HTMLInputElement) => found);
  const used = await processorClock(page, "ThreadTime");
  const delays: number[] = [];
  const work: number[] = [];
  for (let jump = 1; jump <= 100; jump++) {
    const before = await used();
    delays.push(await timeline.evaluate(jumpTo, (jump * 0.618) % 1));
    work.push((await used()) - before);
  }
  t.diagnostic(`timeline: ${summary(delays)}; processor time: ${summary(work)}`);
});
