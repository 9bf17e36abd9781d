import { t } from "../../foundry/i18n.ts";
import { focusedPage, openWindow } from "../../foundry/windows.ts";
import { keepFocus } from "./focus.ts";

/** Opens a dialog with the focus on one of its controls, waits until it closes, and hands the focus back. */
export async function runDialog(dialog: foundry.applications.api.ApplicationV2.Any, first: string): Promise<void> {
  const refocus = keepFocus(focusedPage().body);
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  await openWindow(dialog);
  const { element } = dialog;
  // Core ignores Escape on a form's controls, and anywhere else closes every window. A click on the dialog's own
  // background must therefore leave the focus in it.
  element.tabIndex = -1;
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    void dialog.close({ animate: false });
  });
  element.querySelector<HTMLElement>(first)?.focus();
  await closed;
  refocus();
}

/** Asks before something is deleted. `title` is a language key. */
export async function confirmDeletion(title: string, name: string): Promise<boolean> {
  let confirmed = false;
  const dialog = new foundry.applications.api.DialogV2({
    window: { title },
    position: { width: 400 },
    content: `<p>${foundry.utils.escapeHTML(t("Sheet.deleteQuestion", { name }))}</p>`,
    buttons: [
      { action: "yes", label: "ERRANTRY.Sheet.yes", icon: "fa-solid fa-check", callback: () => (confirmed = true) },
      { action: "no", label: "ERRANTRY.Sheet.no", icon: "fa-solid fa-xmark", default: true },
    ],
  });
  await runDialog(dialog, "[data-action=no]");
  return confirmed;
}
