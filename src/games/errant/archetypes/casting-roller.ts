import { percent, t } from "../../../foundry/i18n.ts";
import { stabiliseValue } from "../../../rules/errant/archetypes.ts";
import { miscastOdds } from "../../../rules/errant/sorcery.ts";
import { cardData } from "../../../table/cards/post.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { readChoice, Refusal } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import type { Plan, Roller } from "../../../table/rolls/roller.ts";
import { miscastsOf, reachOf } from "../magic/words.ts";
import { errantOf } from "../models/errant.ts";
import { MISCAST_DIE } from "../models/gear.ts";
import { grimoireOf } from "../models/grimoire.ts";
import { SorceryModel } from "../models/powers.ts";
import { ErrantRoll } from "../rolls/roll.ts";
import { planCheck } from "../rolls/roller.ts";
import { potency } from "./casting.ts";
import { summaryOf } from "./pay.ts";

/** The Check against a miscast, whose DV is not known until its own d20 has been rolled. */
function riskMiscast(plan: ReturnType<typeof planCheck>, sorcery: SorceryModel): Partial<Plan> {
  const { attribute, dv } = plan.check;
  return {
    createRoll: () => new Roll("1d20"),
    moreRolls: (first) => [
      ErrantRoll.for({ attribute, dv: dv + (first.total ?? 0) }),
      ...(grimoireOf(sorcery) ? [new Roll(`1d${MISCAST_DIE}`)] : []),
    ],
    preview: () => ({
      ...plan.preview(),
      total: { label: t("Sorcery.plusDie"), value: dv },
      picture: null,
      odds: [{ label: t("Odds.success"), value: percent(miscastOdds(plan.check)) }],
      warnings: [t("Sorcery.risk")],
      submit: t("Card.roll"),
    }),
  };
}

function plan(form: RollForm): Plan {
  const { actor } = form;
  const known = itemsOf(actor, SorceryModel);
  const sorcery = readChoice({ name: "sorcery" }, form.raw("sorcery"), known, ({ id, parent }) => [parent.name, id]);
  const { id, parent, casts, stable } = sorcery;
  if (!sorcery.prepared) throw new Refusal(t("Sorcery.unprepared", { name: parent.name }), "sorcery");
  const dv = stable
    ? { label: t("Sorcery.stabilise"), value: stabiliseValue(errantOf(actor)?.renown ?? 1) }
    : { label: t("Sorcery.earlierCasts"), value: casts };
  const check = planCheck(form, { action: stable ? "stabilise" : "miscast", attribute: "mind", dv });
  const edits: Edit[] = [{ item: id, path: "casts", add: 1, range: { max: 99 } }];
  if (!stable) form.costs.push({ key: "casts", describe: () => ({ text: t("Sorcery.counted"), edits }) });
  const system = {
    ...check.system,
    sorcery: id,
    sorceryName: parent.name,
    summary: [...summaryOf(sorcery), ...reachOf(actor, sorcery)],
    miscasts: stable ? [] : miscastsOf(sorcery),
    ...potency(actor, sorcery),
  };
  const { preview, ...rest } = { ...check, ...(!stable && riskMiscast(check, sorcery)) };
  return {
    ...rest,
    ...cardData({ type: "errantCasting", system }),
    preview: () => ({ ...preview(), title: `${parent.name} · ${check.title}` }),
  };
}

export const castingRoller: Roller = {
  game: "errant",
  ownStakes: false,
  rollsFor: (actor, form) => errantOf(actor) !== null && form.wasGiven("sorcery"),
  plan,
};
