// What the rest of the game asks about retainers, animals and vehicles.
import { XP } from "../../../rules/errant/renown.ts";
import { EXPLORER_DV, PERIOD_SECONDS, retainerMorale, SHARE, xpFromShare } from "../../../rules/errant/retainers.ts";
import { sum } from "../../../rules/numbers.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { ContractModel, contractsOf, serviceOf } from "./contract.ts";
import { errantOf } from "./errant.ts";
import { mountOf } from "./mount.ts";
import { retainerOf, type Specialty } from "./retainer.ts";

type Character = Actor.Implementation;

/** The terms on which they serve. Null for anyone who has been dismissed, or whose employer is deleted. */
export function contractFor(actor: Character): ContractModel | null {
  const contract = game.actors.get(serviceOf(actor)?.employer ?? "")?.items.get(actor.id ?? "")?.system;
  return contract instanceof ContractModel ? contract : null;
}

export const employerOf = (actor: Character): Character | null => contractFor(actor)?.parent.actor ?? null;

/** The Errant with whom they go about. A specialist stays in town. */
export const leaderOf = (actor: Character): Character | null =>
  retainerOf(actor)?.kind === "specialist" ? null : employerOf(actor);

export const followersOf = (employer: Character): Character[] =>
  contractsOf(employer).flatMap(({ servant }) => (servant && leaderOf(servant) ? servant : []));

export const specialistsOf = (employer: Character, specialty: Specialty): Character[] =>
  contractsOf(employer).flatMap(({ servant, state }) => {
    const retainer = state === "serving" ? retainerOf(servant) : null;
    return retainer?.kind === "specialist" && retainer.specialty === specialty ? retainer.parent : [];
  });

export const isPerson = (actor: Character): boolean => !mountOf(actor);

export const needsFeed = (actor: Character): boolean => mountOf(actor)?.kind === "animal";

/** What someone with no employer is taken to have: a middling pres, and a middling roll. */
const UNBOUND = { pres: 10, roll: 7 };

/** It follows the employer's pres and the pay as they are now. 0 for anything but a retainer or an animal. */
export function moraleOf(actor: Character): number {
  const service = serviceOf(actor);
  if (!service || !(isPerson(actor) || needsFeed(actor))) return 0;
  const contract = contractFor(actor);
  const pres = errantOf(contract?.parent.actor)?.attributes.pres ?? 0;
  const terms = contract ? { pres, roll: contract.moraleRoll, raise: contract.generosity } : UNBOUND;
  return retainerMorale({ ...terms, bonus: service.moraleBonus });
}

/** In shares of treasure. */
export function shareOf(actor: Character): number {
  const contract = contractFor(actor);
  return contract?.kind === "henchman" ? contract.share / SHARE.max : Number(actor.type === "errant");
}

/** The XP that a henchman gains with a share of treasure. */
export function shareXpEdits(actor: Character, pennies: number): Edit[] {
  const xp = retainerOf(actor)?.kind === "henchman" ? xpFromShare(pennies) : 0;
  return xp ? [{ path: "xp", add: xp, range: XP }] : [];
}

/** In pennies. */
export const wagesOwed = (employer: Character): number => sum(contractsOf(employer).map(({ owed }) => owed));

/** Marks one contract's wages as paid. */
export function paidEdits({ id: item, paidUntil, periodsOwed, period, raise }: ContractModel): Edit[] {
  if (!periodsOwed) return [];
  return [
    { item, path: "raise", expect: raise },
    { item, path: "paidUntil", expect: paidUntil },
    { item, path: "paidUntil", set: paidUntil + periodsOwed * PERIOD_SECONDS[period] },
  ];
}

/** Marks all of `wagesOwed` as paid. The caller takes the money. */
export const wageEdits = (employer: Character): Edit[] => contractsOf(employer).flatMap(paidEdits);

/** What these members add to the DV of a navigation Check. */
export const navigationHelp = (members: readonly Character[]): number =>
  members.map(retainerOf).some((each) => each?.role === "explorer" && each.knowsCountry) ? EXPLORER_DV : 0;
