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

/** `title` and `yes` are language keys. */
export async function askToConfirm(question: {
  title: string;
  text: string;
  list?: readonly string[];
  yes: string;
}): Promise<boolean> {
  const { title, text, list = [], yes } = question;
  const { escapeHTML } = foundry.utils;
  const items = list.map((line) => `<li>${escapeHTML(line)}</li>`).join("");
  let confirmed = false;
  const dialog = new foundry.applications.api.DialogV2({
    classes: ["errantry-confirm"],
    window: { title },
    position: { width: 400 },
    content: `<p>${escapeHTML(text)}</p>${items && `<ul>${items}</ul>`}`,
    buttons: [
      { action: "yes", label: yes, icon: "fa-solid fa-check", callback: () => (confirmed = true) },
      { action: "no", label: "ERRANTRY.Sheet.no", icon: "fa-solid fa-xmark", default: true },
    ],
  });
  await runDialog(dialog, "[data-action=no]");
  return confirmed;
}

/** Asks before something is deleted. `title` is a language key. */
export const confirmDeletion = (title: string, name: string): Promise<boolean> =>
  askToConfirm({ title, text: t("Sheet.deleteQuestion", { name }), yes: "ERRANTRY.Sheet.yes" });
