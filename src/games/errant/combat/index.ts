import { t } from "../../../foundry/i18n.ts";
import { CALLS } from "../../../rules/errant/initiative.ts";
import { nameOf, readOwnActor } from "../../../table/actors.ts";
import { cardById, type Card } from "../../../table/cards/card.ts";
import { runsByItself } from "../../../table/cards/deliveries.ts";
import { onCardWrites } from "../../../table/cards/store.ts";
import type { Feature } from "../../../table/feature.ts";
import { readOptionsAlone } from "../../../table/forms/ask-user.ts";
import type { Options } from "../../../table/forms/form.ts";
import { attempt, forMacros, MODIFIER, readChoice, Refusal } from "../../../table/input.ts";
import { RequestCard } from "../../../table/requests/request-card.ts";
import { itemRoll } from "../../../table/rolls/item-use.ts";
import type { RollAddon } from "../../../table/rolls/roller.ts";
import { errantOf } from "../models/errant.ts";
import { ErrantGearModel } from "../models/gear.ts";
import { hpOf, isDown } from "../models/harm.ts";
import { NpcAttackModel } from "../models/npc-attack.ts";
import { npcOf } from "../models/npc.ts";
import { AttackCard } from "./attack-card.ts";
import { attackRoller } from "./attack-roller.ts";
import { DefenceCard } from "./defence-card.ts";
import { rollMorale, rollReaction, rollSurprise } from "./encounter.ts";
import { catchUp, watchCombats } from "./hooks.ts";
import { MovementCard, rollMovement } from "./movement-card.ts";
import { reactionInChecks, reactions } from "./reactions.ts";
import { callInitiative, orderSides } from "./sides.ts";
import { callOffFight, openFight } from "./start.ts";
import { countRound, markCombatants } from "./upkeep.ts";

function fighter(given: unknown): Actor.Implementation {
  const actor = readOwnActor(given);
  if (!hpOf(actor)) throw new Refusal(t("Combat.otherGame", { name: actor.name }), "actor");
  return actor;
}

const api = {
  move: forMacros((actor: unknown) => rollMovement(fighter(actor))),
  // `npcs.map(morale)` passes an index and the list, where the options would be.
  morale: forMacros(async (actor: unknown, options: Options = {}, list?: unknown) =>
    rollMorale(
      fighter(actor),
      readOptionsAlone((form) => form.number({ name: "penalty", label: "" }, MODIFIER, 0), list ? {} : options),
    ),
  ),
  reaction: forMacros(async (actor?: unknown, options: Options = {}) =>
    rollReaction(actor ? fighter(actor) : undefined, options),
  ),
  surprise: forMacros(() => rollSurprise(game.combat)),
  initiative: forMacros(async (call: unknown) =>
    callInitiative(game.combat, readChoice({ name: "call" }, call, CALLS)),
  ),
};

/** NPCs answer an attack's request for a save by themselves. */
async function saveForNpcs(request: Card): Promise<void> {
  if (!(request instanceof RequestCard && request.isPublic && cardById(request.about) instanceof AttackCard)) return;
  for (const member of request.members) {
    if (!member.answer && member.actor && npcOf(member.actor) && runsByItself(member.actor))
      await request.answer(member);
  }
}

const warnOfTheFallen: RollAddon = {
  warnings: ({ actor }) => (errantOf(actor) && isDown(actor) ? [t("Harm.cannotAct", { name: nameOf(actor) })] : []),
};

function init(): void {
  watchCombats();
  onCardWrites((writes) => {
    for (const { card, action } of writes) if (action === "create") void attempt(() => saveForNpcs(card));
  });
}

export const combat: Feature = {
  cards: { errantAttack: AttackCard, errantDefence: DefenceCard, errantMovement: MovementCard },
  rollers: [attackRoller],
  rollAddons: [reactionInChecks, warnOfTheFallen],
  itemUses: [itemRoll(ErrantGearModel, "weapon", ({ kind }) => kind === "weapon"), itemRoll(NpcAttackModel, "weapon")],
  indexes: [reactions],
  jobs: [orderSides, countRound, markCombatants, openFight, callOffFight],
  api: { combat: api },
  init,
  ready: catchUp,
};
