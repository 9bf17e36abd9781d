// An actor's trackers, and a location's heat, in one shape.
import { plural, signed, t } from "../../../foundry/i18n.ts";
import { filledTiers, moveTracker, spilloverLoop, TRACKER, type Tracker } from "../../../rules/assets/trackers.ts";
import type { Edit, PlaceOf } from "../../../table/changes/edits.ts";
import { sameName } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { alarmStates, attributeName, houseList } from "../models/house-lists.ts";
import { isLocation, locationOf, type LocationModel } from "../models/location.ts";
import type { MeterTier } from "../models/meter.ts";
import { alarm, shownEntries, stateName, topLevel } from "../models/run.ts";
import { alarmShown } from "../models/settings.ts";
import { TrackerModel } from "../models/tracker.ts";

export const HEAT = "heat";

interface LiveTier extends MeterTier {
  /** Whether the GM's side is spared its dice. */
  readonly crewOnly?: boolean;
}

export interface Meter extends Tracker {
  readonly name: string;
  readonly hidden: boolean;
  /** With the effect of being full as the last. */
  readonly tiers: readonly LiveTier[];
}

/** House: those of a location that states none, as far as its cap lets it reach them. */
export const houseTiers = (system: TrackerModel | LocationModel): LiveTier[] =>
  (system instanceof TrackerModel || system.tiers.length || !system.houseTiers ? [] : houseList("heatTiers"))
    .filter(({ at }) => !system.cap || at <= system.cap)
    .map(({ at, label, dice }) => ({
      at,
      text: t("House.marked", { text: label }),
      dice,
      attribute: "",
      crewOnly: true,
    }))
    .sort((one, other) => one.at - other.at);

/** Its `spillover` is still a name. */
export function meterOf(system: TrackerModel | LocationModel): Meter {
  const { cap, full, spillover, hidden } = system;
  const top = cap && (full.text || full.dice) ? [{ ...full, at: cap, attribute: "" }] : [];
  const shared = { cap, spillover, hidden, tiers: [...system.tiers, ...houseTiers(system), ...top] };
  return system instanceof TrackerModel
    ? { ...shared, id: system.parent.id ?? "", name: system.parent.name, value: system.value }
    : { ...shared, id: HEAT, name: t("Models.Assets.heat"), value: system.heat };
}

export const metersOf = (actor: Actor.Implementation | null): Meter[] =>
  actor ? [...(isLocation(actor) ? [locationOf(actor)] : []), ...itemsOf(actor, TrackerModel)].map(meterOf) : [];

export const isSeen = ({ hidden }: Pick<Meter, "hidden">): boolean => !hidden || game.user.isGM;

function linked(meters: readonly Meter[]): Meter[] {
  const idOf = (name: string): string => (name && meters.find((each) => sameName(each.name, name))?.id) ?? "";
  return meters.map((meter) => ({ ...meter, spillover: idOf(meter.spillover) }));
}

/** "Noise → Panic → Noise", or "" if this tracker's excess comes to an end. */
export const loopFrom = (meters: readonly Meter[], id: string): string =>
  spilloverLoop(linked(meters), id)
    .flatMap((each) => meters.find((meter) => meter.id === each) ?? [])
    .map((meter) => (isSeen(meter) ? meter.name : t("Tracker.unseen")))
    .join(" → ");

export function formatTier({ text, dice, attribute }: MeterTier): string {
  const change = dice && plural("Alarm.diceChange", Math.abs(dice), { change: signed(dice) });
  const only = attribute && attributeName(attribute);
  return [text, change && only ? t("Tracker.only", { change, only }) : change].filter(Boolean).join(" · ");
}

export const effectsOf = ({ tiers, value }: Meter): string[] =>
  filledTiers(tiers, value).map(formatTier).filter(Boolean);

/** Each tracker is asked for the whole amount, so that undoing an earlier move lets more of it in. */
function editsFor(meters: readonly Meter[], id: string, by: number): Edit[] {
  const meter = meters.find((each) => each.id === id);
  if (!meter) return [];
  const { value, cap, spillover } = meter;
  const place: PlaceOf<number> = id === HEAT ? { path: "heat" } : { item: id, path: "value" };
  const add: Edit = { ...place, add: by, range: { max: cap || TRACKER.max } };
  if (!cap || !spillover || by < 0) return [add];
  // How much spills rests on how full it was.
  const excess = value + by - Math.max(value, cap);
  if (excess <= 0) return [{ ...place, expect: { max: cap - by } }, add];
  return [
    { ...place, expect: value },
    add,
    ...editsFor(
      meters.filter((each) => each !== meter),
      spillover,
      excess,
    ),
  ];
}

/** A14: a move with its spillover, as one change to the actor. `hidden` if it touches a tracker that players do not see. */
export function planMove(
  actor: Actor.Implementation,
  id: string,
  by: number,
): { text: string; edits: Edit[]; hidden: boolean } {
  const meters = linked(metersOf(actor));
  const moves = moveTracker(meters, id, by).map((move) => ({
    ...move,
    meter: meters.find((meter) => meter.id === move.id) as Meter,
  }));
  const format = ({ meter, from, to }: (typeof moves)[number]): string =>
    t(meter.id === id ? "Tracker.moved" : "Tracker.spilled", { name: meter.name, from, to });
  return {
    text: moves.map(format).join(" "),
    edits: moves.length ? editsFor(meters, id, by) : [],
    hidden: moves.some(({ meter }) => meter.hidden),
  };
}

/** A14: the alarm state is a tracker, with a tier for each state. */
export function alarmMeter(): Meter {
  const { level } = alarm(shownEntries());
  return {
    id: "alarm",
    name: t("Alarm.term", { state: stateName(level) }),
    value: level,
    cap: topLevel(),
    spillover: "",
    hidden: alarmShown.value === "none",
    tiers: alarmStates().map(({ text, dice }, at) => ({ at, text, dice, attribute: "" })),
  };
}
