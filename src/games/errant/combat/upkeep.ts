// What is kept up as a fight goes on: the fallen, and the countdown of the dying.
import { t } from "../../../foundry/i18n.ts";
import { countedTurn, COUNTDOWNS } from "../../../rules/errant/wounds.ts";
import { nameOf } from "../../../table/actors.ts";
import { postCard } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { recordOf } from "../../../table/changes/record.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { errantOf } from "../models/errant.ts";
import { countdownsFor, DEATH, fatalExhaustion, isDown } from "../models/harm.ts";
import { suffers } from "../models/wound.ts";
import { hasErrants } from "./flags.ts";
import { DISABLING } from "./injury.ts";
import { roundCardId } from "./sides.ts";

const actorsOf = (fighters: readonly Combatant.Implementation[]): Actor.Implementation[] => [
  ...new Set(fighters.flatMap(({ actor }) => actor ?? [])),
];

const countedIn = (combat: Combat.Implementation): number =>
  combat.flags.errantry?.counted ?? Math.max(1, combat.round - 1);

export const hasRoundToCount = (combat: Combat.Implementation): boolean =>
  combat.round > countedIn(combat) && hasErrants(combat);

/** For `preUpdateCombat`: from its first round on, a combat shows whether a GM who dropped left one uncounted. */
export function keepCount(combat: Combat.Implementation, changes: object): void {
  if (combat.flags.errantry?.counted === undefined && game.user.isGM && hasErrants(combat))
    foundry.utils.setProperty(changes, "flags.errantry.counted", Math.max(1, combat.round));
}

/**
 * For `preUpdateActor`: notes the round in the same write that begins a count of Initiative Turns. A worse wound does
 * not begin it again, and nor does an undo.
 */
export function noteDying(actor: Actor.Implementation, changes: object): void {
  const { getProperty, setProperty } = foundry.utils;
  const isQuick = (value: unknown): boolean =>
    COUNTDOWNS.some((id) => id === value && countedTurn(id) === "initiative");
  if (!isQuick(getProperty(changes, "system.harm.countdown")) || isQuick(errantOf(actor)?.harm.countdown)) return;
  const cause = getProperty(changes, "flags.errantry.reflects.harm/countdown");
  if (recordOf(actor).some(({ id, undoes }) => id === cause && undoes)) return;
  const combat = game.combats.find((each) => each.started && actorsOf(each.combatants.contents).includes(actor));
  if (combat)
    setProperty(changes, "flags.errantry.dyingSince", {
      combat: combat.id,
      round: Math.max(combat.round, countedIn(combat)),
    });
}

function dyingSince({ actor, flags, parent }: Combatant.Implementation): number {
  const since = actor?.flags.errantry?.dyingSince;
  return since && since.combat === parent.id ? since.round : (flags.errantry?.dyingSince ?? 0);
}

/**
 * Each round counts once, however the GM steps back and forth. The one in which the wound was taken does not. The
 * combat is written last, so that whoever comes next can finish.
 */
export const countRound = gmJob("countRound", async (id: string) => {
  const combat = game.combats.get(id);
  if (!combat || !hasRoundToCount(combat)) return;
  const reached = combat.round;
  for (let ended = countedIn(combat); ended < reached; ended++) {
    const card = roundCardId(combat, "T", ended + 1);
    const fighters = combat.combatants.filter((fighter) => dyingSince(fighter) < ended);
    const changes = countdownsFor(card, actorsOf(fighters), "initiative");
    const system = {
      gameId: "errant",
      title: t("Harm.turnPasses"),
      actorUuids: changes.map(({ actor }) => actor.uuid),
    };
    if (changes.length) await postCard({ id: card, type: "report", system, changes, visibility: "public" });
  }
  if (game.combats.has(id)) await combat.update({ flags: { errantry: { counted: reached } } });
});

/** For Exhaustion that a wound or the sheet has raised, or Physique that has fallen to it. The Event Die's card says so itself. */
export async function announceSpent(actor: Actor.Implementation): Promise<void> {
  const errant = errantOf(actor);
  if (!errant || errant.harm.dead || !errant.exhaustion || errant.exhaustion < errant.attributes.phys) return;
  const text = t("Harm.spent", { name: nameOf(actor) });
  const edits: Edit[] = [
    { path: "exhaustion", expect: { min: fatalExhaustion(errant) } },
    { path: "attributes.phys", expect: { max: errant._source.attributes.phys } },
    DEATH,
  ];
  // The same in each of the user's tabs.
  const id = `${(actor.token ?? actor).id?.slice(0, 6)}${Number(actor._stats.modifiedTime).toString(36).padStart(10, "X")}`;
  const title = t("Inventory.exhaustion");
  await postReport({ id, game: "errant", title, actor, changes: [{ actor, text, edits }], visibility: "public" });
}

export async function endCombat(combat: Combat.Implementation): Promise<void> {
  const changes = actorsOf(combat.combatants.contents)
    .filter((actor) => {
      const harm = errantOf(actor)?.harm;
      return harm?.outOfAction && !harm.dead && !DISABLING.some((effect) => suffers(actor, effect));
    })
    .map((actor) => ({
      actor,
      text: t("Harm.rises", { name: nameOf(actor) }),
      edits: [{ path: "harm.outOfAction", set: false } as const],
    }));
  const id = roundCardId(combat, "E");
  if (changes.length)
    await postReport({ id, game: "errant", title: t("Harm.fightEnds"), changes, visibility: "public" });
}

export const markCombatants = gmJob("markFighters", async (uuid: string) => {
  for (const fighter of game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
    const { actor } = fighter;
    if (actor?.uuid === uuid && fighter.defeated !== isDown(actor)) await fighter.update({ defeated: isDown(actor) });
  }
});
