import { t } from "../../../foundry/i18n.ts";
import { CALLS } from "../../../rules/errant/initiative.ts";
import { nameOf } from "../../../table/actors.ts";
import { CardIndex } from "../../../table/cards/card-index.ts";
import { cardById, cardOf } from "../../../table/cards/card.ts";
import { redrawCard } from "../../../table/cards/draw.ts";
import { runsByItself } from "../../../table/changes/deliveries.ts";
import type { Feature } from "../../../table/feature.ts";
import { MODIFIER, type Options } from "../../../table/forms/form.ts";
import { attempt, forMacros, readChoice, readNumber, Refusal } from "../../../table/input.ts";
import { RequestCard } from "../../../table/requests/request-card.ts";
import { rollFromClick } from "../../../table/rolls/pipeline.ts";
import type { RollAddon } from "../../../table/rolls/roller.ts";
import { addRowButton } from "../../../table/sheets/item-list.ts";
import { extendSheets } from "../../../table/sheets/panels.ts";
import { ErrantAbilityModel } from "../models/ability.ts";
import { ErrantModel, errantOf } from "../models/errant.ts";
import { ErrantGearModel } from "../models/gear.ts";
import { AttackCard } from "./attack-card.ts";
import { attackRoller } from "./attack-roller.ts";
import { DefenceCard } from "./defence-card.ts";
import { catchUp, watchFights } from "./fight-hooks.ts";
import { hpOf, isDown, npcOf } from "./harm.ts";
import { MovementCard, rollMovement } from "./movement-card.ts";
import { NpcAttackModel } from "./npc-attack.ts";
import { errantPanels } from "./panels.ts";
import { reactionInChecks } from "./reaction-offer.ts";
import { WoundModel } from "./wound.ts";

function fighter(given: unknown): Actor.Implementation {
  if (!(given instanceof Actor)) throw new Refusal(t("Refusal.noActor"), "actor");
  const actor = given as Actor.Implementation;
  if (!actor.isOwner) throw new Refusal(t("Refusal.notYourActor", { name: actor.name }), "actor");
  if (!hpOf(actor)) throw new Refusal(t("Combat.otherGame", { name: actor.name }), "actor");
  return actor;
}

const api = {
  move: forMacros((actor: unknown) => rollMovement(fighter(actor))),
  morale: forMacros(async (actor: unknown, { penalty = 0 }: Options = {}) =>
    (await import("./encounter.ts")).rollMorale(fighter(actor), readNumber({ name: "penalty" }, penalty, MODIFIER)),
  ),
  reaction: forMacros(async (actor?: unknown, options: Options = {}) =>
    (await import("./encounter.ts")).rollReaction(actor ? fighter(actor) : undefined, options),
  ),
  surprise: forMacros(async () => (await import("./encounter.ts")).rollSurprise()),
  initiative: forMacros(async (call: unknown) =>
    (await import("./sides.ts")).callInitiative(game.combat, readChoice({ name: "call" }, call, CALLS)),
  ),
};

/** NPCs answer an attack's request for a save by themselves. */
async function saveForNpcs(message: ChatMessage.Implementation): Promise<void> {
  const request = cardOf(message);
  if (!(request instanceof RequestCard && request.isPublic && cardById(request.about) instanceof AttackCard)) return;
  for (const member of request.members) {
    if (member.actor && npcOf(member.actor) && runsByItself(member.actor)) await request.answer(member);
  }
}

const onErrants = new CardIndex((card) => (card instanceof AttackCard && card.unrolled && card.targets[0]?.uuid) || "");

/** An attack that waits shows the Blocks and Favour that its target has left. */
function redrawUnmet(actor: Actor.Implementation | null): void {
  if (!actor?.isOwner || !errantOf(actor)) return;
  for (const { id, result } of onErrants.find(actor.uuid) as AttackCard[]) if (!result) redrawCard(id);
}

const warnOfTheFallen: RollAddon = {
  warnings: ({ actor }) => (errantOf(actor) && isDown(actor) ? [t("Harm.cannotAct", { name: nameOf(actor) })] : []),
};

function init(): void {
  extendSheets(ErrantModel, ...errantPanels);
  addRowButton(ErrantGearModel, {
    id: "attack",
    icon: "fa-solid fa-hand-fist",
    label: "Combat.attackWith",
    shown: ({ kind, isDestroyed }) => kind === "weapon" && !isDestroyed,
    run: ({ id, parent: { actor } }, click) => actor && rollFromClick(actor, { weapon: id }, click),
  });
  addRowButton(ErrantAbilityModel, {
    id: "damage",
    icon: "fa-solid fa-burst",
    label: "Combat.damageWith",
    shown: ({ parent }) => Boolean(npcOf(parent.actor)),
    run: async (special) => (await import("./special.ts")).useSpecial(special),
  });
  watchFights();
  Hooks.on("updateActor", redrawUnmet);
  Hooks.on("updateItem", ({ actor }) => redrawUnmet(actor));
  Hooks.on("createChatMessage", (message) => void attempt(() => saveForNpcs(message)));
}

export const combat: Feature = {
  items: { npcAttack: NpcAttackModel, errantWound: WoundModel },
  cards: { errantAttack: AttackCard, errantDefence: DefenceCard, errantMovement: MovementCard },
  rollers: [attackRoller],
  rollAddons: [reactionInChecks, warnOfTheFallen],
  api: { combat: api },
  init,
  ready: catchUp,
};
