import { plural, t } from "../../../foundry/i18n.ts";
import { applyChange } from "../../../table/changes/changes.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { resourceLeft, spendEdits } from "../archetypes/resource.ts";
import type { AttackCard } from "./attack-card.ts";

/** A Zealot's blade: each point of Favour is a turn of its Status on a foe that was hurt. */
export async function useBlade(
  card: AttackCard,
  actor: Actor.Implementation,
  title: string,
  status: string,
): Promise<void> {
  const turns = await askUser({ title, game: "errant" }, (form) => {
    const max = resourceLeft(actor, "favour");
    const question = {
      name: "favour",
      label: t("Combat.favour"),
      placeholder: "1",
      hint: t("Combat.bladeHint", { max }),
    };
    return { answer: form.number(question, { min: 1, max }, 1), submit: t("Combat.spend") };
  });
  if (!turns) return;
  const text = plural("Combat.blade", turns, { relic: title, status: status || t("Combat.itsStatus") });
  await applyChange(actor, { card: card.id, key: "blade" }, () => ({
    text,
    edits: spendEdits(actor, "favour", turns),
  }));
}
