// The ways to use a Sorcery that need no Check.
import { t } from "../../../foundry/i18n.ts";
import { maleficenceDice } from "../../../rules/errant/sorcery.ts";
import { sum } from "../../../rules/numbers.ts";
import { nameOf } from "../../../table/actors.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Described } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { Refusal } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { dealDamage } from "../combat/damage.ts";
import { reachOf } from "../magic/words.ts";
import { errantOf } from "../models/errant.ts";
import { SorceryModel } from "../models/powers.ts";
import { hasMastery, mustHave } from "../models/resource.ts";
import { lasting, potency, unsettling } from "./casting.ts";
import { summaryOf } from "./pay.ts";

/** Refuses the whole change if fewer than so many are still stable when its turn comes. */
function givingUp(sorcery: SorceryModel, count = 1): Described {
  const { text, edits } = unsettling(sorcery, count);
  return {
    text,
    edits: edits.map((edit) => ({ ...edit, orRefuse: t("Sorcery.noneStable", { name: sorcery.parent.name }) })),
  };
}

function cast(sorcery: SorceryModel, actor: Actor.Implementation, how: string, cost: Described): Promise<unknown> {
  const { dice, depletion } = potency(actor, sorcery);
  const changes = [cost, ...(depletion ? [lasting(sorcery.id, depletion)] : [])].map((change) => ({
    actor,
    ...change,
  }));
  const facts = [...summaryOf(sorcery), ...reachOf(actor, sorcery)];
  const words = { title: sorcery.parent.name, subtitle: `${nameOf(actor)} · ${how}`, facts };
  return postReport({ game: "errant", ...words, actor, changes, topic: "sorcery", value: dice });
}

export const retort = (sorcery: SorceryModel, actor: Actor.Implementation): Promise<unknown> =>
  cast(sorcery, actor, t("Sorcery.asRetort"), givingUp(sorcery));

export function readGrimoire(sorcery: SorceryModel, actor: Actor.Implementation): Promise<unknown> {
  if (errantOf(actor)?.archetype !== "occult" && !hasMastery(actor, "lore"))
    throw new Refusal(t("Sorcery.unlettered", { name: nameOf(actor) }));
  if (sorcery.read) throw new Refusal(t("Sorcery.alreadyRead", { name: sorcery.parent.name }));
  const edits: Edit[] = [
    { item: sorcery.id, path: "read", expect: false },
    { item: sorcery.id, path: "read", set: true },
  ];
  return cast(sorcery, actor, t("Sorcery.fromGrimoire"), { text: t("Sorcery.nowRead"), edits });
}

export async function invokeMaleficence(actor: Actor.Implementation): Promise<void> {
  mustHave(actor, "sorceries");
  const { renown = 1, maleficence, maleficenceType: damageType } = errantOf(actor) ?? {};
  const title = [t("Sorcery.maleficence"), maleficence].filter(Boolean).join(" · ");
  const stable = itemsOf(actor, SorceryModel).filter((sorcery) => sorcery.stable);
  const answer = await askUser({ title, game: "errant" }, (form) => {
    const given = stable.map((sorcery, index) => {
      const usual = index ? 0 : 1;
      const { id, parent, stable: max } = sorcery;
      const question = { name: `give-${id}`, label: parent.name };
      const hint = t("Archetype.left", { max });
      const count =
        max > 1
          ? form.number({ ...question, hint, placeholder: String(usual) }, { min: 0, max }, usual)
          : Number(form.flag(question, !index));
      return { sorcery, count };
    });
    const sorceries = sum(given.map(({ count }) => count));
    if (!sorceries) form.problems.push(new Refusal(t("Sorcery.pickSome")));
    const formula = `${sorceries && maleficenceDice({ renown, sorceries })}d6`;
    return {
      answer: { given, formula },
      warnings: [t("Sorcery.price")],
      submit: sorceries ? t("Sorcery.damage", { formula }) : t("Card.roll"),
    };
  });
  if (!answer) return;
  const costs = answer.given.flatMap(({ sorcery, count }) =>
    count ? { key: sorcery.id, describe: (): Described => givingUp(sorcery, count) } : [],
  );
  await dealDamage(actor, {
    title,
    formula: answer.formula,
    damageType,
    approach: t("Sorcery.area"),
    save: true,
    costs,
  });
}
