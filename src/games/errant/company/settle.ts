// What the GM makes of a turn once it has been rolled.
import { t } from "../../../foundry/i18n.ts";
import { eventAt } from "../../../rules/errant/event-die.ts";
import { skyOver } from "../../../rules/errant/travel.ts";
import { skyAt, skyModifier } from "../../../rules/errant/weather.ts";
import { cardById } from "../../../table/cards/card.ts";
import { applyChanges, type Described } from "../../../table/changes/changes.ts";
import { isNamed, liveChange, recordOf } from "../../../table/changes/record.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal } from "../../../table/input.ts";
import { companies, EVENT_KEY, type CompanyState } from "../models/company.ts";
import type { Afterthought } from "../travel/card.ts";
import { lineFor } from "../travel/steps.ts";
import { bookkeeping } from "./bookkeeping.ts";
import type { EventCard } from "./event-card.ts";

/** Null once it is deleted or undone. */
export function eventCard(id: string): EventCard | null {
  const card = cardById(id) as EventCard | null;
  return card?.withdrawn ? null : card;
}

/** The members' changes and the card's mark are one action, which anyone can finish. */
export const applyEvent = gmJob("applyEvent", async (id: string) => {
  const card = eventCard(id);
  const name = { card: id, key: EVENT_KEY };
  const isBegun = (member: Actor.Implementation): boolean =>
    Boolean(liveChange(member, name)) || recordOf(member).some((change) => !change.done && isNamed(name)(change));
  if (!card || card.settled || card.members.some(isBegun)) return;
  const stepsFor = bookkeeping(card.event, card.survivors);
  const onUndo = [{ id, system: { settled: null } }];
  const plans = card.survivors
    .filter((actor) => stepsFor(actor).length)
    .map((actor) => ({ actor, ...name, describe: (): Described => ({ ...lineFor(actor, stepsFor(actor)), onUndo }) }));
  const system = { settled: "applied" } as const;
  const changesAny = plans.some(({ describe }) => describe().text);
  await (changesAny ? applyChanges(plans, [{ id, system }]) : card.write(system));
});

/** Moves only what the afterthought changes, so that what the GM has since set by hand stays. */
function rethink(card: EventCard, afterthought: Afterthought, more: Partial<CompanyState> = {}): Promise<void> {
  const was: Record<string, unknown> = { ...card.journeyAfter() };
  const moved = Object.entries(card.journeyAfter(afterthought)).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(was[name]),
  );
  const journey = { ...companies.of(card.companyId).journey, ...Object.fromEntries(moved) };
  return companies.amend(card.companyId, { ...more, journey });
}

/** Rests for the card's turn, or takes that back. The card is written last, so this can be run again. */
async function rest({ id, rests }: { id: string; rests: boolean }): Promise<void> {
  const card = eventCard(id);
  if (!card || (rests ? card.settled : !card.isRested)) return;
  const { isLatest } = card;
  if (isLatest) await rethink(card, { rests }, { restedLastTurn: rests });
  else if (card.settled === "rested") throw new Refusal(t("Company.restCounted"));
  await card.write({ settled: rests ? (isLatest ? "rested" : "restedLate") : null });
}

export const restOnEvent = gmJob("restOnEvent", rest, { durable: true });

async function overrule({ id, face }: { id: string; face: number | null }): Promise<void> {
  const card = eventCard(id);
  if (!card || card.settled) return;
  const depletes = eventAt({ kind: card.kind, die: face ?? card.rolledFace }) === "rations";
  if (card.isLatest && card.leg) await rethink(card, { depletes });
  await card.write({ ruledFace: face });
}

export const overruleEvent = gmJob("overruleEvent", overrule, { durable: true });

/** The dice are rolled before the job, so that running it again gives the same weather. */
async function changeSky({ id, dice }: { id: string; dice: string }): Promise<void> {
  const card = eventCard(id);
  if (!card || card.newSky) return;
  if (!card.isLatest) throw new Refusal(t("Refusal.stale"));
  const { journey, route } = card;
  const roll = Roll.fromJSON(dice) as Roll;
  const newSky = skyAt({ season: route.season, total: Number(roll.total) + skyModifier(skyOver(journey, route)) });
  await companies.amend(card.companyId, { journey: { ...companies.of(card.companyId).journey, sky: newSky } });
  await card.write({ newSky }, [roll]);
}

export const changeWeather = gmJob("changeWeather", changeSky, { durable: true });
