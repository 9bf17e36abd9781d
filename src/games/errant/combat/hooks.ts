// Keeps a combat's sides in order, and its fallen marked.
import { ReportCard } from "../../../table/cards/report-card.ts";
import { onCardWrites, type CardWrite } from "../../../table/cards/store.ts";
import { isRecorded } from "../../../table/changes/changes.ts";
import { onTakingOver } from "../../../table/gm-jobs.ts";
import { attempt } from "../../../table/input.ts";
import { errantOf } from "../models/errant.ts";
import { isDown, reliefOf } from "../models/harm.ts";
import { npcOf } from "../models/npc.ts";
import { hasErrants } from "./flags.ts";
import { isOutOfOrder, orderSides } from "./sides.ts";
import { drawSides } from "./tracker.ts";
import {
  announceSpent,
  countRound,
  endCombat,
  hasRoundToCount,
  keepCount,
  markCombatants,
  noteDying,
} from "./upkeep.ts";

function asGm(work: () => Promise<unknown>): void {
  if (game.user.isActiveGM) void attempt(work);
}

function onActorUpdate(actor: Actor.Implementation, changes: object, _options: object, userId: string): void {
  const changed = (path: string): unknown => foundry.utils.getProperty(changes, `system.${path}`);
  const mayBeSpent = Boolean(changed("exhaustion")) || changed("attributes.phys") !== undefined;
  if (userId === game.user.id && mayBeSpent) void attempt(() => announceSpent(actor));
  const paths = errantOf(actor) ? ["harm", "exhaustion", "attributes"] : npcOf(actor) ? ["hp.value"] : [];
  if (!game.combats.size || paths.every((path) => changed(path) === undefined)) return;
  asGm(() => markCombatants(actor.uuid));
}

/** A card's own changes say what they end. This is for HP that is raised by hand, on a sheet or a token. */
function relieve(actor: Actor.Implementation, changes: object): void {
  const hp = errantOf(actor)?.hp.value ?? Infinity;
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  if (!(Number(getProperty(changes, "system.hp.value")) > hp) || isRecorded(changes)) return;
  for (const { path, set } of reliefOf(actor)) {
    if (!hasProperty(changes, `system.${path}`)) setProperty(changes, `system.${path}`, set);
  }
}

function order(combat: Combat.Implementation | null): void {
  const id = combat && combat.flags.errantry?.sides && isOutOfOrder(combat) && combat.id;
  if (id) asGm(() => orderSides(id));
}

function onInitiative(writes: readonly CardWrite[]): void {
  if (!writes.some(({ card }) => card instanceof ReportCard && card.topic === "initiative")) return;
  game.combats.forEach(order);
  void ui.combat.render();
}

export function watchCombats(): void {
  Hooks.on("renderCombatTracker", (tracker, element) => {
    if (!tracker.viewed && !element.querySelector(".errantry-inset")) return;
    drawSides(tracker.viewed, element);
  });
  Hooks.on("preUpdateCombat", (combat, changes) => {
    const starts = Boolean(changes.round) && !combat.started && game.user.isGM;
    if (starts && combat.flags.errantry?.sides === undefined && hasErrants(combat))
      foundry.utils.setProperty(changes, "flags.errantry.sides", true);
    if (changes.round) keepCount(combat, changes);
  });
  Hooks.on("updateCombat", (combat, changes) => {
    order(combat);
    if (changes.round && hasRoundToCount(combat)) asGm(() => countRound(combat.id ?? ""));
  });
  Hooks.on("deleteCombat", (combat) => asGm(() => endCombat(combat)));
  Hooks.on("createCombatant", ({ parent }) => order(parent));
  Hooks.on("updateCombatant", ({ parent }) => order(parent));
  onCardWrites(onInitiative);
  Hooks.on("preUpdateActor", relieve);
  Hooks.on("preUpdateActor", noteDying);
  Hooks.on("updateActor", onActorUpdate);
}

function catchUpWith(combat: Combat.Implementation): void {
  order(combat);
  if (combat.flags.errantry?.counted && hasRoundToCount(combat)) asGm(() => countRound(combat.id ?? ""));
  for (const { actor, defeated } of combat.combatants)
    if (actor && errantOf(actor) && isDown(actor) && !defeated) asGm(() => markCombatants(actor.uuid));
}

/** For what happened while no GM was online, or as one dropped. */
export const catchUp = (): void => onTakingOver(() => game.combats.forEach(catchUpWith));
