import { percent, t } from "../../../foundry/i18n.ts";
import { judgeConsumption, VICE_SAVE, VICES, wastePerPoint } from "../../../rules/errant/downtime.ts";
import { MONEY } from "../../../rules/errant/money.ts";
import { XP } from "../../../rules/errant/renown.ts";
import { settlementDie } from "../../../rules/errant/settlements.ts";
import { span } from "../../../rules/numbers.ts";
import { nameOf } from "../../../table/actors.ts";
import { postCard, type Posted } from "../../../table/cards/post.ts";
import type { Described } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Options } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { payEdits } from "../inventory/edits.ts";
import { COINS } from "../models/errant.ts";
import { inMonth, onceEdits, stayOf, type Stay } from "../models/month.ts";
import { debtOf, ownedStash } from "../models/stash.ts";
import { pennies } from "../retainers/market.ts";
import { purseOf } from "./free-actions.ts";
import { settlementFor } from "./news.ts";
import { UNDERTAKING_TYPE } from "./undertaking-card.ts";

/** From a burnt town to the greatest Institution. */
const MODIFIER = { min: -6, max: 7 };

function freeToConsume(given: Actor.Implementation): Stay {
  const stay = stayOf(given);
  if (stay.errant.month.consumedIn === stay.month.id) throw new Refusal(t("Consumption.once", { name: nameOf(given) }));
  if (debtOf(stay.month.company.stash)) throw new Refusal(t("Consumption.inDebt"));
  return stay;
}

export async function consume(given: Actor.Implementation, options: Options = {}): Posted {
  const asked = freeToConsume(given);
  const { tier, name: settlement } = settlementFor(asked.month);
  const die = settlementDie(tier);
  const frame = { title: t("Downtime.Step.consumption"), game: "errant", icon: "fa-solid fa-wine-glass", wide: true };
  const spree = await askOrRead(frame, options, (form) => {
    const ways = VICES.map((id) => ({
      value: id,
      label: t(`Consumption.Vice.${id}`),
      aside: `${t(`Errant.Attribute.${VICE_SAVE[id]}`)} ${asked.errant.score(VICE_SAVE[id])}`,
    }));
    const chosen = form.choice({ name: "vice", label: t("Consumption.vice") }, ways, "carousing");
    const how = form.text({ name: "how", label: t("Renown.how") });
    const question = {
      name: "modifier",
      label: t("Project.modifier"),
      placeholder: "0",
      hint: t("Consumption.modifierHint"),
    };
    const modifier = form.number(question, MODIFIER, 0);
    const ends = span({ min: 1, max: die }).map((face) =>
      judgeConsumption({ tier, roll: face + modifier, purse: purseOf(given) }),
    );
    return {
      answer: { vice: VICES.find((id) => id === chosen) ?? "carousing", how, modifier },
      title: t("Consumption.formula", { die, pennies: wastePerPoint(tier) }),
      subtitle: settlement,
      odds: [
        { label: t("Shop.purse"), value: pennies(purseOf(given)) },
        { label: t("Consumption.chanceOfDebt"), value: percent(ends.filter(({ borrowed }) => borrowed).length / die) },
      ],
      warnings:
        asked.errant.month.actedIn === asked.month.id ? [] : [t("Consumption.actFirst", { name: nameOf(given) })],
      submit: t("Consumption.submit"),
    };
  });
  if (!spree) return null;

  const stay = freeToConsume(given);
  const { actor, errant, month } = stay;
  const stash = ownedStash(month.company);
  const roll = await new Roll(`1d${die}`).evaluate();
  const total = roll.total + spree.modifier;
  const { wasted, borrowed, dv } = judgeConsumption({ tier, roll: total, purse: purseOf(actor) });
  // What is borrowed follows from just this purse.
  const purse = COINS.map((coin): Edit => ({ path: `coins.${coin}`, expect: errant._source.coins[coin] }));
  const spending: Described = {
    text: t("Consumption.pays", { price: pennies(wasted - borrowed), xp: wasted }),
    edits: [
      ...onceEdits(stay, "consumedIn", t("Consumption.once", { name: nameOf(actor) })),
      ...(borrowed ? purse : []),
      ...payEdits(errant, wasted - borrowed),
      { path: "xp", add: wasted, range: XP },
    ],
    gmUndoes: true,
  };
  const loan: Edit[] = [
    { path: "debt", expect: 0, orRefuse: t("Consumption.inDebt") },
    { path: "debt", add: borrowed, range: MONEY },
  ];
  const facts = [
    spree.how,
    t("Consumption.sum", { total, pennies: wastePerPoint(tier), settlement }),
    borrowed ? t("Consumption.borrows", { price: pennies(borrowed) }) : "",
  ];
  return postCard({
    type: UNDERTAKING_TYPE,
    system: {
      about: month.id,
      actorUuid: actor.uuid,
      name: nameOf(actor),
      title: t(`Consumption.Vice.${spree.vice}`),
      headline: t("Consumption.wasted", { price: pennies(wasted) }),
      facts: facts.filter(Boolean),
      attribute: VICE_SAVE[spree.vice],
      dv,
    },
    rolls: [roll],
    actor,
    visibility: "public",
    costs: [{ key: "spree", describe: () => inMonth(month, spending) }],
    changes: [{ actor: stash, key: "loan", describe: () => ({ text: "", edits: loan }) }],
  });
}
