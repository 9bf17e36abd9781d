import { plural, t } from "../../../foundry/i18n.ts";
import { regrowSavvy, WEEK } from "../../../rules/assets/savvy.ts";
import { actorByUuid, allActors, nameOf } from "../../../table/actors.ts";
import { gmJob, onTakingOver } from "../../../table/gm-jobs.ts";
import { attempt, notify } from "../../../table/input.ts";
import { ENDLESS, lineField, optionalNumberField, rowsField, wholeField } from "../../../table/models/fields.ts";
import type { DataSchema, Line, OptionalNumber, Rows, Whole } from "../../../table/models/fields.ts";
import { SettingModel } from "../../../table/setting-model.ts";
import { ModelSetting } from "../../../table/settings.ts";
import { isLocation } from "../models/location.ts";
import { isRunner, runnerOf } from "../models/runner.ts";
import { fadingIn, reportFading } from "../trackers/fading.ts";
import { reportGains } from "./gains.ts";

interface Schema extends DataSchema {
  /** The latest world time that has been counted, so that going back and forth earns nothing. */
  reached: OptionalNumber;
  /** How often time has been counted. It names the cards, so that none is posted twice. */
  count: Whole;
  /** The part-week of each runner who is short of savvy, and of each location whose heat is fading. */
  carried: Rows<{ uuid: Line; seconds: Whole }>;
  /** What the last count gave, until it is on the runners, so that a GM who drops loses none of it. */
  owed: Rows<{ uuid: Line; gained: Whole; top: Whole }>;
  /** The same, for the heat that it took from locations. */
  faded: Rows<{ uuid: Line; lost: Whole }>;
  /** The id of the last order for a week to pass. */
  lastWeek: Line;
}

class SavvyClockModel extends SettingModel<Schema> {
  static override key = "savvyClock";

  static override defineSchema(): Schema {
    return {
      reached: optionalNumberField(),
      count: wholeField(ENDLESS),
      carried: rowsField({ uuid: lineField(), seconds: wholeField(ENDLESS) }),
      owed: rowsField({ uuid: lineField(), gained: wholeField(ENDLESS), top: wholeField(ENDLESS) }),
      faded: rowsField({ uuid: lineField(), lost: wholeField(ENDLESS) }),
      lastWeek: lineField(),
    };
  }
}

export const savvyClock = new ModelSetting(SavvyClockModel);

/** Each unlinked token has savvy of its own. */
const allRunners = (): Actor.Implementation[] => allActors().filter(isRunner);

/** Counts the time, and stores what it gives. */
async function count(elapsed: number, reached: number, lastWeek = savvyClock.value.lastWeek): Promise<void> {
  const before = new Map(savvyClock.value.carried.map(({ uuid, seconds }) => [uuid, seconds]));
  const secondsOf = (uuid: string): number => Math.round(elapsed) + (before.get(uuid) ?? 0);
  const runners = allRunners().map((actor) => {
    const { essence, _source: stored } = runnerOf(actor);
    const regrown = regrowSavvy({ savvy: stored.savvy, essence, seconds: secondsOf(actor.uuid) });
    // A token's top keeps a point from coming to it twice, through its base actor.
    return { uuid: actor.uuid, top: actor.isToken ? stored.savvy + regrown.gained : essence, ...regrown };
  });
  const places = fadingIn(secondsOf);
  const carried = [...runners, ...places].flatMap(({ uuid, carried: seconds }) => (seconds ? { uuid, seconds } : []));
  const owed = runners.flatMap(({ uuid, top, gained }) => (gained ? { uuid, gained, top } : []));
  const faded = places.flatMap(({ uuid, lost }) => (lost ? { uuid, lost } : []));
  await savvyClock.set({ reached, count: savvyClock.value.count + 1, carried, owed, faded, lastWeek });
}

const isOwing = (): boolean => savvyClock.value.owed.length + savvyClock.value.faded.length > 0;

async function payOwed(): Promise<void> {
  const clock = savvyClock.value;
  if (!isOwing()) return;
  const changes = clock.owed.flatMap(({ uuid, gained, top }) => {
    const actor = actorByUuid(uuid);
    const edits = [{ path: "savvy", add: gained, range: { max: top } } as const];
    return actor ? { actor, text: plural("Savvy.regains", gained, { name: nameOf(actor) }), edits } : [];
  });
  await reportGains({ title: t("Savvy.regrown") }, changes, `savvy${String(clock.count).padStart(10, "0")}`);
  await reportFading(clock.faded, `heat${String(clock.count).padStart(12, "0")}`);
  await savvyClock.set({ ...clock, owed: [], faded: [] });
}

/** `from` is where to start if no time has ever been counted. */
export const followClock = gmJob("followSavvyClock", async (from: number) => {
  await payOwed();
  const [now, reached] = [game.time.worldTime, savvyClock.value.reached ?? from];
  if (now > reached) await count(now - reached, now);
  else if (savvyClock.value.reached === null) await savvyClock.set({ ...savvyClock.value, reached });
  await payOwed();
});

async function week({ id, from }: { id: string; from: number }): Promise<void> {
  if (game.time.worldTime !== from) return;
  if (savvyClock.value.lastWeek !== id) {
    await payOwed();
    const reached = savvyClock.value.reached ?? from;
    // The GM's own word counts even where the clock has been before.
    await count(WEEK + Math.max(0, from - reached), Math.max(reached, from + WEEK), id);
    if (!isOwing()) notify("info", t("Savvy.nothingRegrew"));
  }
  await payOwed();
  await game.time.advance(WEEK);
}

export const passWeek = gmJob("passWeek", week, { durable: true });

/** A7: moves the world's clock on by a week. A second click, made before it has moved, does nothing. */
export const weekPasses = (): Promise<void> => passWeek({ id: foundry.utils.randomID(), from: game.time.worldTime });

export function watchClock(): void {
  /** The time before it first moved in this page's sight. */
  let first: number | undefined;
  const follow = async (): Promise<void> => {
    const { reached } = savvyClock.value;
    // Once begun, the count goes on with no runners, so that a new one gains nothing from the past.
    const isBehind = reached === null ? first !== undefined : game.time.worldTime > reached;
    if (isBehind || isOwing()) await followClock(first ?? game.time.worldTime);
  };
  Hooks.on("updateWorldTime", (to, change) => {
    if (game.actors.some((actor) => isRunner(actor) || isLocation(actor))) first ??= to - change;
    if (game.user.isActiveGM) void attempt(follow);
  });
  onTakingOver(follow);
}
