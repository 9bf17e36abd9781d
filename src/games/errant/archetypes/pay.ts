import { t } from "../../../foundry/i18n.ts";
import type { Form } from "../../../table/forms/form.ts";
import { resourceLeft, type Spendable } from "../models/resource.ts";

/** How much of the resource to spend, up to what is left. A blank means `usual`. */
export function askAmount(
  form: Form,
  actor: Actor.Implementation,
  kind: Spendable,
  {
    label = t(`Archetype.Resource.${kind}`),
    min = 0,
    usual = min,
  }: { label?: string; min?: number; usual?: number } = {},
): number {
  const max = resourceLeft(actor, kind);
  return form.number(
    { name: kind, label, placeholder: String(usual), hint: t("Archetype.left", { max }) },
    { min, max },
    usual,
  );
}

/** An item's description as one line of plain text, less its secrets, which a card would show to everyone. */
export function summaryOf({ description }: { description: string }): string[] {
  const { body } = new DOMParser().parseFromString(description.replace(/<(?=\/p|\/li|br)/g, " <"), "text/html");
  body.querySelectorAll(".secret").forEach((secret) => secret.remove());
  const text = body.textContent.replace(/\s+/g, " ").trim();
  return text ? [text] : [];
}
