// Listens for fights. What runs one is loaded with the first.
import { cardOf } from "../../../table/cards/card.ts";
import { ReportCard } from "../../../table/cards/report-card.ts";
import { gmJob } from "../../../table/gm-queue.ts";
import { attempt } from "../../../table/input.ts";
import { lazy } from "../../../table/lazy.ts";
import { errantOf } from "../models/errant.ts";
import { flagsOf, hasErrants, type Fight } from "./flags.ts";
import { npcOf, reliefOf } from "./harm.ts";

const orderSides = gmJob(
  "orderSides",
  lazy(() => import("./sides.ts"), "orderSides"),
);
const drawSides = lazy(() => import("./tracker.ts"), "drawSides");
const countRound = gmJob(
  "countRound",
  lazy(() => import("./upkeep.ts"), "countRound"),
);
const endFight = lazy(() => import("./upkeep.ts"), "endFight");
const markFighters = gmJob(
  "markFighters",
  lazy(() => import("./upkeep.ts"), "markFighters"),
);

function asGm(work: () => Promise<unknown>): void {
  if (game.user.isActiveGM) void attempt(work);
}

function onActorUpdate(actor: Actor.Implementation, changes: object): void {
  const changed = (path: string): unknown => foundry.utils.getProperty(changes, `system.${path}`);
  const paths = errantOf(actor) ? ["harm", "exhaustion", "attributes"] : npcOf(actor) ? ["hp.value"] : [];
  if (!game.combats.size || paths.every((path) => changed(path) === undefined)) return;
  asGm(() => markFighters({ uuid: actor.uuid, dying: Boolean(changed("harm.countdown")) }));
}

/** A card's own changes say what they end. This is for HP that is raised by hand, on a sheet or a token. */
function relieve(actor: Actor.Implementation, changes: object): void {
  const hp = errantOf(actor)?.hp.value ?? Infinity;
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  if (!(Number(getProperty(changes, "system.hp.value")) > hp) || hasProperty(changes, "flags.errantry.changes")) return;
  for (const [path, value] of Object.entries(reliefOf(actor))) {
    if (!hasProperty(changes, `system.${path}`)) setProperty(changes, `system.${path}`, value);
  }
}

function order(combat: Fight | null): void {
  const id = combat && flagsOf(combat).sides && combat.id;
  if (id) asGm(() => orderSides(id));
}

function onMessage(message: ChatMessage.Implementation): void {
  const card = cardOf(message);
  if (!(card instanceof ReportCard) || card.topic !== "initiative") return;
  game.combats.forEach(order);
  void ui.combat.render();
}

export function watchFights(): void {
  Hooks.on("renderCombatTracker", (tracker, element) => {
    if (!tracker.viewed && !element.querySelector(".errantry-inset")) return;
    void drawSides(tracker.viewed, element);
  });
  Hooks.on("preUpdateCombat", (combat, changes) => {
    const starts = Boolean(changes.round) && !combat.started && game.user.isGM;
    if (starts && flagsOf(combat).sides === undefined && hasErrants(combat))
      foundry.utils.setProperty(changes, "flags.errantry.sides", true);
  });
  Hooks.on("updateCombat", (combat, changes) => {
    order(combat);
    if (changes.round) asGm(() => countRound(combat.id ?? ""));
  });
  Hooks.on("deleteCombat", (combat) => asGm(() => endFight(combat)));
  Hooks.on("createCombatant", ({ parent }) => order(parent));
  Hooks.on("updateCombatant", ({ parent }) => order(parent));
  Hooks.on("createChatMessage", onMessage);
  Hooks.on("deleteChatMessage", onMessage);
  Hooks.on("preUpdateActor", relieve);
  Hooks.on("updateActor", onActorUpdate);
}

/** For a call that was made while no GM was online. */
export const catchUp = (): void => game.combats.forEach(order);
