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

test("Dorin's page", async (t) => {
  const file = convert(DORIN, "dorin.html");
  t.diagnostic(`size: ${statSync(file).size} bytes`);
  const page = await newPage(t);
  await watchScreen(page);
  const starts: number[] = [];
  for (let round = 0; round < 5; round++) {
    await visit(page, file);
    await waitForScreen(page, /Dorin/i);
    await page.waitForTimeout(100);
    starts.push((await marks(page, "shown"))[0] ?? NaN);
  }
  t.diagnostic(`title: ${summary(starts)}`);

  await page.keyboard.press("Space");
  await waitForScreen(page, "Find the stairs");
  await page.waitForTimeout(1000);
  for (const key of "opopqaqaopopqaqaopop") await page.keyboard.press(key, { delay: 200 });
  const shown = await marks(page, "shown");
  const delays = (await marks(page, "key")).slice(1).map((key) => (shown.find((time) => time > key) ?? NaN) - key);
  // A step into a wall changes nothing.
  t.diagnostic(`key: ${summary(delays.filter((delay) => delay < 200))}`);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async (): Promise<number> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  };
  const before = await busy();
  await page.waitForTimeout(5000);
  t.diagnostic(`waiting for a key: ${((((await busy()) - before) / 5) * 100).toFixed(1)}% of a core`);
});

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

  const delays = await page.locator("#timeline").evaluate(async (timeline: HTMLInputElement) => {
    const times: number[] = [];
    for (let jump = 1; jump <= 100; jump++) {
      const began = performance.now();
      timeline.valueAsNumber = Math.round(((jump * 0.618) % 1) * Number(timeline.max));
      timeline.dispatchEvent(new Event("input"));
      do await new Promise(requestAnimationFrame);
      while (document.body.dataset.phase === "seeking");
      times.push(performance.now() - began);
    }
    return times;
  });
  t.diagnostic(`timeline: ${summary(delays)}`);
});
