// Messages at the foot of the page.
import { Refusal } from "./core";
import { button, byId, element } from "./dom";
import { causeOf, inPageWords } from "./wording";

const NOTICE_MILLISECONDS = 5000;
const MOST_SHOWN = 3;

function show(text: string, kind: "notice" | "warning"): HTMLElement {
  const area = byId("notices", HTMLElement);
  const role = kind === "warning" ? "alert" : "status";
  const message = element("div", { class: kind }, element("p", { role }, inPageWords(text.trimEnd())));
  message.append(button({ "aria-label": "Dismiss" }, () => message.remove(), "×"));
  const others = [...area.children].filter((other) => other.textContent !== message.textContent);
  area.replaceChildren(...others.slice(1 - MOST_SHOWN), message);
  return message;
}

export function notify(text: string): void {
  const message = show(text, "notice");
  setTimeout(() => message.remove(), NOTICE_MILLISECONDS);
}

/** It stays until it is dismissed. */
export function warn(cause: unknown): HTMLElement {
  return show(causeOf(cause), "warning");
}

/** For work that nobody waits for. Any other failure is left uncaught, as the fault that it is. */
export function warnOfRefusal(work: Promise<unknown>): void {
  void work.catch((cause: unknown) => {
    if (!(cause instanceof Refusal)) throw cause;
    warn(cause);
  });
}

/** So that whatever fails says so in the page. */
export function warnOfUncaughtErrors(): void {
  addEventListener("error", (event) => {
    if (event.error) warn(event.error);
    if (event.error instanceof Refusal) event.preventDefault();
  });
  addEventListener("unhandledrejection", (event) => warn(event.reason));
}
