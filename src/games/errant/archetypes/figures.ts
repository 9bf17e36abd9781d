import { t } from "../../../foundry/i18n.ts";
import { miracleDice } from "../../../rules/errant/miracles.ts";
import { maleficenceDice } from "../../../rules/errant/sorcery.ts";
import { sum } from "../../../rules/numbers.ts";
import { itemsOf } from "../../../table/models/system.ts";
import type { ErrantModel } from "../models/errant.ts";
import { FeatModel, ProficiencyModel, SorceryModel } from "../models/powers.ts";
import { attunedRelics } from "../models/resource.ts";
import * as rules from "../../../rules/errant/archetypes.ts";

interface Figure {
  readonly label: string;
  readonly value: number | string;
  /** What Renown allows. Going over it is shown, and left to the table. */
  readonly limit?: number;
  readonly over?: boolean;
}

const plain = (id: string, value: number | string): Figure => ({ label: t(`Archetype.Figure.${id}`), value });
const limited = (id: string, value: number, limit: number): Figure => ({
  ...plain(id, value),
  limit,
  over: value > limit,
});

/** The archetype's row of its table, beside what the Errant has made of it. */
export function figuresOf({ parent: actor, archetype, renown, resource }: ErrantModel): Figure[] {
  switch (archetype) {
    case "violent": {
      const learned = itemsOf(actor, FeatModel).filter(
        ({ kind }) => !rules.BASIC_FEATS.some((basic) => basic === kind),
      );
      return [
        limited("feats", rules.BASIC_FEATS.length + learned.length, rules.featsKnown(renown)),
        plain("attacks", rules.attackRolls({ archetype, renown })),
      ];
    }
    case "deviant":
      return [
        limited(
          "points",
          sum(itemsOf(actor, ProficiencyModel).map(({ points }) => points)),
          rules.proficiencyPoints(renown),
        ),
      ];
    case "occult": {
      const [first = 0, second = 0] = [1, 2].map((sorceries) => maleficenceDice({ renown, sorceries }));
      return [
        limited(
          "prepared",
          sum(itemsOf(actor, SorceryModel).map(({ prepared }) => prepared)),
          rules.preparedSorceries(renown) + resource.bonus,
        ),
        plain("stabilise", rules.stabiliseValue(renown)),
        plain("depletion", rules.sorceryDepletion(renown)),
        plain("retorts", rules.retorts(renown)),
        plain("maleficence", `${first}d6 +${second - first}d6`),
      ];
    }
    case "zealot": {
      const relics = attunedRelics(actor).length;
      return [limited("relics", relics, rules.relicsAttuned(renown)), plain("miracle", `${miracleDice(relics)}d6`)];
    }
    default:
      return [];
  }
}
