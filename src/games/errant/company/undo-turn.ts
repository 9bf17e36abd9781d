// A turn's Undo takes back all that came of it, and every later turn of its Company.
import { plural, t } from "../../../foundry/i18n.ts";
import { TURN_SECONDS } from "../../../rules/errant/event-die.ts";
import { sum } from "../../../rules/numbers.ts";
import { cardAddons } from "../../../table/cards/addons.ts";
import { cardsAbout } from "../../../table/cards/card-index.ts";
import { cardOrKept, type Card } from "../../../table/cards/card.ts";
import { remembers } from "../../../table/changes/record.ts";
import { restingOnCards, undoCards } from "../../../table/changes/undo.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal, requireGm } from "../../../table/input.ts";
import { askToConfirm } from "../../../table/windows/dialogs.ts";
import { companies } from "../models/company.ts";
import type { EventCard } from "./event-card.ts";
import { existing } from "./jobs.ts";
import { eventCard } from "./settle.ts";

/** A card of format 1 stored too little, and what a member's record has forgotten stands. */
export const canUndo = ({ hasJourney, members, postedAt }: EventCard): boolean =>
  hasJourney && members.every((member) => remembers(member, postedAt));

/** The cards that answer a card or follow from it, however indirectly. */
const sequelsOf = (card: Card): Card[] => cardsAbout(card).flatMap((each) => [...sequelsOf(each), each]);

const idsUnder = (turns: readonly EventCard[]): string[] =>
  turns.flatMap((turn) => [...sequelsOf(turn), turn]).map(({ id }) => id);

/** This turn and those after it, latest first. */
function turnsFrom(first: EventCard): EventCard[] {
  const turns: EventCard[] = [];
  for (let { id } = existing(first.companyId).state.lastTurn; !turns.includes(first);) {
    const turn = eventCard(id);
    if (!turn || !canUndo(turn)) throw new Refusal(t("Company.Undo.broken"));
    turns.push(turn);
    id = turn.before.lastTurn.id;
  }
  return turns;
}

interface Undoing {
  readonly company: string;
  /** Latest first. */
  readonly ids: readonly string[];
  /** The world's time when it was asked for, by which a second run knows that the clock has gone back. */
  readonly now: number;
}

/** The cards are struck out last, the earliest last of all, so this can be run again. */
async function takeBackTurns({ company, ids, now }: Undoing): Promise<void> {
  const turns = ids.flatMap((id) => eventCard(id) ?? []);
  const first = turns.at(-1);
  if (!first || first.id !== ids.at(-1)) return;
  const state = companies.of(company);
  const isStanding = state.lastTurn.id === ids[0];
  if (!isStanding && state.lastTurn.id !== first.before.lastTurn.id) throw new Refusal(t("Changes.stale"));
  await undoCards(idsUnder(turns), first.id);
  for (const turn of turns) for (const { takeBack } of cardAddons) await takeBack?.(turn);
  const counts = { ...state.turns, ...Object.fromEntries(turns.map(({ kind, turn }) => [kind, turn - 1])) };
  if (isStanding) await companies.amend(company, { ...first.before, journey: first.journey, turns: counts });
  const seconds = sum(turns.map(({ kind, movedClock }) => (movedClock ? TURN_SECONDS[kind] : 0)));
  if (seconds && game.time.worldTime === now) await game.time.advance(-seconds);
  for (const id of idsUnder(turns)) await cardOrKept(id)?.write({ withdrawn: true });
}

export const undoTurns = gmJob("undoTurns", takeBackTurns, { durable: true });

/** Names the later turns and changes that would go with it, and asks first. */
export async function undoTurn(card: EventCard): Promise<void> {
  requireGm();
  const turns = turnsFrom(card);
  const laterTurns = turns.slice(0, -1).map(({ title }) => title);
  // What follows from a Downtime Turn is the players' own doing, so it is named.
  const implied = turns.flatMap((turn) => (turn.kind === "downtime" ? turn.id : idsUnder([turn])));
  const list = [...laterTurns.reverse(), ...restingOnCards(idsUnder(turns), implied)];
  const question = { title: "ERRANTRY.Changes.undoTitle", yes: "ERRANTRY.Changes.undoAll", list };
  const stands = turns.some(({ kind }) => kind === "downtime") ? [t("Company.Undo.stands")] : [];
  const text = [...stands, plural("Company.Undo.later", list.length)].join(" ");
  if (list.length && !(await askToConfirm({ ...question, text }))) return;
  // These may ask a question of their own, which a job cannot.
  for (const sequel of turns.flatMap(sequelsOf))
    for (const { takeBack } of cardAddons) if (takeBack && !(await takeBack(sequel))) return;
  await undoTurns({ company: card.companyId, ids: turns.map(({ id }) => id), now: game.time.worldTime });
}
