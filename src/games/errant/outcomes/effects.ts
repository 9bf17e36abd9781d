// What an outcome can do to an Errant or an NPC.
import { plural, signed, t } from "../../../foundry/i18n.ts";
import { inPennies } from "../../../rules/errant/money.ts";
import { HARM, hurting, losing, namesAny, nextRollEffect, pickFor } from "../../../table/outcomes/common-effects.ts";
import type { Circumstances, EffectType } from "../../../table/outcomes/effects.ts";
import { depleteEdits, exhaustionEdits, payEdits, qualityEdits } from "../inventory/edits.ts";
import { litLights } from "../inventory/light.ts";
import { COIN_RANGE, errantOf } from "../models/errant.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import { fatalExhaustion, healEdits, hpOf, hpRegained, isDown } from "../models/harm.ts";
import { makesChecks } from "../rolls/cause.ts";

/** Gear that is with them, and whose name or kind has one of these words. */
function gearNamed(
  what: string,
  now: Circumstances,
  suits: (gear: ErrantGearModel) => boolean,
): ErrantGearModel | undefined {
  const isLeft = ({ place }: ErrantGearModel): boolean => place === "pack" && Boolean(errantOf(now.actor)?.packOff);
  const names = namesAny(what);
  const isNamed = ({ parent, kind }: ErrantGearModel): boolean => names(`${parent.name} ${kind}`);
  return pickFor(
    now,
    gearOf(now.actor).filter((gear) => suits(gear) && gear.isUsable && !isLeft(gear) && isNamed(gear)),
  );
}

const types: readonly EffectType[] = [
  {
    type: "damage",
    amount: HARM,
    plan({ amount }, { actor }) {
      const hp = hpOf(actor);
      return hp && !isDown(actor) ? hurting(hp, amount) : null;
    },
  },
  {
    type: "heal",
    amount: HARM,
    plan({ amount }, { actor }) {
      const regained = isDown(actor) ? 0 : hpRegained(actor, amount);
      return regained ? { text: t("Outcomes.heals", { amount: regained }), edits: healEdits(actor, regained) } : null;
    },
  },
  {
    type: "exhaustion",
    amount: { min: -9, max: 9 },
    plan({ amount }, { actor }) {
      const errant = errantOf(actor);
      if (!errant) return null;
      // House ruling: an outcome never gives the Exhaustion that kills.
      const expect = amount > 0 ? { max: fatalExhaustion(errant) - 1 - amount } : { min: -amount };
      const { exhaustion } = errant._source;
      if (exhaustion > (expect.max ?? Infinity) || exhaustion < (expect.min ?? 0)) return null;
      return {
        text: t("Outcomes.exhaustion", { amount: signed(amount) }),
        edits: [{ path: "exhaustion", expect }, ...exhaustionEdits(amount)],
      };
    },
  },
  {
    type: "wear",
    what: "words",
    amount: { min: 1, max: 9 },
    plan({ what, amount }, now) {
      const gear = gearNamed(what, now, ({ hasQuality }) => hasQuality);
      if (!gear) return null;
      const figures = { name: gear.parent.name, from: gear.quality, to: Math.max(0, gear.quality - amount) };
      return {
        text: t(figures.to ? "Outcomes.quality" : "Outcomes.destroyed", figures),
        edits: qualityEdits(gear, amount),
      };
    },
  },
  {
    type: "deplete",
    what: "words",
    plan({ what }, now) {
      const gear = gearNamed(what, now, ({ depletion }) => depletion.max > 0);
      if (!gear) return null;
      const { value } = gear.depletion;
      const text = t("Outcomes.depletion", { name: gear.parent.name, from: value, to: value - 1 });
      return { text, edits: depleteEdits(gear) };
    },
  },
  {
    type: "loseGear",
    what: "words",
    plan({ what }, now) {
      const gear = gearNamed(what, now, ({ lit }) => !lit);
      return gear ? losing(gear) : null;
    },
  },
  {
    type: "snuff",
    plan(_effect, now) {
      const light = pickFor(now, litLights(now.actor));
      if (!light) return null;
      return {
        text: t("Outcomes.snuffed", { name: light.parent.name }),
        edits: [{ item: light.id, path: "lit", set: false }],
      };
    },
  },
  {
    type: "pennies",
    amount: { min: -9999, max: 9999 },
    plan({ amount }, { actor }) {
      const errant = errantOf(actor);
      if (!errant || inPennies(errant.coins) < -amount) return null;
      return {
        text: plural("Outcomes.pennies", Math.abs(amount), { amount: signed(amount) }),
        edits: amount < 0 ? payEdits(errant, -amount) : [{ path: "coins.pennies", add: amount, range: COIN_RANGE }],
      };
    },
  },
  nextRollEffect("errant.check", makesChecks, (bonus) => ({
    value: -bonus,
    text: t("Outcomes.nextDv", { by: signed(-bonus) }),
  })),
];

export const effectTypes = types.map((type) => ({ ...type, game: "errant" }));
