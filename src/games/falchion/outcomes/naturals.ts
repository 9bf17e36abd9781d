// F5, house: what a natural 1 or 20 does in battle. A card offers these first, whatever its grade.
import type { NaturalEffect } from "../../../rules/falchion/battle.ts";
import type { Outcome, OutcomeEffect } from "../../../rules/outcomes.ts";
import { IMPACTS, POSITIONS } from "../../../rules/stakes.ts";
import { foe, next, wear } from "../../../table/outcomes/house.ts";
import { naturalId } from "../rolls/natural-effects.ts";

type Suited = Pick<Outcome, "grades" | "tags">;

const onOne = (action: string): Suited => ({ grades: IMPACTS, tags: [`${action} critical`] });
const ON_TWENTY: Suited = { grades: POSITIONS, tags: ["attack fumble", "defence fumble", "save fumble"] };

const natural = (name: NaturalEffect, suited: Suited, label: string, effect: OutcomeEffect): Outcome => ({
  id: naturalId(name),
  game: "falchion",
  label,
  ...suited,
  effects: [effect],
});

const blow = foe({ type: "blow" });

export const naturals: readonly Outcome[] = [
  natural("critical", onOne("attack"), "Critical hit: the damage is dealt again, ignoring armour.", blow),
  natural("counterattack", onOne("defence"), "Counterattack: {name} answers the blow, ignoring armour.", blow),
  natural("fumble", ON_TWENTY, "Fumble: {name} is left off balance and wide open.", next(-4)),
  natural("equipment", ON_TWENTY, "Equipment damage: something gives, and will need mending.", wear("weapon, armour")),
];
