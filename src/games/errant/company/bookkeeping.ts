// What a result of the Event Die does to each member of the Company.
import { t } from "../../../foundry/i18n.ts";
import type { TurnEvent } from "../../../rules/errant/event-die.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Described } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { exhaustionEdits, supplyEdits, supplyOf } from "../inventory/edits.ts";
import { litLights } from "../inventory/light.ts";
import { burn, deplete, expectLit } from "../inventory/uses.ts";
import { errantOf } from "../models/errant.ts";
import { gearOf } from "../models/gear.ts";
import { DEATH, fatalExhaustion } from "../models/harm.ts";
import { depleteMagicEdits } from "../models/resource.ts";

type Member = Actor.Implementation;

/** A sentence and its edits, or nothing if there are no edits. */
export const step = (text: string, edits: readonly Edit[]): Described[] => (edits.length ? [{ text, edits }] : []);

/** Several steps as one line of a card, under the member's name. */
export function lineFor(member: Member, steps: readonly Described[]): Described {
  const text = steps.flatMap((each) => each.text || []).join(" ");
  return {
    text: text && t("Company.line", { name: nameOf(member), text }),
    edits: steps.flatMap(({ edits }) => edits),
  };
}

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

function tire(member: Member, text: string): Described[] {
  const errant = errantOf(member);
  if (!errant) return [];
  const fatal = fatalExhaustion(errant);
  const dies = errant._source.exhaustion + 1 >= fatal;
  const judged: Edit = { path: "exhaustion", expect: dies ? { min: fatal } : { max: fatal - 1 } };
  return [...step(text, [...exhaustionEdits(), judged]), ...step(t("Company.Step.spent"), dies ? [DEATH] : [])];
}

function eat(member: Member): Described[] {
  const rations = gearOf(member, "rations").find(({ isUsable }) => isUsable);
  if (rations) return [deplete(rations)];
  const starves = supplyOf(member) ? [] : tire(member, t("Company.Step.starve"));
  return [...step("", expectEaten(member)), ...spendSupply(member), ...starves];
}

/** The steps for any one member. Whether lights or Supply burn is settled once, for the whole Company. */
export function bookkeeping(event: TurnEvent, members: readonly Member[]): (member: Member) => Described[] {
  const isLit = members.some((member) => litLights(member).length);
  return (member) => {
    if (event === "rest") return tire(member, t("Company.Step.tire"));
    if (event === "rations") return eat(member);
    const fuel = isLit ? litLights(member).map(burn) : spendSupply(member);
    return event === "burn"
      ? [...step("", expectUnlit(member)), ...fuel, ...step(t("Company.Step.magic"), depleteMagicEdits(member))]
      : [];
  };
}
