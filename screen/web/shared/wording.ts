// The core words its advice for the command line. A page has lists for the model and the dialect, and no options.

const MODELS: Record<string, string | undefined> = { "48": "48K", "128": "128K", issue2: "48K Issue 2" };
const OPTIONS = /--(no-48k-limit|rom|escapes|program|autostart|on-trust|line-length|turns)\b/g;

export function inPageWords(message: string): string {
  return message
    .replaceAll(" (--no-48k-limit lifts the limit)", "")
    .replace(/--model (\w+)/g, (_, name: string) => `the model ${MODELS[name] ?? name}`)
    .replace(/--dialect( \w+)?/g, (_, word = "") => `the list of dialects${word === " or" ? " or" : ""}`)
    .replace(/--(compile|shrink)\b/g, (_, tool) => (tool === "compile" ? "the compiler" : "shrinking"))
    .replace(OPTIONS, "the command line's $&");
}

/** A file's name without its folder and its extension. */
export function stemOf(path: string): string {
  return path.replace(/.*\//, "").replace(/(?<=.)\.\w+$/, "");
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
