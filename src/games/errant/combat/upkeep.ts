// What the active GM's client keeps up as a fight goes on: the order, the fallen, and the countdown of the dying.
import { t } from "../../../foundry/i18n.ts";
import { nameOf } from "../../../table/actors.ts";
import { cardOf } from "../../../table/cards/card.ts";
import { postReport, ReportCard } from "../../../table/cards/report-card.ts";
import { gmJob } from "../../../table/gm-queue.ts";
import { attempt } from "../../../table/input.ts";
import { errantOf } from "../models/errant.ts";
import { isDown, npcOf, reliefOf, setEdits, turnPasses } from "./harm.ts";
import { DISABLING } from "./injury.ts";
import { flagsOf, hasErrants, orderSides, roundCardId, setFlags } from "./sides.ts";
import { drawSides } from "./tracker.ts";
import { suffers } from "./wound.ts";

type Fight = Combat.Implementation;

const actorsOf = (fighters: readonly Combatant.Implementation[]): Actor.Implementation[] => [
  ...new Set(fighters.flatMap(({ actor }) => actor ?? [])),
];

/** Each round counts once, however the GM steps back and forth. The one in which the wound was taken does not. */
const countRound = gmJob("countRound", async (id: string) => {
  const combat = game.combats.get(id);
  if (!combat || !hasErrants(combat)) return;
  const { counted = 1 } = flagsOf(combat);
  if (combat.round <= counted) return;
  const card = roundCardId(combat, "T");
  await setFlags(combat, { counted: combat.round });
  const changes = actorsOf(combat.combatants.filter((fighter) => flagsOf(fighter).dyingSince !== counted)).flatMap(
    (actor) => {
      const change = turnPasses(actor, "initiative");
      return change ? { actor, ...change } : [];
    },
  );
  if (changes.length)
    await postReport({ id: card, game: "errant", title: t("Harm.turnPasses"), changes, visibility: "public" });
});

async function endFight(combat: Fight): Promise<void> {
  const changes = actorsOf(combat.combatants.contents)
    .filter((actor) => {
      const harm = errantOf(actor)?.harm;
      return harm?.outOfAction && !harm.dead && !DISABLING.some((effect) => suffers(actor, effect));
    })
    .map((actor) => ({
      actor,
      text: t("Harm.rises", { name: nameOf(actor) }),
      edits: setEdits({ "harm.outOfAction": false }),
    }));
  const id = roundCardId(combat, "E");
  if (changes.length)
    await postReport({ id, game: "errant", title: t("Harm.fightEnds"), changes, visibility: "public" });
}

const markFighters = gmJob("markFighters", async ({ uuid, dying }: { uuid: string; dying: boolean }) => {
  for (const combat of game.combats) {
    for (const fighter of combat.combatants) {
      const { actor } = fighter;
      if (actor?.uuid !== uuid) continue;
      if (dying) await setFlags(fighter, { dyingSince: combat.round });
      if (fighter.defeated !== isDown(actor)) await fighter.update({ defeated: isDown(actor) });
    }
  }
});

function asGm(work: () => Promise<unknown>): void {
  if (game.user.isActiveGM) void attempt(work);
}

function onActorUpdate(actor: Actor.Implementation, changes: object): void {
  const changed = (path: string): unknown => foundry.utils.getProperty(changes, `system.${path}`);
  const paths = errantOf(actor) ? ["harm", "exhaustion", "attributes"] : npcOf(actor) ? ["hp.value"] : [];
  if (paths.every((path) => changed(path) === undefined)) return;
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
  Hooks.on("renderCombatTracker", (tracker, element) => drawSides(tracker.viewed, element));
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
