// Who does what on a journey.
import type { Route, Terrain } from "../../../rules/errant/travel.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { RollForm } from "../../../table/rolls/roll-form.ts";
import { supplyOf } from "../inventory/edits.ts";
import { companyMounts, livingMembers, postOf, type Company } from "../models/company.ts";
import { errantOf } from "../models/errant.ts";
import { navigationHelp, needsFeed } from "../models/following.ts";
import { gearOf } from "../models/gear.ts";
import { isDown } from "../models/harm.ts";
import { ProficiencyModel } from "../models/powers.ts";
import { areMounted } from "../retainers/riding.ts";
import { makesChecks } from "../rolls/cause.ts";
import { planCheck } from "../rolls/roller.ts";

type Member = Actor.Implementation;

const ableMembers = (company: Company): Member[] =>
  livingMembers(company).filter((member) => makesChecks(member) && !isDown(member));

/** Whoever has the role. With nobody or several, the one with the best Skill. */
export function pathfinderOf(company: Company): Member | undefined {
  const able = ableMembers(company);
  const named = able.filter((member) => postOf(member).role === "pathfinder");
  const skillOf = (member: Member): number => errantOf(member)?.attributes.skill ?? 0;
  return (named.length ? named : able).toSorted((one, other) => skillOf(other) - skillOf(one))[0];
}

export const watchersOf = (company: Company): Member[] => ableMembers(company).filter((member) => postOf(member).watch);

/** The pathfinder's Skill, and what effects, a proficiency in Survival and an explorer add to the DV. */
export function navigationCheck(company: Company, pathfinder: Member): { attribute: number; modifier: number } {
  const proficiency = itemsOf(pathfinder, ProficiencyModel).find(({ kind }) => kind === "survival")?.parent.id;
  const { attribute, dv } = planCheck(new RollForm(pathfinder, { attribute: "skill", proficiency }, null)).check;
  return { attribute, modifier: dv + navigationHelp(livingMembers(company)) };
}

/** The living members, and the animals, which also eat, tire and rest. */
export const travellersOf = (company: Company): Member[] => [
  ...livingMembers(company),
  ...companyMounts(company).flatMap(({ parent, isLost }) => (needsFeed(parent) && !isLost ? parent : [])),
];

export const groundOf = ({ terrain, forest }: Route): Terrain | "forest" =>
  terrain === "rough" && forest ? "forest" : terrain;

/** The route as it bears on the next turn. The Company is mounted if everyone rides, or if the GM says so. */
export function routeOf(company: Company): Route {
  const { route } = company.state;
  const rides = areMounted(livingMembers(company), { ground: groundOf(route), road: route.road });
  return { ...route, mounted: route.mounted || rides };
}

export const hasFood = (member: Member): boolean =>
  supplyOf(member) > 0 || gearOf(member, "rations").some(({ isUsable }) => isUsable);
