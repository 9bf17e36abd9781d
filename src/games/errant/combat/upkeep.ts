// What the active GM's client keeps up as a fight goes on: the fallen, and the countdown of the dying.
import { t } from "../../../foundry/i18n.ts";
import { nameOf } from "../../../table/actors.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { errantOf } from "../models/errant.ts";
import { isDown, turnPasses } from "../models/harm.ts";
import { suffers } from "../models/wound.ts";
import { hasErrants } from "./flags.ts";
import { DISABLING } from "./injury.ts";
import { roundCardId } from "./sides.ts";

const actorsOf = (fighters: readonly Combatant.Implementation[]): Actor.Implementation[] => [
  ...new Set(fighters.flatMap(({ actor }) => actor ?? [])),
];

/** Each round counts once, however the GM steps back and forth. The one in which the wound was taken does not. */
export const countRound = gmJob("countRound", async (id: string) => {
  const combat = game.combats.get(id);
  if (!combat || !hasErrants(combat)) return;
  const { counted = 1 } = combat.flags.errantry ?? {};
  if (combat.round <= counted) return;
  const card = roundCardId(combat, "T");
  await combat.update({ flags: { errantry: { counted: combat.round } } });
  const changes = actorsOf(
    combat.combatants.filter((fighter) => fighter.flags.errantry?.dyingSince !== counted),
  ).flatMap((actor) => {
    const change = turnPasses(actor, "initiative");
    return change ? { actor, ...change } : [];
  });
  if (changes.length)
    await postReport({ id: card, game: "errant", title: t("Harm.turnPasses"), changes, visibility: "public" });
});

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

export const markCombatants = gmJob("markFighters", async ({ uuid, dying }: { uuid: string; dying: boolean }) => {
  for (const combat of game.combats) {
    for (const fighter of combat.combatants) {
      const { actor } = fighter;
      if (actor?.uuid !== uuid) continue;
      if (dying) await fighter.update({ flags: { errantry: { dyingSince: combat.round } } });
      if (fighter.defeated !== isDown(actor)) await fighter.update({ defeated: isDown(actor) });
    }
  }
});
