// A question in the page itself, since a frame may be denied the browser's own.
import { button, element, isGuest } from "./dom";

/** The safe answer has the focus, so that a key meant for the game does no harm. */
export function ask(question: string, yes: string, no = "Cancel"): Promise<boolean> {
  const dialog = element("dialog", { class: "question", "aria-label": question }, element("p", {}, question));
  dialog.append(
    button({}, () => dialog.close(), no),
    button({ class: "yes" }, () => dialog.close("yes"), yes),
  );
  document.body.append(dialog);
  // Showing it in the usual way would take the keyboard from an outer page.
  if (isGuest && !document.hasFocus()) dialog.open = true;
  else dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
