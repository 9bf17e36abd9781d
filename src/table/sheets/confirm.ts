import { t } from "../../foundry/i18n.ts";

/** Asks before something is deleted, and hands the focus back to the button that was pressed. `title` is a language key. */
export async function confirmDeletion(title: string, name: string, pressed: Element): Promise<boolean> {
  const confirmed = await foundry.applications.api.DialogV2.confirm({
    window: { title },
    content: `<p>${foundry.utils.escapeHTML(t("Sheet.deleteQuestion", { name }))}</p>`,
  });
  pressed.closest("button")?.focus();
  return Boolean(confirmed);
}
