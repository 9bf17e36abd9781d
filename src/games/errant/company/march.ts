import { t } from "../../../foundry/i18n.ts";
import { COMPANY_PACES, companyDice, TURN_KINDS } from "../../../rules/errant/event-die.ts";
import type { CompanyPace, EventDice, TurnKind } from "../../../rules/errant/event-die.ts";
import { lightLevel, type LightLevel } from "../../../rules/errant/light.ts";
import { readOptionsAlone } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { isBlank, readChoice } from "../../../table/input.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { totalBurn } from "../inventory/light.ts";
import { encumbranceOf } from "../inventory/load.ts";
import { allCompanies, currentCompany, EXTRA_DICE, livingMembers } from "../models/company.ts";
import type { Company, CompanyState } from "../models/company.ts";
import { askRoute, withTravelOrders, type TravelOrders } from "../travel/route.ts";

/** A macro's `company` option: an id, a name or the actor. Without it, the one that this user's home shows. */
export function readCompany(given: unknown): Company {
  if (isBlank(given)) return currentCompany();
  const named = given instanceof Actor ? given.id : given;
  return readChoice({ name: "company" }, named, allCompanies(), ({ id, name }) => [name, id]);
}

export function companyLight(company: Company): { level: LightLevel; burn: number; members: number } {
  const members = livingMembers(company);
  const counts = { burn: totalBurn(members), members: members.length };
  return { ...counts, level: lightLevel(counts) };
}

/** Pace, rest and load weigh on the march, and not on a month at home. A Company in camp has no pace. */
export function nextDice(company: Company): EventDice {
  const { kind, pace, restedLastTurn, extraDice, route } = company.state;
  const isCamped = kind === "travel" && route.action === "camp";
  const encumbrances = livingMembers(company).map(encumbranceOf);
  const march = { pace: isCamped ? "normal" : pace, restedLastTurn, encumbrances } as const;
  const { positive, negative } = companyDice(kind === "downtime" ? {} : march);
  return { positive: positive + Math.max(0, extraDice), negative: negative + Math.max(0, -extraDice) };
}

type MarchOrders = Pick<CompanyState, "kind" | "pace" | "extraDice">;

/** What is to change in how the next turn is taken. */
export type Orders = Partial<MarchOrders & TravelOrders>;

/** How a turn of any kind is taken. The home draws these questions, and a macro answers them. */
export function askMarch(form: Form, now: CompanyState): MarchOrders {
  const kinds = optionsFrom(TURN_KINDS, (id) => t(`Company.Kind.${id}`));
  const paces = optionsFrom(COMPANY_PACES, (id) => t(`Company.Pace.${id}`));
  const kind = form.choice({ name: "kind", label: t("Company.kind"), kind: "scale" }, kinds, now.kind) as TurnKind;
  const place = kind === "downtime" ? "none" : "input";
  const pace = form.choice({ name: "pace", label: t("Company.pace"), kind: "scale", place }, paces, now.pace);
  const extraDice = form.number({ name: "extraDice", label: "", place: "none" }, EXTRA_DICE, now.extraDice);
  return { kind, pace: pace as CompanyPace, extraDice };
}

/** Only what was given. The rest is read when the turn is taken, since another change may still be on its way. */
export function readOrders({ state }: Company, options: Options, askMore?: (form: Form) => void): Orders {
  const read = (form: Form): Orders => (askMore?.(form), { ...askMarch(form, state), ...askRoute(form, state) });
  const answers = Object.entries(readOptionsAlone(read, options));
  return Object.fromEntries(answers.filter(([name]) => !isBlank(options[name])));
}

export function withOrders(state: CompanyState, orders: Orders): CompanyState {
  const { kind = state.kind, pace = state.pace, extraDice = state.extraDice, ...travel } = orders;
  return { ...state, kind, pace, extraDice, ...withTravelOrders(state, travel) };
}
