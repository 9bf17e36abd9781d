// How the Company moves on. Only the active GM writes it.
import { t } from "../../../foundry/i18n.ts";
import { pickedVisibility, VISIBILITIES, type Visibility } from "../../../foundry/version.ts";
import { eventRoll, TURN_SECONDS } from "../../../rules/errant/event-die.ts";
import { clamp } from "../../../rules/numbers.ts";
import { cardById } from "../../../table/cards/card.ts";
import { postCard } from "../../../table/cards/post.ts";
import { applyChanges, type Described } from "../../../table/changes/changes.ts";
import { isNamed, liveChange, recordOf } from "../../../table/changes/record.ts";
import { readOptionsAlone } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { isBlank, Refusal } from "../../../table/input.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { companies, EVENT_KEY, EVENT_TYPE, EXTRA_DICE, livingMembers, turnsMoveClock } from "../models/company.ts";
import type { CompanyState as Company } from "../models/company.ts";
import { countdownsFor } from "../models/harm.ts";
import { bookkeeping, lineFor } from "./bookkeeping.ts";
import type { EventCard } from "./event-card.ts";
import { askMarch, nextDice, type MarchOrders } from "./march.ts";

type Amendment = Partial<Omit<Company, "turns"> & { turns: Partial<Company["turns"]> }>;

function amended(change: Amendment): Company {
  const now = companies.of("");
  return {
    ...now,
    ...change,
    members: { ...now.members, ...change.members },
    turns: { ...now.turns, ...change.turns },
  };
}

const amend = (change: Amendment): Promise<void> => companies.amend("", amended(change));

export const amendCompany = gmJob("amendCompany", amend);

export const stepDice = gmJob("stepEventDice", async ({ id, step }: { id: string; step: number }) => {
  const { extraDice, lastStep } = companies.of("");
  if (id !== lastStep) await amend({ extraDice: clamp(extraDice + step, EXTRA_DICE), lastStep: id });
});

interface TurnOrder {
  /** The id that its card is to have. */
  readonly id: string;
  /** The turns that its author knew of, so that two requests for one turn make one. */
  readonly seen: Company["turns"];
  /** Whatever is to differ from the panel. */
  readonly march: Partial<MarchOrders>;
  readonly visibility: Visibility;
}

/** Posts the card, unless a GM who dropped has, and counts the turn. */
async function rollTurn({ id, seen, march, visibility }: TurnOrder): Promise<void> {
  const state = amended(march);
  const { kind, turns, lastTurn } = state;
  if (turns[kind] !== seen[kind]) return;
  const [turn, serial] = [turns[kind] + 1, lastTurn.serial + 1];
  const endsAt = game.time.worldTime + TURN_SECONDS[kind];
  if (!game.messages.has(id)) {
    const dice = nextDice(state);
    const { count, keep } = eventRoll(dice);
    const formula = count === 1 ? "1d6" : `${count}d6${keep === "highest" ? "kh" : "kl"}`;
    const roll = await new Roll(formula).evaluate({ allowInteractive: visibility !== "blind" });
    const system = { kind, turn, serial, ...dice, memberUuids: livingMembers().map(({ uuid }) => uuid) };
    if (!(await postCard({ id, type: EVENT_TYPE, system, rolls: [roll], visibility }))) return;
  }
  await amend({ kind, turns: { [kind]: turn }, restedLastTurn: false, lastTurn: { id, kind, serial, endsAt } });
}

/** Each step sees whether it has been taken, so whoever comes next can finish the turn. */
async function advance(order: TurnOrder): Promise<void> {
  if (companies.of("").lastTurn.id !== order.id) await rollTurn(order);
  const { id, kind, endsAt } = companies.of("").lastTurn;
  if (id !== order.id) return;
  const secondsLeft = Number(endsAt) - game.time.worldTime;
  if (turnsMoveClock.value && secondsLeft > 0) await game.time.advance(secondsLeft);
  const countdowns = countdownsFor(id, livingMembers(), kind);
  if (countdowns.length) await applyChanges(countdowns);
  const message = game.messages.get(id);
  if (message) Hooks.callAll("errantry.turn", message);
}

export const orderTurn = gmJob("takeTurn", advance, { durable: true });

export async function takeTurn(options: Options = {}): Promise<void> {
  const modes = optionsFrom(VISIBILITIES, String);
  const read = (form: Form): MarchOrders & { visibility: string } => ({
    ...askMarch(form),
    visibility: form.choice({ name: "visibility", label: "" }, modes, pickedVisibility()),
  });
  const { visibility, ...answers } = readOptionsAlone(read, options);
  // The rest is read when the turn is taken, since a change to the panel may still be on its way.
  const march = Object.fromEntries(Object.entries(answers).filter(([name]) => !isBlank(options[name])));
  const seen = companies.of("").turns;
  await orderTurn({ id: foundry.utils.randomID(), seen, march, visibility: visibility as Visibility });
}

const eventCard = (id: string): EventCard | null => cardById(id) as EventCard | null;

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

/** A card of format 1 is known by its number. */
function isLastTurn({ id, kind, turn }: EventCard): boolean {
  const { lastTurn, turns } = companies.of("");
  return lastTurn.id ? lastTurn.id === id : turns[kind] === turn;
}

/** Rests for the card's turn, or takes that back. The card is written last, so this can be run again. */
async function rest({ id, rests }: { id: string; rests: boolean }): Promise<void> {
  const card = eventCard(id);
  if (!card || (rests ? card.settled : !card.isRested)) return;
  if (isLastTurn(card)) await amend({ restedLastTurn: rests });
  else if (card.settled === "rested") throw new Refusal(t("Company.restCounted"));
  await card.write({ settled: rests ? (isLastTurn(card) ? "rested" : "restedLate") : null });
}

export const restOnEvent = gmJob("restOnEvent", rest, { durable: true });
