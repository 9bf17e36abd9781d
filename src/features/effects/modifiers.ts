import type { Cost } from "../../table/cards/post.ts";
import { effectChanges, rollKey, signOf, type EffectChange } from "../../foundry/effects.ts";
import { clamp, readWhole, sum } from "../../rules/numbers.ts";
import type { Offer } from "../../table/forms/form.ts";
import { MODIFIER } from "../../table/input.ts";
import type { RollAddon } from "../../table/rolls/roller.ts";

/** What a change adds, or null if it does anything but add a whole number. */
export function amountOf(change: EffectChange): number | null {
  const amount = readWhole(String(change.value));
  return amount === null || !signOf(change) ? null : signOf(change) * amount;
}

/** Copies of an item share their effects' ids, so this adds the parent's. */
export const keyOf = (effect: ActiveEffect.Implementation): string => `${effect.parent?.id}-${effect.id}`;

/** Whether its roll modifiers start switched off, for the player to tick when they apply. */
export const isOptional = (effect: ActiveEffect.Implementation): boolean =>
  foundry.utils.getProperty(effect, "flags.errantry.optional") === true;

function offerOf(effect: ActiveEffect.Implementation, keys: readonly string[]): Offer {
  const amounts = effectChanges(effect).map((change) => (keys.includes(change.key) && amountOf(change)) || 0);
  return { id: keyOf(effect), label: effect.name, value: clamp(sum(amounts), MODIFIER), on: !isOptional(effect) };
}

const offersTo = (actor: Actor.Implementation, tags: readonly string[]): Offer[] =>
  actor.appliedEffects.map((effect) => offerOf(effect, tags.map(rollKey))).filter(({ value }) => value);

/** An effect that lasts for one roll. Only a GM can take that roll back. */
const usingUp = ({ id }: ActiveEffect.Implementation): Cost => ({
  key: `once-${id}`,
  describe: () => ({ text: "", edits: [{ remove: id ?? "" }], gmUndoes: true }),
});

/** Offers each effect that bears on a roll as one modifier, under the effect's name. */
export const effectModifiers: RollAddon = {
  terms: (form, tags) =>
    form.actor.appliedEffects.flatMap((effect) => {
      const offer = offerOf(effect, tags.map(rollKey));
      const terms = offer.value ? form.offers([offer]) : [];
      if (terms.length && effect.flags.errantry?.once && effect.parent === form.actor) form.costs.push(usingUp(effect));
      return terms;
    }),
  standing: (actor, tags) => sum(offersTo(actor, tags).map(({ on, value }) => (on ? value : 0))),
};
