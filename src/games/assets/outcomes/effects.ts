// What an outcome can do to a runner, and to the place that they are robbing.
import { plural, signed, t } from "../../../foundry/i18n.ts";
import { itemsOf } from "../../../table/models/system.ts";
import type { JudgedCard } from "../../../table/outcomes/card.ts";
import { losing, namesAny, nextRollEffect, pickFor } from "../../../table/outcomes/common-effects.ts";
import type { Consequence, EffectType } from "../../../table/outcomes/effects.ts";
import { AssetsGearModel } from "../models/gear.ts";
import { isOfThisRun, runLocation } from "../models/run.ts";
import { rollsPools } from "../models/guards.ts";
import { isRunner } from "../models/runner.ts";
import { savvyOf } from "../savvy/pay.ts";
import { HEAT, metersOf, planMove } from "../trackers/meters.ts";

const STEPS = { min: -20, max: 20 };

/** A roll from an earlier run has nothing to do with the place that is being robbed now. */
const locationOf = (card: JudgedCard): Actor.Implementation | null => (isOfThisRun(card) ? runLocation() : null);

function moving(actor: Actor.Implementation, id: string, by: number): Consequence | null {
  const { text, edits, hidden } = planMove(actor, id, by);
  return edits.length ? { actor, text: text.replace(/\.$/, ""), edits, hidden } : null;
}

const types: readonly EffectType[] = [
  {
    type: "tracker",
    what: "words",
    amount: STEPS,
    plan({ what, amount }, { actor, card }) {
      const moves = [actor, locationOf(card) ?? []].flat().flatMap((holder) =>
        metersOf(holder)
          .filter(({ name }) => namesAny(what)(name))
          .flatMap(({ id }) => moving(holder, id, amount) ?? []),
      );
      return moves[0] ?? null;
    },
  },
  {
    type: "heat",
    amount: STEPS,
    plan({ amount }, { card }) {
      const location = locationOf(card);
      return location && moving(location, HEAT, amount);
    },
  },
  {
    type: "savvy",
    amount: STEPS,
    plan({ amount }, { actor }) {
      if (!isRunner(actor) || savvyOf(actor) < -amount) return null;
      const edit = { path: "savvy", add: amount, orRefuse: t("Changes.stale") } as const;
      return { text: t("Outcomes.savvy", { amount: signed(amount) }), edits: [edit] };
    },
  },
  {
    type: "loseGear",
    what: "words",
    plan({ what }, now) {
      const names = namesAny(what);
      const carried = itemsOf(now.actor, AssetsGearModel).filter(
        ({ isAtHand, parent }) => isAtHand && names(`${parent.name} gear`),
      );
      const lost = pickFor(now, carried);
      return lost ? losing(lost) : null;
    },
  },
  nextRollEffect("assets.test", rollsPools, (value) => ({
    value,
    text: plural("Outcomes.nextDice", Math.abs(value), { by: signed(value) }),
  })),
];

export const effectTypes = types.map((type) => ({ ...type, game: "assets" }));
