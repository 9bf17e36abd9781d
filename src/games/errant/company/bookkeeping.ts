// What a result of the Event Die does to each member of the Company.
import { t } from "../../../foundry/i18n.ts";
import type { TurnEvent } from "../../../rules/errant/event-die.ts";
import type { Described } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { depleteEdits, supplyEdits, supplyOf } from "../inventory/edits.ts";
import { litLights } from "../inventory/light.ts";
import { burn, deplete, expectLit } from "../inventory/uses.ts";
import { errantOf } from "../models/errant.ts";
import { isPerson, needsFeed } from "../models/following.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import { depleteMagicEdits } from "../models/resource.ts";
import { step, tire } from "../travel/steps.ts";

type Member = Actor.Implementation;

// What is passed over is expected too. An undo that would have changed that then names this as resting on it.

export const expectSupply = (member: Member): Edit[] =>
  gearOf(member, "supply").map(({ id, quantity }) => ({ item: id, path: "quantity", expect: quantity }));

export const expectUnlit = (member: Member): Edit[] =>
  gearOf(member).flatMap((gear) => (gear.givesLight && !gear.lit ? expectLit(gear, false) : []));

const expectEaten = (member: Member): Edit[] =>
  gearOf(member, "rations").flatMap(({ id, isDepleted }): Edit | [] =>
    isDepleted ? { item: id, path: "depletion.value", expect: 0 } : [],
  );

const spendSupply = (member: Member): Described[] =>
  supplyOf(member) ? step(t("Company.Step.supply"), supplyEdits(member, 1)) : step("", expectSupply(member));

/** How many times it can be used. */
export const usesOf = ({ depletion: { value, max }, quantity }: ErrantGearModel): number =>
  max ? value + (quantity - 1) * max : Infinity;

function eat(member: Member): Described[] {
  const starving = (set: boolean): Described[] => step("", errantOf(member) ? [{ path: "starving", set }] : []);
  const rations = gearOf(member, "rations").find(({ isUsable }) => isUsable);
  if (rations) return [deplete(rations), ...starving(false)];
  const starves = supplyOf(member) ? starving(false) : [...tire(member, "Company.Step.starve"), ...starving(true)];
  return [...step("", expectEaten(member)), ...spendSupply(member), ...starves];
}

/** Each animal has the feed that it carries, or else anyone's. One with none falls back on its Supply. */
function hunger(members: readonly Member[]): (member: Member) => Described[] {
  const eaten = new Map<ErrantGearModel, number>();
  const unfed = members.filter(needsFeed).filter((animal) => {
    const sacks = [animal, ...members].flatMap((member) => gearOf(member, "feed"));
    const sack = sacks.find((each) => each.isUsable && (eaten.get(each) ?? 0) < usesOf(each));
    if (sack) eaten.set(sack, (eaten.get(sack) ?? 0) + 1);
    return !sack;
  });
  const goWithout = (animal: Member): Described[] =>
    supplyOf(animal) ? spendSupply(animal) : tire(animal, "Company.Step.starve");
  return (member) => [
    ...(needsFeed(member) ? (unfed.includes(member) ? goWithout(member) : []) : eat(member)),
    ...[...eaten].flatMap(([sack, loss]) =>
      step(
        t("Rest.kitUsed", { name: sack.parent.name, loss }),
        sack.parent.actor === member ? depleteEdits(sack, loss) : [],
      ),
    ),
  ];
}

/** The steps for any one member. Whether lights or Supply burn is settled once, for the whole Company. */
export function bookkeeping(event: TurnEvent, members: readonly Member[]): (member: Member) => Described[] {
  const isLit = members.some((member) => litLights(member).length);
  return (member) => {
    if (event === "rest") return tire(member, "Company.Step.tire");
    if (event === "rations") return hunger(members)(member);
    const fuel = isLit ? litLights(member).map(burn) : isPerson(member) ? spendSupply(member) : [];
    return event === "burn"
      ? [...step("", expectUnlit(member)), ...fuel, ...step(t("Company.Step.magic"), depleteMagicEdits(member))]
      : [];
  };
}
