// Who rides what, and whether it can bear them.
import { t } from "../../../foundry/i18n.ts";
import { QUARTERS_PER_SLOT } from "../../../rules/errant/inventory.ts";
import { animalSlots, bearsRiders, riderSlots, vehicleSlots, vehicleSpeed } from "../../../rules/errant/mounts.ts";
import type { Ground } from "../../../rules/errant/mounts.ts";
import { sum } from "../../../rules/numbers.ts";
import { loadFor } from "../inventory/load.ts";
import { fraction } from "../inventory/words.ts";
import { companyMembers, companyMounts, companyOf, hasDied } from "../models/company.ts";
import { errantOf } from "../models/errant.ts";
import { employerOf, followersOf, isPerson } from "../models/following.ts";
import { gearOf } from "../models/gear.ts";
import { mountOf, type MountModel } from "../models/mount.ts";
import { retainerOf } from "../models/retainer.ts";

type Character = Actor.Implementation;

/** Its Company, or else its owner and their followers. */
export function companionsOf(actor: Character): Character[] {
  const company = companyOf(actor);
  if (company) return [...companyMembers(company), ...companyMounts(company).map(({ parent }) => parent)];
  const owner = employerOf(actor);
  return owner ? [owner, ...followersOf(owner)] : [];
}

/** Whoever has left with another employer, or none, no longer rides or pulls. */
const isAlong = (actor: Character, mount: MountModel): boolean => companionsOf(mount.parent).includes(actor);

const allMounts = (): MountModel[] => game.actors.contents.flatMap((actor) => mountOf(actor) ?? []);

/** The animals that pull a vehicle. Any beyond its number of places walk beside it. */
export const teamOf = (vehicle: MountModel): MountModel[] =>
  allMounts()
    .filter((each) => each.kind === "animal" && each.hitchedTo === vehicle.parent.id && !each.isLost)
    .filter(({ parent }) => isAlong(parent, vehicle))
    .slice(0, vehicle.kind === "vehicle" && !vehicle.isLost ? vehicle.team : 0);

export function vehicleOf(animal: MountModel): MountModel | null {
  const vehicle = mountOf(game.actors.get(animal.hitchedTo));
  return vehicle && teamOf(vehicle).includes(animal) ? vehicle : null;
}

export const takesRiders = (mount: MountModel): boolean =>
  !mount.isLost && (mount.kind !== "animal" || (mount.rideable && bearsRiders(mount.tack) && !vehicleOf(mount)));

/** What someone rides. If two mounts both list them, it is the first. */
export const seatOf = (rider: Character): MountModel | undefined =>
  allMounts().find((mount) => mount.riders[rider.id ?? ""] && takesRiders(mount) && isAlong(rider, mount));

export const ridersOf = (mount: MountModel): Character[] =>
  Object.keys(mount.riders)
    .flatMap((id) => game.actors.get(id) ?? [])
    .filter((rider) => seatOf(rider) === mount);

const gearSlots = (actor: Character): number =>
  sum(gearOf(actor).map(({ quarters, quantity }) => quarters * quantity)) / QUARTERS_PER_SLOT;

/** The slots that someone takes up as a rider. */
export function weightOf(rider: Character): number {
  const errant = errantOf(rider);
  return riderSlots(errant ? loadFor(errant).slots : gearSlots(rider));
}

const burdenOf = (mount: MountModel): number =>
  gearSlots(mount.parent) + mount.exhaustion + sum(ridersOf(mount).map(weightOf));

export interface Carriage {
  /** In slots, or for a boat in people. */
  readonly load: number;
  readonly capacity: number;
  readonly isOverloaded: boolean;
  readonly speed: number;
}

export const hasTeamster = ({ parent }: MountModel): boolean =>
  companionsOf(parent).some((each) => retainerOf(each)?.role === "teamster" && !hasDied(each));

function unladen(mount: MountModel): Omit<Carriage, "isOverloaded"> {
  const { kind, slots, tack, speed, slotFactor, drag, passengers } = mount;
  const riders = ridersOf(mount).length;
  if (kind === "boat") return { load: riders, capacity: passengers, speed: 0 };
  if (kind === "animal") {
    const capacity = animalSlots({ slots, tack, ridden: riders > 0, teamster: hasTeamster(mount) });
    return { load: burdenOf(mount), capacity, speed };
  }
  const team = teamOf(mount);
  return {
    load: sum([mount, ...team].map(burdenOf)),
    capacity: vehicleSlots({ team, slotFactor }),
    speed: vehicleSpeed({ team, drag }),
  };
}

/** What it bears, and how fast. A vehicle and its team are one load. */
export function carriageOf(mount: MountModel): Carriage {
  const { load, capacity, speed } = unladen(vehicleOf(mount) ?? mount);
  const isOverloaded = load > capacity;
  return { load, capacity, isOverloaded, speed: isOverloaded ? 0 : speed };
}

/** The SPD of what they ride, or null on foot. */
export function ridingSpeed(rider: Character): number | null {
  const seat = seatOf(rider);
  return seat ? carriageOf(seat).speed : null;
}

/** Whether every person among them rides something that suits the way, and is not overloaded. */
export function areMounted(members: readonly Character[], way: { ground: Ground; road: boolean }): boolean {
  const suits = (seat?: MountModel): boolean =>
    seat !== undefined &&
    (seat.grounds[way.ground] || (way.road && seat.grounds.road)) &&
    !carriageOf(seat).isOverloaded;
  const people = members.filter(isPerson);
  return people.length > 0 && people.map(seatOf).every(suits);
}

/** Its load and riders in a line, or what it pulls. */
export function describeMount(mount: MountModel): string {
  if (mount.isLost) return t(`Mount.Lost.${mount.kind}`);
  const vehicle = vehicleOf(mount);
  if (vehicle) return t("Mount.pulls", { vehicle: vehicle.parent.name });
  const { load, capacity, isOverloaded } = carriageOf(mount);
  if (!load && !capacity)
    return t(mount.kind === "vehicle" && !teamOf(mount).length ? "Mount.unhitched" : "Mount.unladen");
  const riders = game.i18n.getListFormatter().format(ridersOf(mount).map(({ name }) => name));
  return [
    t(mount.kind === "boat" ? "Mount.aboard" : "Mount.laden", { load: fraction(load), capacity }),
    isOverloaded && t("Mount.overloaded"),
    riders && t("Mount.carries", { riders }),
  ]
    .filter(Boolean)
    .join(" · ");
}
