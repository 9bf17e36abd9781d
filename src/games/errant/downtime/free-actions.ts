// What an Errant may do in a Downtime Turn without using its action.
import { t } from "../../../foundry/i18n.ts";
import { inPennies } from "../../../rules/errant/money.ts";
import { XP } from "../../../rules/errant/renown.ts";
import { actorOptions, nameOf, ownedActor } from "../../../table/actors.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { systemOf } from "../../../table/models/system.ts";
import { payEdits } from "../inventory/edits.ts";
import { companyMembers, companyOf, hasDied, type Company } from "../models/company.ts";
import { ErrantModel, errantOf } from "../models/errant.ts";
import { followersOf, specialistsOf } from "../models/following.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import { errantsOf, monthsReport, stayOf, stillInTown, type Month } from "../models/month.ts";
import type { Specialty } from "../models/retainer.ts";
import { debtOf, ownedStash, tallyEdits, tallyOf } from "../models/stash.ts";
import { woundsOf, type WoundModel } from "../models/wound.ts";
import { pennies } from "../retainers/market.ts";

type Character = Actor.Implementation;

export const purseOf = (actor: Character): number => inPennies(systemOf(actor, ErrantModel).coins);

/** At most `limit`, and what they have. Blank is all of that. */
function askPennies(form: Form, payer: Character, limit: number): number {
  const most = Math.min(limit, purseOf(payer));
  if (!most) form.problems.push(new Refusal(t("Renown.penniless", { name: nameOf(payer) })));
  const question = { name: "pennies", label: t("Inventory.Coin.pennies"), placeholder: String(most) };
  return form.number(question, { min: 1, max: Math.max(1, most) }, most);
}

/** A creditor takes money at any time. */
export async function repayDebt(given: Character, options: Options = {}): Posted {
  const company = companyOf(given);
  if (!company || !debtOf(company.stash)) throw new Refusal(t("Debt.none"));
  const title = t("Debt.title");
  const price = await askOrRead({ title, game: "errant", icon: "fa-solid fa-coins" }, options, (form) => {
    form.notes.push(t("Debt.owed", { debt: debtOf(company.stash) }));
    const answer = askPennies(form, given, debtOf(company.stash));
    return { answer, submit: t("Debt.repayFor", { price: pennies(answer) }) };
  });
  if (!price) return null;
  const [actor, stash] = [ownedActor(given.uuid, nameOf(given)), ownedStash(company)];
  const text = t("Debt.repays", { price: pennies(price) });
  const owed: Edit = { path: "debt", add: -price, orRefuse: t("Debt.lessNow") };
  const changes = [
    { actor, text, edits: payEdits(systemOf(actor, ErrantModel), price) },
    { actor: stash, text: "", edits: [owed] },
  ];
  return postReport({ game: "errant", title, actor, changes });
}

const funeralTally = ({ id }: Character): string => `funeral-${id}`;

/** The XP that can still be bought from one of the dead. */
const legacyOf = ({ stash }: Company, dead: Character): number =>
  Math.max(0, (errantOf(dead)?.xp ?? 0) - tallyOf(stash, funeralTally(dead)));

export const unmourned = (company: Company): Character[] =>
  companyMembers(company).filter((member) => hasDied(member) && legacyOf(company, member));

export async function holdFuneral(mourner: Character, options: Options = {}): Posted {
  const { company } = stayOf(mourner).month;
  const fallen = unmourned(company);
  const [first] = fallen;
  if (!first) throw new Refusal(t("Funeral.nobody"));
  const rites = await askOrRead(
    { title: t("Funeral.title"), game: "errant", icon: "fa-solid fa-skull" },
    options,
    (form) => {
      const uuid = form.choice({ name: "dead", label: t("Funeral.dead") }, actorOptions(fallen), first.uuid);
      const dead = fallen.find((each) => each.uuid === uuid) ?? first;
      form.notes.push(t("Funeral.legacy", { name: nameOf(dead), xp: legacyOf(company, dead) }));
      const price = askPennies(form, mourner, legacyOf(company, dead));
      return { answer: { dead, price }, submit: t("Funeral.spend", { price: pennies(price) }) };
    },
  );
  if (!rites) return null;
  const stay = stayOf(mourner);
  const { actor, errant, month } = stay;
  const { dead, price } = rites;
  const name = nameOf(dead);
  const bought = { add: price, max: errantOf(dead)?.xp ?? 0, orRefuse: t("Funeral.spent", { name }) };
  const edits: Edit[] = [stillInTown(stay), ...payEdits(errant, price), { path: "xp", add: price, range: XP }];
  const changes = [
    { actor, text: t("Funeral.mourns", { name, price: pennies(price), xp: price }), edits },
    { actor: ownedStash(month.company), text: "", edits: tallyEdits(funeralTally(dead), bought) },
  ];
  return postReport(monthsReport(month, { title: t("Funeral.title"), actor, changes }));
}

/** A specialist works for the whole Company. */
const employed = ({ company }: Month, specialty: Specialty): Character[] =>
  errantsOf(company).flatMap(({ parent }) => specialistsOf(parent, specialty));

/** The Errant, and those who follow them. */
const householdOf = (actor: Character): Character[] =>
  [actor, ...followersOf(actor)].filter((each) => each.isOwner && !hasDied(each));

const careTally = (month: Month, { id }: Character): string => `care-${id}-${month.id}`;

export const freePhysician = (month: Month): Character | undefined =>
  employed(month, "physician").find((physician) => !tallyOf(month.company.stash, careTally(month, physician)));

export const woundsAround = (actor: Character): WoundModel[] => householdOf(actor).flatMap(woundsOf);

export async function seePhysician(given: Character, options: Options = {}): Posted {
  const physicianFor = (month: Month): Character => {
    const physician = freePhysician(month);
    if (!physician) throw new Refusal(t("Care.noPhysician"));
    return physician;
  };
  const title = nameOf(physicianFor(stayOf(given).month));
  const listed = woundsAround(given).map(({ parent }) => ({
    value: parent.id ?? "",
    label: parent.name,
    aside: parent.actor ? nameOf(parent.actor) : "",
  }));
  if (!listed.length) throw new Refusal(t("Care.unhurt", { name: nameOf(given) }));
  const id = await askOrRead({ title, game: "errant", icon: "fa-solid fa-kit-medical" }, options, (form) => ({
    answer: form.choice({ name: "wound", label: t("Care.wound") }, listed, listed[0]?.value),
    submit: t("Care.treat"),
  }));
  if (!id) return null;
  const { month } = stayOf(given);
  const physician = physicianFor(month);
  const wound = woundsAround(given).find(({ parent }) => parent.id === id)?.parent;
  if (!wound?.actor) throw new Refusal(t("Sheet.itemGone"));
  const text = t("Care.treats", { physician: nameOf(physician), patient: nameOf(wound.actor), wound: wound.name });
  const busy = tallyEdits(careTally(month, physician), { add: 1, max: 1, orRefuse: t("Care.noPhysician") });
  const changes = [
    { actor: wound.actor, text, edits: [{ remove: id, ifGone: t("Sheet.itemGone") }] },
    { actor: ownedStash(month.company), text: "", edits: busy },
  ];
  return postReport(monthsReport(month, { title: t("Downtime.Specialty.physician"), actor: wound.actor, changes }));
}

export const hasArmourer = (month: Month): boolean => employed(month, "armourer").length > 0;

const wornArms = (bearer: Character): ErrantGearModel[] =>
  gearOf(bearer).filter((gear) => gear.hasQuality && gear.isUsable && gear.quality < gear.fullQuality);

export const hasWornArms = (actor: Character): boolean => householdOf(actor).some((each) => wornArms(each).length);

export async function seeArmourer(given: Character): Posted {
  const { actor, month } = stayOf(given);
  if (!hasArmourer(month)) throw new Refusal(t("Care.noArmourer"));
  if (!hasWornArms(actor)) throw new Refusal(t("Care.nothingWorn", { name: nameOf(actor) }));
  const changes = householdOf(actor).flatMap((bearer) => {
    const arms = wornArms(bearer);
    const edits = arms.flatMap(({ id: item, quality, fullQuality }): Edit[] => [
      { item, path: "quality", expect: quality },
      { item, path: "quality", set: fullQuality },
    ]);
    const list = game.i18n.getListFormatter().format(arms.map(({ parent }) => parent.name));
    return edits.length ? { actor: bearer, text: t("Care.mends", { name: nameOf(bearer), list }), edits } : [];
  });
  return postReport(monthsReport(month, { title: t("Downtime.Specialty.armourer"), actor, changes }));
}
