import { t } from "../../../foundry/i18n.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Options } from "../../../table/forms/form.ts";
import { Refusal, requireGm } from "../../../table/input.ts";
import { existing } from "../company/jobs.ts";
import { lifestyleOf, payToLive } from "../company/rests.ts";
import type { Company } from "../models/company.ts";
import type { ErrantModel } from "../models/errant.ts";
import { wagesOwed } from "../models/following.ts";
import { errantsOf, inMonth, monthOf } from "../models/month.ts";
import { debtOf } from "../models/stash.ts";
import { pennies } from "../retainers/market.ts";
import { lineFor, step } from "../travel/steps.ts";
import { DOWNTIME_ICON } from "./actions.ts";
import { rollsOwed } from "./undertaking-card.ts";

/** However many turns they have stayed, and even if the Company has since set out. */
export const owingLifestyle = (company: Company): ErrantModel[] =>
  errantsOf(company).filter(({ month }) => month.owesLifestyle);

/** What would be lost by leaving now. */
function looseEnds(company: Company): string[] {
  const month = monthOf(company);
  const debt = debtOf(company.stash);
  const personal = owingLifestyle(company).flatMap(({ parent, month: { actedIn } }) => [
    ...(month && actedIn !== month.id ? [t("Lifestyle.hasNotActed", { name: nameOf(parent) })] : []),
    ...(wagesOwed(parent) ? [t("Lifestyle.owesWages", { name: nameOf(parent) })] : []),
  ]);
  return [...personal, ...(month ? rollsOwed(month) : []), ...(debt ? [t("Debt.owed", { debt })] : [])];
}

export async function payLifestyle({ id }: Company, options: Options = {}): Posted {
  requireGm();
  const payers = (): ErrantModel[] => {
    const owing = owingLifestyle(existing(id));
    if (!owing.length) throw new Refusal(t("Lifestyle.nothingOwed"));
    return owing;
  };
  const title = t("Downtime.Step.lifestyle");
  const odds = payers().map((errant) => ({ label: nameOf(errant.parent), value: pennies(lifestyleOf(errant)) }));
  const bill = await askOrRead({ title, game: "errant", icon: DOWNTIME_ICON }, options, (form) => {
    const isFree = form.flag({ name: "free", label: t("Lifestyle.free") }, false);
    if (!isFree) form.notes.push(t("Lifestyle.ends"));
    const submit = t(isFree ? "Lifestyle.leave" : "Lifestyle.submit");
    return { answer: { isFree }, odds: isFree ? [] : odds, warnings: looseEnds(existing(id)), submit };
  });
  if (!bill) return null;
  const { isFree } = bill;
  const month = monthOf(existing(id));
  const changes = payers().map((errant) => {
    const actor = errant.parent;
    const isOwed = { path: "month.owesLifestyle", expect: true, orRefuse: t("Lifestyle.nothingOwed") } as const;
    const excuse = isFree ? t("Lifestyle.paysNothing") : lifestyleOf(errant) ? "" : t("Lifestyle.nothingLeft");
    const change = { actor, ...lineFor(actor, [...step(excuse, [isOwed]), ...payToLive(actor, isFree)]) };
    return month ? inMonth(month, change) : change;
  });
  const subtitle = existing(id).name;
  return postReport({
    game: "errant",
    title,
    subtitle,
    facts: [t("Lifestyle.over")],
    changes,
    visibility: "public",
    about: month?.id ?? "",
  });
}
