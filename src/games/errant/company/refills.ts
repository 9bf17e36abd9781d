// The buttons with which an Event Die's card refills what its bookkeeping used up.
import { t } from "../../../foundry/i18n.ts";
import { refillCost } from "../../../rules/errant/inventory.ts";
import { sum } from "../../../rules/numbers.ts";
import { nameOf } from "../../../table/actors.ts";
import { button, type CardControl } from "../../../table/cards/view.ts";
import { applyChanges, type Described, type Planned } from "../../../table/changes/changes.ts";
import { inForce, liveChange, recordOf, type Move } from "../../../table/changes/record.ts";
import { supplyEdits, supplyOf } from "../inventory/edits.ts";
import { refill, relightEdits } from "../inventory/uses.ts";
import { EVENT_KEY } from "../models/company.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import { lineFor } from "../travel/steps.ts";

type Member = Actor.Implementation;

const costOf = (gear: readonly ErrantGearModel[]): number => sum(gear.map(refillCost));

const movesOf = (card: string, member: Member): readonly Move[] =>
  liveChange(member, { card, key: EVENT_KEY })?.result?.moves ?? [];

/** A refill's key is the ids of what it filled. */
function usedUp(card: string, member: Member): ErrantGearModel[] {
  const touched = new Set(movesOf(card, member).map(({ item }) => item));
  const refilled = inForce(recordOf(member)).flatMap((change) => (change.card === card ? change.key.split(" ") : []));
  return gearOf(member).filter(({ id, isDepleted }) => isDepleted && touched.has(id) && !refilled.includes(id));
}

/** Supply is paid in one sum, since it may come from several stacks. A torch or lantern is lit again at once. */
function refilling(card: string, member: Member, gear: readonly ErrantGearModel[]): Planned {
  const stepFor = (each: ErrantGearModel): Described => {
    const { text, edits } = refill(each, member);
    const filling = edits.filter((edit) => "item" in edit && edit.item === each.id);
    return { text, edits: [...filling, ...relightEdits(each, member, movesOf(card, member))] };
  };
  return {
    actor: member,
    card,
    key: gear.map(({ id }) => id).join(" "),
    describe: () => ({
      ...lineFor(member, [{ text: "", edits: supplyEdits(member, costOf(gear)) }, ...gear.map(stepFor)]),
      restsOn: [{ card, key: EVENT_KEY }],
    }),
  };
}

function affordable(member: Member, gear: readonly ErrantGearModel[]): ErrantGearModel[] {
  const chosen: ErrantGearModel[] = [];
  for (const each of gear) if (costOf([...chosen, each]) <= supplyOf(member)) chosen.push(each);
  return chosen;
}

/** One for each thing of this user's members, and first one for all that they can pay for. */
export function refillButtons(card: string, members: readonly Member[]): CardControl[] {
  const needs = members.filter(({ isOwner }) => isOwner).map((member) => ({ member, gear: usedUp(card, member) }));
  const singles = needs.flatMap(({ member, gear }) =>
    gear.map((each) => {
      const label = t("Company.refill", { name: nameOf(member), item: each.parent.name, supply: refillCost(each) });
      return button(`refill-${member.id}-${each.id}`, label, () => applyChanges([refilling(card, member, [each])]));
    }),
  );
  const paid = needs.map(({ member, gear }) => ({ member, gear: affordable(member, gear) }));
  const all = paid.flatMap(({ gear }) => gear);
  if (all.length < 2) return singles;
  const label = t(all.length < singles.length ? "Company.refillMost" : "Company.refillAll", { supply: costOf(all) });
  const plans = paid.flatMap(({ member, gear }) => (gear.length ? refilling(card, member, gear) : []));
  return [button("refillAll", label, () => applyChanges(plans), true), ...singles];
}
