// The terms of service: the questions that settle them, and the words that tell of them.
import { plural, signed, t } from "../../../foundry/i18n.ts";
import { moraleFromPres, moraleFromRoll, PERIODS, RAISE, RETAINER_KINDS } from "../../../rules/errant/retainers.ts";
import { retainerLimit, SHARE, type Period, type RetainerKind } from "../../../rules/errant/retainers.ts";
import { span } from "../../../rules/numbers.ts";
import type { Form } from "../../../table/forms/form.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { contractsOf, serviceOf, type ContractModel } from "../models/contract.ts";
import { errantOf, type ErrantModel } from "../models/errant.ts";
import { isDead } from "../models/harm.ts";
import { pennies } from "./market.ts";

export function askRaise(form: Form, now = 0): number {
  const options = optionsFrom(span(RAISE), (raise) => (raise ? `+${25 * raise}%` : t("Retainer.usual")));
  const question = { name: "raise", label: t("Retainer.pay"), hint: t("Retainer.payHint"), kind: "scale" } as const;
  return Number(form.choice(question, options, String(now)));
}

/** A macro gives it as 0.5, 0.75 or 1. */
export function askShare(form: Form, now = SHARE.min): number {
  const options = span(SHARE).map((share) => ({
    value: String(share / SHARE.max),
    label: t(`Retainer.Share.${share}`),
  }));
  const question = { name: "share", label: t("Retainer.share"), hint: t("Retainer.shareHint"), kind: "scale" } as const;
  return SHARE.max * Number(form.choice(question, options, String(now / SHARE.max)));
}

export function askPeriod(form: Form): Period {
  const options = optionsFrom(PERIODS, (id) => t(`Retainer.Period.${id}`));
  return form.choice({ name: "period", label: t("Retainer.period"), kind: "scale" }, options, "month") as Period;
}

export const isRetainerKind = (kind: string): kind is RetainerKind => RETAINER_KINDS.some((each) => each === kind);

/** How many of a kind they employ, and how many they may. */
export const placesOf = (employer: ErrantModel, kind: RetainerKind): { count: number; limit: number } => ({
  count: contractsOf(employer.parent).filter((each) => each.kind === kind && each.isInForce).length,
  limit: retainerLimit({ kind, pres: employer.attributes.pres }),
});

/** Such as "150 pennies a month". Nothing, for an animal or a vehicle. */
export function payText({
  kind,
  share,
  wage,
  period,
}: Pick<ContractModel, "kind" | "share" | "wage" | "period">): string {
  if (kind === "henchman") return t("Retainer.takesShare", { share: t(`Retainer.Share.${share}`) });
  if (!isRetainerKind(kind)) return "";
  return wage ? t(`Retainer.Per.${period}`, { wage: pennies(wage) }) : t("Retainer.forFee");
}

/** What their Morale is made of. */
export function moraleText(contract: ContractModel): string {
  const { moraleRoll: roll, generosity: raise, parent, servant } = contract;
  const pres = errantOf(parent.actor)?.attributes.pres ?? 0;
  const bonus = serviceOf(servant)?.moraleBonus;
  return [
    t("Retainer.Morale.pres", { morale: moraleFromPres(pres), pres }),
    t(raise ? "Retainer.Morale.paid" : "Retainer.Morale.roll", {
      by: signed(moraleFromRoll({ roll, raise })),
      roll,
      raise,
    }),
    ...(bonus ? [t("Retainer.Morale.bonus", { by: signed(bonus) })] : []),
  ].join(", ");
}

/** What the table should do something about. */
export function concernsOf(contract: ContractModel): string[] {
  const { state, kind, name, owed, periodsOwed, period, parent, servant } = contract;
  if (state !== "serving") return [t(`Retainer.State.${state}`, { name })];
  const employer = errantOf(parent.actor);
  if (!employer || !isRetainerKind(kind)) return [];
  const names = { name, employer: employer.parent.name };
  return [
    owed > 0 && plural(`Retainer.Owed.${period}`, periodsOwed, { name, owed: pennies(owed) }),
    isDead(employer) && t("Retainer.employerDead", names),
    kind === "henchman" && (errantOf(servant)?.renown ?? 0) > employer.renown && t("Retainer.outgrown", names),
  ].filter((line) => line !== false);
}
