// A location's guards, who may be opposition or runners, and the pools that each rolls.
import { actorByUuid } from "../../../table/actors.ts";
import type { Options } from "../../../table/forms/form.ts";
import { sameName } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { houseAttributes } from "./house-lists.ts";
import { locationOf } from "./location.ts";
import { isOpposition, OppositionModel } from "./opposition.ts";
import { isRunner, runnerOf } from "./runner.ts";
import { AssetsSkillModel } from "./skill.ts";

export interface Guard {
  readonly key: string;
  readonly uuid: string;
  readonly name: string;
  /** Null once it is deleted. From `guardsOf`, also while it is only in a compendium. */
  readonly actor: Actor.Implementation | null;
}

export interface GuardPool {
  readonly id: string;
  readonly name: string;
  readonly dice: number;
  /** The roll options that roll it. */
  readonly options: Options;
}

export const rollsPools = (actor: Actor.Implementation): boolean => isRunner(actor) || isOpposition(actor);

export const canGuard = (actor: Actor.Implementation): boolean => rollsPools(actor) && !actor.hasPlayerOwner;

/** A link to a compendium means the world's copy, if there is one. */
export const guardsOf = (location: Actor.Implementation): Guard[] =>
  Object.entries(locationOf(location).guards).map(([key, { uuid, name }]) => {
    const copy = game.actors.get(key) ?? game.actors.find(({ _stats }) => _stats.compendiumSource === uuid);
    const actor = copy ?? (uuid.startsWith("Compendium.") ? null : actorByUuid(uuid));
    return { key, uuid, name: actor?.name ?? name, actor };
  });

/** With those that are only in a compendium read from it. */
export const loadGuards = (location: Actor.Implementation): Promise<Guard[]> =>
  Promise.all(
    guardsOf(location).map(async (guard) => {
      const found: unknown = guard.actor ?? (guard.uuid.startsWith("Compendium.") && (await fromUuid(guard.uuid)));
      return { ...guard, actor: found instanceof Actor ? (found as Actor.Implementation) : null };
    }),
  );

/** A runner's are each skill with its usual attribute, and then each attribute alone. */
export function poolsOf(actor: Actor.Implementation | null): GuardPool[] {
  if (actor?.system instanceof OppositionModel)
    return Object.entries(actor.system.pools).map(([id, { name, dice }]) => ({
      id,
      name,
      dice,
      options: { pool: id },
    }));
  if (!actor || !isRunner(actor)) return [];
  const attributes = houseAttributes().map(({ id, label }) => ({
    id,
    name: label,
    dice: runnerOf(actor).score(id),
    options: { attribute: id },
  }));
  const skills = itemsOf(actor, AssetsSkillModel).map(({ parent: { id, name }, rating, attribute }) => {
    const usual = attributes.find((each) => each.id === attribute) ?? attributes[0];
    return { id: id ?? "", name, dice: rating + (usual?.dice ?? 0), options: { ...usual?.options, skill: id } };
  });
  return [...skills, ...attributes];
}

/** By its id or its name. */
export const findPool = (actor: Actor.Implementation | null, wanted: string): GuardPool | undefined =>
  poolsOf(actor).find(({ id, name }) => id === wanted || sameName(name, wanted));

/** Who stands at a contest: the guard that it names, else the first who has its pool, else the first. */
export function postedAt(
  { guard: key, pool: wanted }: { readonly guard: string; readonly pool: string },
  guards: readonly Guard[],
): { actor: Actor.Implementation; pool: GuardPool } | null {
  const able = guards.filter((each) => (!key || each.key === key) && poolsOf(each.actor).length > 0);
  const actor = (able.find((each) => findPool(each.actor, wanted)) ?? able[0])?.actor;
  const pool = actor && (findPool(actor, wanted) ?? poolsOf(actor)[0]);
  return actor && pool ? { actor, pool } : null;
}
