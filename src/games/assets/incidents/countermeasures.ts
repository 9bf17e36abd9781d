// Adding a countermeasure is one change to the location, recorded under its report's id.
import { t } from "../../../foundry/i18n.ts";
import { defenceAgainst } from "../../../rules/assets/incident/countermeasures.ts";
import type { Countermeasure } from "../../../rules/assets/incident/types.ts";
import { GUARDS } from "../../../rules/assets/measures.ts";
import { THRESHOLD } from "../../../rules/assets/pool.ts";
import { button, type Note } from "../../../table/cards/view.ts";
import { applyChange } from "../../../table/changes/changes.ts";
import type { Edit, NewItem } from "../../../table/changes/edits.ts";
import { liveChange, remembers } from "../../../table/changes/record.ts";
import { askToUndoToo, restingOnCards, undoCards, undoChange } from "../../../table/changes/undo.ts";
import { Refusal, sameName } from "../../../table/input.ts";
import { houseAttributes } from "../models/house-lists.ts";
import { isLocation, locationOf } from "../models/location.ts";
import type { Proposed } from "../models/security.ts";

const KEPT_REPORTS = 3;

const knownAttribute = (id: string): string => (houseAttributes().some((each) => each.id === id) ? id : "");

const itemName = ({ kind, name }: Countermeasure): string =>
  kind === "description" ? t("Incident.wanted", { name }) : name;

export function formatCountermeasure({ kind, what, name }: Countermeasure): string {
  return t(`Incident.Countermeasure.${kind}`, { name, threshold: defenceAgainst(what).threshold });
}

export const hasAlready = (location: Actor.Implementation | null, each: Countermeasure): boolean =>
  ["obstacle", "description"].includes(each.kind) &&
  Boolean(location?.items.some(({ name }) => sameName(name, itemName(each))));

function obstacleData(location: Actor.Implementation, what: string): NewItem {
  const { name, description, threshold, ways, onFailure } = defenceAgainst(what);
  const approaches = ways.map(([text, attribute]) => ({ text, attribute: knownAttribute(attribute) }));
  const sort = Math.max(0, ...location.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
  const system = { description: `<p>${description}</p>`, threshold, approaches, onFailure };
  return { name, type: "assetsObstacle", sort, system };
}

function descriptionData(each: Countermeasure): NewItem {
  // With no such attribute in the house's list, it is a reminder for the GM.
  const attribute = knownAttribute("charm");
  const tier = { at: 1, text: t("Incident.wantedText"), dice: attribute ? -1 : 0, attribute };
  return { name: itemName(each), type: "assetsTracker", system: { value: 1, cap: 1, hidden: true, tiers: [tier] } };
}

function editFor(location: Actor.Implementation, each: Countermeasure): Edit {
  const { kind, what, name } = each;
  if (hasAlready(location, each))
    throw new Refusal(t("Incident.hasIt", { name: itemName(each), place: location.name }));
  if (kind === "obstacle") return { create: obstacleData(location, what) };
  if (kind === "description") return { create: descriptionData(each) };
  if (kind === "guard") return { path: "extraGuards", add: 1, range: GUARDS, orRefuse: t("Incident.noRoom") };
  const refusals = { orRefuse: t("Incident.atTop", { name }), ifGone: t("Incident.obstacleGone", { name }) };
  return { item: what, path: "threshold", add: 1, range: THRESHOLD, ...refusals };
}

export const proposedBy = (location: Actor.Implementation, report: string): Proposed[] =>
  locationOf(location).countermeasures.filter((each) => each.report === report);

/** More than one if the location has been copied since. */
export const locationsFor = (report: string): Actor.Implementation[] =>
  game.actors.filter((actor) => isLocation(actor) && proposedBy(actor, report).length > 0);

/** In place of any that this report proposed before. */
export async function storeProposals(
  location: Actor.Implementation,
  report: string,
  proposals: readonly Countermeasure[],
): Promise<void> {
  const others = locationOf(location).countermeasures.filter((each) => each.report !== report);
  if (!proposals.length && !proposedBy(location, report).length) return;
  const all = [...others, ...proposals.map((each) => ({ ...each, report, time: Date.now() }))];
  const kept = [...new Set(all.map((each) => each.report))].slice(-KEPT_REPORTS);
  await location.update({ system: { countermeasures: all.filter((each) => kept.includes(each.report)) } });
}

/** A line for each, with Add or Undo. Once the record has forgotten that far back, it cannot tell which were added. */
export function countermeasureNotes(location: Actor.Implementation, report: string): Note[] {
  return proposedBy(location, report).map((each, index) => {
    const name = { card: report, key: String(index) };
    const text = formatCountermeasure(each);
    if (liveChange(location, name)) {
      const undo = button(`undoCountermeasure-${index}`, t("Card.undo"), () => undoChange(location, name));
      return { text: t("Incident.added", { text }), button: undo };
    }
    const add = async (): Promise<void> => {
      if (!proposedBy(location, report).length) throw new Refusal(t("Refusal.stale"));
      await applyChange(location, name, () => ({
        text,
        edits: [editFor(location, each)],
        hidden: true,
        gmUndoes: true,
      }));
    };
    const control = remembers(location, each.time)
      ? button(`addCountermeasure-${index}`, t("Incident.add"), add)
      : undefined;
    return { text, tone: "muted", button: control };
  });
}

export const addedFrom = (report: string): string[] => restingOnCards([report], []);

/** Takes back those that were added, if the GM agrees. Resolves to whether none is left. */
export async function undoCountermeasures(report: string): Promise<boolean> {
  const list = addedFrom(report);
  if (!list.length) return true;
  if (!(await askToUndoToo(list))) return false;
  await undoCards([report], report);
  return true;
}
