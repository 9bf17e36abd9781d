import { t } from "../../../foundry/i18n.ts";
import type { FalchionCreature } from "../../../rules/stat-blocks/types.ts";

const SORT_STEP = 100_000;

/** The data for `Actor.create`. A figure that could not be read is 0, never a likely one. `notes` is HTML. */
export function creatureData({ name, hd, hp, morale, attacks }: FalchionCreature, notes: string): object {
  return {
    name,
    type: "creature",
    system: { hd: hd ?? 0, hp: { value: hp ?? 0, max: hp ?? 0 }, morale: morale ?? 0, notes },
    items: attacks.map(({ name, count, formula, effect, alternative }, index) => ({
      name: name.replace(/^./u, (first) => first.toUpperCase()) || t("Falchion.Action.attack"),
      type: "falchionAttack",
      sort: (index + 1) * SORT_STEP,
      system: { count: count ?? 1, damage: formula ?? "", rider: effect, alternative },
    })),
  };
}
