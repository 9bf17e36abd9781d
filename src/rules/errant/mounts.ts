// What animals and vehicles can carry, and how fast.
import { ANY_COUNT, oneOf, whole } from "../arguments.ts";
import { clamp, sum } from "../numbers.ts";

export const MOUNT_KINDS = ["animal", "vehicle", "boat"] as const;
export type MountKind = (typeof MOUNT_KINDS)[number];

export const GROUNDS = ["open", "forest", "rough", "wild", "road"] as const;
export type Ground = (typeof GROUNDS)[number];

export const TACKS = ["none", "pack", "riding", "military", "exotic"] as const;
export type Tack = (typeof TACKS)[number];

export const TACK_PRICE: Readonly<Record<Tack, number>> = {
  none: 0,
  pack: 50,
  riding: 250,
  military: 500,
  exotic: 1000,
};

/** A mount takes this many points for each one that a person would. */
export const MOUNT_EXHAUSTION = 10;
const RIDER_SLOTS = 20;
const TEAMSTER_SLOTS = 20;

export const bearsRiders = (tack: Tack): boolean => !["none", "pack"].includes(oneOf("tack", tack, TACKS));

/** The slots that someone takes up, given those that they have filled. */
export const riderSlots = (filled: number): number => RIDER_SLOTS + filled;

/** An animal that is not hitched. A teamster's packing helps only one that nobody rides. */
export function animalSlots(animal: { slots: number; tack: Tack; ridden?: boolean; teamster?: boolean }): number {
  const { slots, tack, ridden, teamster } = animal;
  if (!whole("slots", slots, ANY_COUNT) || oneOf("tack", tack, TACKS) === "none") return 0;
  return slots + (teamster && !ridden ? TEAMSTER_SLOTS : 0);
}

export interface Puller {
  readonly slots: number;
  readonly speed: number;
  /** A draft horse loses no SPD in harness. */
  readonly draught?: boolean;
}

export const vehicleSlots = ({ team, slotFactor }: { team: readonly Puller[]; slotFactor: number }): number =>
  whole("slotFactor", slotFactor, ANY_COUNT) * sum(team.map(({ slots }) => whole("slots", slots, ANY_COUNT)));

/** That of the animal which is fastest in harness. `drag` is the SPD that the vehicle takes away. */
export const vehicleSpeed = ({ team, drag }: { team: readonly Puller[]; drag: number }): number =>
  Math.max(0, ...team.map(({ speed, draught }) => whole("speed", speed, ANY_COUNT) - (draught ? 0 : drag)));

/** A vehicle's chance in six of breaking in a Travel Turn off the road. `dv` is that of navigation. */
export const breakageOf = ({ dv, teamster }: { dv: number; teamster?: boolean }): number =>
  clamp(whole("dv", dv) - (teamster ? 1 : 0), { min: 0, max: 6 });
