import { t } from "../../../foundry/i18n.ts";
import { COMPANY_PACES, companyDice, TURN_KINDS } from "../../../rules/errant/event-die.ts";
import type { CompanyPace, EventDice, TurnKind } from "../../../rules/errant/event-die.ts";
import { lightLevel, type LightLevel } from "../../../rules/errant/light.ts";
import type { Form } from "../../../table/forms/form.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { totalBurn } from "../inventory/light.ts";
import { encumbranceOf } from "../inventory/load.ts";
import { companies, EXTRA_DICE, livingMembers, type CompanyState as Company } from "../models/company.ts";

export function companyLight(): { level: LightLevel; burn: number; members: number } {
  const members = livingMembers();
  const counts = { burn: totalBurn(members), members: members.length };
  return { ...counts, level: lightLevel(counts) };
}

/** Pace, rest and load weigh on the march, and not on a month at home. */
export function nextDice({ kind, pace, restedLastTurn, extraDice }: Company): EventDice {
  const march = { pace, restedLastTurn, encumbrances: livingMembers().map(encumbranceOf) };
  const { positive, negative } = companyDice(kind === "downtime" ? {} : march);
  return { positive: positive + Math.max(0, extraDice), negative: negative + Math.max(0, -extraDice) };
}

export type MarchOrders = Pick<Company, "kind" | "pace" | "extraDice">;

/** How the next turn is to be taken. The panel draws these questions, and a macro answers them. */
export function askMarch(form: Form): MarchOrders {
  const now = companies.of("");
  const kinds = optionsFrom(TURN_KINDS, (id) => t(`Company.Kind.${id}`));
  const paces = optionsFrom(COMPANY_PACES, (id) => t(`Company.Pace.${id}`));
  const kind = form.choice({ name: "kind", label: t("Company.kind"), kind: "scale" }, kinds, now.kind) as TurnKind;
  const place = kind === "downtime" ? "none" : "input";
  const pace = form.choice({ name: "pace", label: t("Company.pace"), kind: "scale", place }, paces, now.pace);
  const extraDice = form.number({ name: "extraDice", label: "", place: "none" }, EXTRA_DICE, now.extraDice);
  return { kind, pace: pace as CompanyPace, extraDice };
}
