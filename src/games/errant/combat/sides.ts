import { t } from "../../../foundry/i18n.ts";
import { initiativeWinner, PACES, phaseRank, SIDES } from "../../../rules/errant/initiative.ts";
import type { Pace, Parity, Side } from "../../../rules/errant/initiative.ts";
import { D6, sum } from "../../../rules/numbers.ts";
import { cardById } from "../../../table/cards/card.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { postReport, ReportCard } from "../../../table/cards/report-card.ts";
import { facesOf, rollDice } from "../../../table/dice.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal } from "../../../table/input.ts";
import { hasErrants, type CombatFlags } from "./flags.ts";

export const usesSides = (combat: Combat.Implementation): boolean =>
  combat.flags.errantry?.sides ?? (!combat.started && hasErrants(combat));

export function sideOf(fighter: Combatant.Implementation): Side {
  const { actor, token } = fighter;
  const friendly = actor?.hasPlayerOwner || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return SIDES.find((side) => side === fighter.flags.errantry?.side) ?? (friendly ? "company" : "foes");
}

export const paceOf = (fighter: Combatant.Implementation): Pace =>
  PACES.find((pace) => pace === fighter.flags.errantry?.pace) ?? "quick";

/** The id of a card that one round may have only one of. */
export const roundCardId = (combat: Combat.Implementation, letter: string, round = combat.round): string =>
  `${combat.id?.slice(0, 12)}${letter}${round.toString(36).padStart(3, "0")}`;

/** Null until the round has been called. The call is the caller's own card, so it needs no GM, and outlasts it. */
export function winnerOf(combat: Combat.Implementation): Side | null {
  const { ruling, ordered } = combat.flags.errantry ?? {};
  // Surprise may be settled before the combat starts.
  if (ruling?.round === Math.max(combat.round, 1)) return ruling.winner;
  const card = cardById(roundCardId(combat, "I"));
  if (card instanceof ReportCard) return SIDES[card.value] ?? null;
  return SIDES.find((side) => ordered === `${combat.round} ${side}`) ?? null;
}

export const giveInitiative = (combat: Combat.Implementation, winner: Side, also: CombatFlags = {}): Promise<unknown> =>
  combat.update({ flags: { errantry: { ...also, ruling: { round: Math.max(combat.round, 1), winner } } } });

export async function callInitiative(combat: Combat.Implementation | null | undefined, call: Parity): Posted {
  if (!combat?.started || !usesSides(combat)) throw new Refusal(t("Sides.noCombat"));
  if (winnerOf(combat)) throw new Refusal(t("Sides.called"));
  const id = roundCardId(combat, "I");
  const roll = await rollDice("2d6");
  const faces = facesOf(roll, D6);
  const winner = initiativeWinner({ call, faces });
  return postReport({
    id,
    game: "errant",
    title: t("Sides.initiative", { round: combat.round }),
    verdict: { text: t(`Sides.Wins.${winner}`), tone: winner === "company" ? "success" : "failure" },
    facts: [t(`Sides.Called.${call}`, { total: sum(faces) })],
    rolls: [roll],
    visibility: "public",
    topic: "initiative",
    value: SIDES.indexOf(winner),
  });
}

/** The combatants whose initiative is not their phase. Decimals are left alone. */
function misplaced(combat: Combat.Implementation): { _id: string | null; initiative: number | null }[] {
  const winner = winnerOf(combat);
  return combat.combatants.contents.flatMap((fighter) => {
    const initiative = winner && phaseRank({ winner, side: sideOf(fighter), pace: paceOf(fighter) });
    const now = fighter.initiative ?? null;
    return (now && Math.floor(now)) === initiative ? [] : { _id: fighter.id, initiative };
  });
}

function orderingOf(combat: Combat.Implementation): string {
  const winner = winnerOf(combat);
  return winner ? `${combat.round} ${winner}` : "";
}

export const isOutOfOrder = (combat: Combat.Implementation): boolean =>
  combat.started &&
  usesSides(combat) &&
  (misplaced(combat).length > 0 || (combat.flags.errantry?.ordered ?? "") !== orderingOf(combat));

/** Gives each combatant their phase as their initiative, so that Foundry's own turns follow. */
export const orderSides = gmJob("orderSides", async (id: string) => {
  const combat = game.combats.get(id);
  if (!combat || !isOutOfOrder(combat)) return;
  const [updates, ordered] = [misplaced(combat), orderingOf(combat)];
  if (updates.length) await combat.updateEmbeddedDocuments("Combatant", updates);
  if ((combat.flags.errantry?.ordered ?? "") === ordered) return;
  // Core moves the turn along with whoever had it. Its write may be on its way, so ours must not be diffed away.
  await combat.update({ turn: 0, flags: { errantry: { ordered } } }, { diff: false });
});

/** Phases mean nothing as rolled initiative, so they are cleared. */
export async function switchSides(combat: Combat.Implementation, sides: boolean): Promise<void> {
  await combat.update({ flags: { errantry: { sides, ordered: "" } } });
  if (!sides) await combat.resetAll();
}
