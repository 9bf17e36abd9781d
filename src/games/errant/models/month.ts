// The Downtime Turn that is under way, and an Errant's part in it.
import { t } from "../../../foundry/i18n.ts";
import { nameOf, ownedActor } from "../../../table/actors.ts";
import type { Report } from "../../../table/cards/report-card.ts";
import type { Described } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { Refusal } from "../../../table/input.ts";
import { companyOf, hasDied, livingMembers, type Company } from "./company.ts";
import { errantOf, type ErrantModel } from "./errant.ts";

type Character = Actor.Implementation;

export interface Month {
  /** Its Event Die's card. */
  readonly id: string;
  readonly serial: number;
  readonly company: Company;
}

/** Null unless the Company's last turn was a Downtime Turn. */
export function monthOf(company: Company | null): Month | null {
  const turn = company?.state.lastTurn;
  return company && turn?.id && turn.kind === "downtime" ? { id: turn.id, serial: turn.serial, company } : null;
}

/** Retainers recover with the Company, but have no action and no lifestyle. */
export const errantsOf = (company: Company): ErrantModel[] =>
  livingMembers(company).flatMap((member) => (member.type === "errant" && errantOf(member)) || []);

export interface Stay {
  readonly actor: Character;
  readonly errant: ErrantModel;
  readonly month: Month;
}

/** Why they can take no part in this turn, or "". */
export function absence({ parent, lastDowntime, month: marks }: ErrantModel, { id, serial }: Month): string {
  const name = nameOf(parent);
  if (hasDied(parent)) return t("Rest.dead", { name });
  if (lastDowntime < serial) return t("Downtime.recoverFirst", { name });
  return marks.paidIn === id ? t("Downtime.hasLeft", { name }) : "";
}

/** Throws unless this user's Errant is in the middle of a Downtime Turn. Ask again after a dialog. */
export function stayOf(given: Character): Stay {
  const actor = ownedActor(given.uuid, nameOf(given));
  const errant = actor.type === "errant" && errantOf(actor);
  if (!errant) throw new Refusal(t("Shop.notErrant"), "actor");
  const month = monthOf(companyOf(actor));
  if (!month) throw new Refusal(t("Downtime.noTurn", { name: nameOf(actor) }));
  const refusal = absence(errant, month);
  if (refusal) throw new Refusal(refusal);
  return { actor, errant, month };
}

/** As `stayOf`, for one who has yet to use the turn's action. */
export function freeToAct(given: Character): Stay {
  const stay = stayOf(given);
  if (stay.errant.month.actedIn === stay.month.id) throw new Refusal(t("Downtime.hasActed", { name: nameOf(given) }));
  return stay;
}

/** Refuses a change that lifestyle has got ahead of. */
export const stillInTown = ({ actor, errant }: Stay): Edit => ({
  path: "month.paidIn",
  expect: errant.month.paidIn,
  orRefuse: t("Downtime.hasLeft", { name: nameOf(actor) }),
  forWording: true,
});

/** Marks what is done once in a turn. An earlier turn's mark may be undone from under it. */
export const onceEdits = (stay: Stay, mark: "actedIn" | "consumedIn", orRefuse: string): Edit[] => [
  stillInTown(stay),
  { path: `month.${mark}`, expect: stay.errant.month[mark], orRefuse, forWording: true },
  { path: `month.${mark}`, set: stay.month.id },
];

/** Uses up the turn's action. `doing` is what the other players are shown. */
export const actionEdits = (stay: Stay, doing: string, helps = ""): Edit[] => [
  ...onceEdits(stay, "actedIn", t("Downtime.hasActed", { name: nameOf(stay.actor) })),
  { path: "month.doing", set: doing },
  { path: "month.helps", set: helps },
];

/** So that the turn's Undo takes the change with it, even if the change's own card has been deleted. */
export const inMonth = <Change extends Described>({ id }: Month, change: Change): Change => ({
  ...change,
  restsOn: [{ card: id, key: "offer" }, ...(change.restsOn ?? [])],
});

/**
 * For what can be done at any time, but is worked out from the month: its prices, its Supply or its wages. Outside a
 * Downtime Turn, the change is as it was.
 */
export function inAnyMonth<Change extends Described>(actor: Character, change: Change): Change {
  const month = monthOf(companyOf(actor));
  return month ? inMonth(month, change) : change;
}

/** The whole Company follows the turn, so its cards are public. Only the GM can undo a roll. */
export function monthsReport(month: Month, report: Omit<Report, "game">): Report {
  const gmUndoes = Boolean(report.rolls?.length);
  const changes = report.changes?.map((change) => inMonth(month, { gmUndoes, ...change }));
  return { game: "errant", visibility: "public", about: month.id, ...report, changes };
}

/** A macro's author may have passed anything. */
export function errantIn(given: unknown): Character {
  const actor = given instanceof Actor ? (given as Character) : null;
  if (actor?.type !== "errant") throw new Refusal(t("Shop.notErrant"), "actor");
  return actor;
}
