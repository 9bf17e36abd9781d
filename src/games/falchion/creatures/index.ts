import { t } from "../../../foundry/i18n.ts";
import { readOwnActor } from "../../../table/actors.ts";
import type { Feature } from "../../../table/feature.ts";
import { forMacros, Refusal } from "../../../table/input.ts";
import { itemUse } from "../../../table/rolls/item-use.ts";
import { FalchionAttackModel } from "../models/attack.ts";
import { CreatureModel } from "../models/creature.ts";
import { rollMorale } from "../rolls/morale.ts";
import { requestDefence } from "./requests.ts";

function ownCreature(given: unknown): Actor.Implementation {
  const actor = readOwnActor(given);
  const { name } = actor;
  if (!(actor.system instanceof CreatureModel)) throw new Refusal(t("Falchion.Morale.noCreature", { name }), "actor");
  return actor;
}

export const creatures: Feature = {
  itemUses: [itemUse(FalchionAttackModel, (attack, creature) => () => requestDefence(creature, attack))],
  api: { rollCreatureMorale: forMacros(async (actor: unknown) => rollMorale(ownCreature(actor))) },
};
