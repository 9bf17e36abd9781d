import { t } from "../../../foundry/i18n.ts";
import { CALLS } from "../../../rules/errant/initiative.ts";
import { CardIndex } from "../../../table/cards/card-index.ts";
import { cardById, cardOf } from "../../../table/cards/card.ts";
import { redrawCard } from "../../../table/cards/draw.ts";
import { runsByItself } from "../../../table/changes/deliveries.ts";
import type { Feature } from "../../../table/feature.ts";
import type { Options } from "../../../table/forms/form.ts";
import { attempt, forMacros, MODIFIER, readChoice, readNumber, Refusal } from "../../../table/input.ts";
import { lazy } from "../../../table/lazy.ts";
import { RequestCard } from "../../../table/requests/request-card.ts";
import { addItemRoll } from "../../../table/sheets/item-use.ts";
import { errantOf } from "../models/errant.ts";
import { ErrantGearModel } from "../models/gear.ts";
import { AttackCard } from "./attack-card.ts";
import { DefenceCard } from "./defence-card.ts";
import { FeatCard } from "./feat-card.ts";
import { catchUp, watchFights } from "./fight-hooks.ts";
import { hpOf, npcOf } from "./harm.ts";
import { MovementCard, rollMovement } from "./movement-card.ts";
import { NpcAttackModel } from "./npc-attack.ts";
// Its index joins the one pass over the log.
import "./reactions.ts";
import { WoundModel } from "./wound.ts";

const rollMorale = lazy(() => import("./encounter.ts"), "rollMorale");
const rollReaction = lazy(() => import("./encounter.ts"), "rollReaction");
const rollSurprise = lazy(() => import("./encounter.ts"), "rollSurprise");
const callInitiative = lazy(() => import("./sides.ts"), "callInitiative");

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
    rollMorale(fighter(actor), readNumber({ name: "penalty" }, penalty, MODIFIER)),
  ),
  reaction: forMacros(async (actor?: unknown, options: Options = {}) =>
    rollReaction(actor ? fighter(actor) : undefined, options),
  ),
  surprise: forMacros(rollSurprise),
  initiative: forMacros(async (call: unknown) =>
    callInitiative(game.combat, readChoice({ name: "call" }, call, CALLS)),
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

const unmet = new CardIndex(
  (card) => (card instanceof AttackCard && card.unrolled && card.targets[0]?.uuid) || "",
  ({ id, result }: AttackCard) => (result ? null : id),
);

/** An attack that waits shows the Blocks and Favour that its target has left. */
function redrawUnmet(actor: Actor.Implementation | null): void {
  if (!actor?.isOwner || !errantOf(actor)) return;
  unmet.summaries(actor.uuid).forEach(redrawCard);
}

const byCombat = new CardIndex(
  (card) => (card instanceof FeatCard ? card.combatId : ""),
  () => null,
);

function init(): void {
  addItemRoll(ErrantGearModel, "weapon", ({ kind }) => kind === "weapon");
  addItemRoll(NpcAttackModel, "weapon");
  watchFights();
  Hooks.on("deleteCombat", ({ id }) => byCombat.ids(id ?? "").forEach(redrawCard));
  Hooks.on("updateActor", redrawUnmet);
  Hooks.on("updateItem", ({ actor }) => redrawUnmet(actor));
  Hooks.on("createChatMessage", (message) => void attempt(() => saveForNpcs(message)));
}

export const combat: Feature = {
  items: { npcAttack: NpcAttackModel, errantWound: WoundModel },
  cards: { errantAttack: AttackCard, errantDefence: DefenceCard, errantMovement: MovementCard },
  api: { combat: api },
  init,
  ready: catchUp,
};
