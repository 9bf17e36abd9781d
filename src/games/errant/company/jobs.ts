// How a Company moves on. Only the active GM writes it.
import { t } from "../../../foundry/i18n.ts";
import { pickedVisibility, VISIBILITIES, type Visibility } from "../../../foundry/version.ts";
import { eventRoll, TURN_SECONDS } from "../../../rules/errant/event-die.ts";
import { clamp } from "../../../rules/numbers.ts";
import { cardById } from "../../../table/cards/card.ts";
import { postCard } from "../../../table/cards/post.ts";
import { applyChanges } from "../../../table/changes/changes.ts";
import { copyOfOptions, type Form, type Options } from "../../../table/forms/form.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { Refusal } from "../../../table/input.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { allCompanies, companies, companyById, EVENT_TYPE, EXTRA_DICE, FIRST_COMPANY } from "../models/company.ts";
import { livingMembers, turnsMoveClock, whereabouts, type Company, type CompanyState } from "../models/company.ts";
import { countdownsFor } from "../models/harm.ts";
import { COMPANY_TYPE, interestFor } from "../models/stash.ts";
import { JourneyCard, setOut } from "../travel/card.ts";
import { nextDice, readCompany, readOrders, withOrders, type Orders } from "./march.ts";

export function existing(id: string): Company {
  const company = companyById(id);
  if (!company) throw new Refusal(t("Company.gone"));
  return company;
}

interface Amendment {
  readonly company: string;
  readonly orders?: Orders;
  readonly turns?: Partial<CompanyState["turns"]>;
  readonly restedLastTurn?: boolean;
}

export const amendCompany = gmJob("amendCompany", ({ company, orders = {}, turns, ...rest }: Amendment) => {
  const { state } = existing(company);
  return companies.amend(company, { ...withOrders(state, orders), turns: { ...state.turns, ...turns }, ...rest });
});

/** Whoever leaves one Company is in none. The first keeps a place for those who join another, in case that is deleted. */
export const enrol = gmJob("enrol", ({ company, actor, joins }: { company: string; actor: string; joins: boolean }) => {
  const { id: home } = existing(company);
  const changes = allCompanies().map(({ id, state }): [string, Partial<CompanyState>] => [
    id,
    { members: { ...state.members, [actor]: joins && (id === home || id === FIRST_COMPANY) } },
  ]);
  return companies.amendEach(Object.fromEntries(changes));
});

export const stepDice = gmJob("stepEventDice", async (order: { company: string; id: string; step: number }) => {
  const { company, id, step } = order;
  const { extraDice, lastStep } = existing(company).state;
  if (id !== lastStep) await companies.amend(company, { extraDice: clamp(extraDice + step, EXTRA_DICE), lastStep: id });
});

/** Gives a Company its actor. */
export const foundCompany = gmJob("foundCompany", async (id: string) => {
  const name = id === FIRST_COMPANY ? t("Company.name") : t("Company.numbered", { number: allCompanies().length + 1 });
  const data = {
    _id: id,
    name,
    type: COMPANY_TYPE,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
  } as const;
  if (!game.actors.has(id)) await Actor.implementation.create(data, { keepId: true });
});

/** A Company that splits off starts on the same day, in the same country and weather. */
export const splitCompany = gmJob("splitCompany", async ({ id, from }: { id: string; from: string }) => {
  if (game.actors.has(id)) return;
  const { kind, route, journey } = companies.of(from);
  await companies.amend(id, { kind, route, journey });
  await whereabouts.amend(id, whereabouts.of(from));
  await foundCompany.run(id);
});

interface TurnOrder {
  /** The id that its card is to have. */
  readonly id: string;
  readonly company: string;
  /** The turns that its author knew of, so that two requests for one turn make one. */
  readonly seen: CompanyState["turns"];
  readonly orders: Orders;
  readonly visibility: Visibility;
}

/** Posts the card, unless a GM who dropped has, and counts the turn. */
async function rollTurn({ id, company: companyId, seen, orders, visibility }: TurnOrder): Promise<void> {
  const company = { ...existing(companyId), state: withOrders(companies.of(companyId), orders) };
  const { kind, turns, lastTurn, restedLastTurn } = company.state;
  if (turns[kind] !== seen[kind]) return;
  const [turn, serial] = [turns[kind] + 1, lastTurn.serial + 1];
  const endsAt = game.time.worldTime + TURN_SECONDS[kind];
  if (!game.messages.has(id)) {
    const dice = nextDice(company);
    const { count, keep } = eventRoll(dice);
    const formula = count === 1 ? "1d6" : `${count}d6${keep === "highest" ? "kh" : "kl"}`;
    const roll = await new Roll(formula).evaluate({ allowInteractive: visibility !== "blind" });
    const before = { lastTurn, restedLastTurn };
    const system = { ...(await setOut(company)), turn, serial, ...dice, before, movedClock: turnsMoveClock.value };
    await postCard({ id, type: EVENT_TYPE, system, rolls: [roll], visibility });
  }
  const card = cardById(id);
  if (!(card instanceof JourneyCard)) return;
  await companies.amend(companyId, {
    ...withOrders(companies.of(companyId), orders),
    turns: { ...turns, [kind]: turn },
    restedLastTurn: false,
    lastTurn: { id, kind, serial, endsAt },
    journey: card.journeyAfter(),
  });
}

/** Each step sees whether it has been taken, so whoever comes next can finish the turn. */
async function advance(order: TurnOrder): Promise<void> {
  if (companies.of(order.company).lastTurn.id !== order.id) await rollTurn(order);
  const { id, kind, endsAt } = companies.of(order.company).lastTurn;
  if (id !== order.id) return;
  const secondsLeft = Number(endsAt) - game.time.worldTime;
  if (turnsMoveClock.value && secondsLeft > 0) await game.time.advance(secondsLeft);
  const countdowns = countdownsFor(id, livingMembers({ id: order.company }), kind);
  if (countdowns.length) await applyChanges(countdowns);
  if (kind === "downtime") {
    await foundCompany.run(existing(order.company).id);
    const interest = interestFor(id, existing(order.company).stash);
    if (interest.length) await applyChanges(interest);
  }
  const message = game.messages.get(id);
  if (message) Hooks.callAll("errantry.turn", message);
}

export const orderTurn = gmJob("takeTurn", advance, { durable: true });

export async function takeTurn(given: Options = {}): Promise<void> {
  const options = copyOfOptions(given);
  const company = readCompany(options.company);
  let visibility = pickedVisibility();
  const orders = readOrders(company, options, (form: Form) => {
    form.raw("company");
    const modes = optionsFrom(VISIBILITIES, String);
    visibility = form.choice({ name: "visibility", label: "" }, modes, visibility) as Visibility;
  });
  // An action is something that only a Travel Turn has.
  const kind = orders.kind ?? (orders.action && "travel");
  const order = { company: company.id, seen: company.state.turns, orders: { ...orders, kind }, visibility };
  await orderTurn({ id: foundry.utils.randomID(), ...order });
}
