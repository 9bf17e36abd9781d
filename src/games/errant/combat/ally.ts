import { t } from "../../../foundry/i18n.ts";
import { COMBAT_DIE } from "../../../rules/errant/archetypes.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { rollDice } from "../../../table/dice.ts";
import { pickActor } from "../../../table/forms/pick-actor.ts";
import { rollFromClick } from "../../../table/rolls/pipeline.ts";
import { spendEdits } from "../models/resource.ts";
import type { AttackCard } from "./attack-card.ts";
import { featName, type CombatCard } from "./combat-card.ts";
import { weaponsOf } from "./weapons.ts";

/** A Violent's Feat for an ally who is hit. It goes on the Violent's own card, since they do not own the ally's. */
export async function help(
  defence: CombatCard,
  attack: AttackCard,
  feat: "protect" | "avenge",
  suits: (ally: Actor.Implementation) => boolean,
): Promise<void> {
  const actor = await pickActor("errant", suits);
  if (!actor) return;
  const rolls = feat === "protect" ? [await rollDice(`1d${COMBAT_DIE}`)] : [];
  const value = rolls[0]?.total ?? 0;
  const text = t(value ? "Combat.protects" : "Combat.avenges", { name: defence.name, foe: attack.name, value });
  const restsOn = [{ card: defence.id, key: "cost" }];
  const changes = [{ actor, text, edits: spendEdits(actor, "combatDice"), outcome: value, restsOn }];
  const report = { title: featName(feat), topic: feat, value, about: defence.id, visibility: "public" } as const;
  await postReport({ game: "errant", actor, rolls, changes, ...report });
  if (feat === "avenge")
    await rollFromClick(actor, { weapon: weaponsOf(actor)[0]?.id, target: attack.actor?.uuid }, true);
}
