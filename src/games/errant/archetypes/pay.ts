import { plural, t } from "../../../foundry/i18n.ts";
import type { Ancestry } from "../../../rules/errant/ancestry.ts";
import { applyChange, undoChange, type Described } from "../../../table/changes/changes.ts";
import type { Form } from "../../../table/forms/form.ts";
import type { Cost } from "../../../table/rolls/ask.ts";
import { ancestryEdits, resourceLeft, spendEdits } from "./resource.ts";

type Spendable = Parameters<typeof spendEdits>[1];

/** The line on a card and the edits for spending so much. */
export const spending = (actor: Actor.Implementation, kind: Spendable, amount = 1): Described => ({
  text: plural(`Archetype.Spent.${kind}`, amount),
  edits: spendEdits(actor, kind, amount),
});

export const costOf =
  (actor: Actor.Implementation, key: string, describe: () => Described): Cost =>
  async (card) => {
    await applyChange(actor, { card, key }, describe);
    return () => undoChange(actor, { card, key });
  };

/** Pays first, and refunds if `write` fails or a module cancels what it posts. */
export async function payFor(cost: Cost, card: string, write: () => Promise<unknown>): Promise<void> {
  const refund = await cost(card);
  let written = false;
  try {
    written = (await write()) !== null;
  } finally {
    if (!written) await refund();
  }
}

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

export const usingPower = (actor: Actor.Implementation, ancestry: Ancestry): Described => ({
  text: t("Ancestry.using", { power: t(`Models.Ancestry.${ancestry}`) }),
  edits: ancestryEdits(actor, ancestry),
});
