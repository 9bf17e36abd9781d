import { plural, t } from "../../../foundry/i18n.ts";
import { regrowSavvy, WEEK } from "../../../rules/assets/savvy.ts";
import { allActors, nameOf } from "../../../table/actors.ts";
import { gmJob } from "../../../table/gm-jobs.ts";
import { attempt, notify } from "../../../table/input.ts";
import { ENDLESS, lineField, optionalNumberField, rowsField, wholeField } from "../../../table/models/fields.ts";
import type { DataSchema, Line, OptionalNumber, Rows, Whole } from "../../../table/models/fields.ts";
import { SettingModel } from "../../../table/setting-model.ts";
import { ModelSetting } from "../../../table/settings.ts";
import { isRunner, runnerOf } from "../models/runner.ts";
import { reportGains } from "./gains.ts";

interface Schema extends DataSchema {
  /** The latest world time that has been counted, so that going back and forth earns nothing. */
  reached: OptionalNumber;
  /** How often time has been counted. It names the cards, so that a GM's two tabs post one. */
  count: Whole;
  /** The part-week of each runner who is short of savvy. */
  carried: Rows<{ uuid: Line; seconds: Whole }>;
}

class SavvyClockModel extends SettingModel<Schema> {
  static override key = "savvyClock";

  static override defineSchema(): Schema {
    return {
      reached: optionalNumberField(),
      count: wholeField(ENDLESS),
      carried: rowsField({ uuid: lineField(), seconds: wholeField(ENDLESS) }),
    };
  }
}

export const savvyClock = new ModelSetting(SavvyClockModel);

/** Each unlinked token has savvy of its own. */
const allRunners = (): Actor.Implementation[] => allActors().filter(isRunner);

async function regrow(elapsed: number, reached: number): Promise<boolean> {
  const before = new Map(savvyClock.value.carried.map(({ uuid, seconds }) => [uuid, seconds]));
  const runners = allRunners().map((actor) => {
    const { essence, _source: stored } = runnerOf(actor);
    const seconds = Math.round(elapsed) + (before.get(actor.uuid) ?? 0);
    return { actor, savvy: stored.savvy, ...regrowSavvy({ savvy: stored.savvy, essence, seconds }) };
  });
  const carried = runners.flatMap(({ actor, carried: seconds }) => (seconds ? { uuid: actor.uuid, seconds } : []));
  const count = savvyClock.value.count + 1;
  await savvyClock.set({ reached, count, carried });

  const changes = runners
    .filter(({ gained }) => gained)
    .map(({ actor, savvy, gained }) => ({
      actor,
      text: plural("Savvy.regains", gained, { name: nameOf(actor) }),
      // The top keeps a point from coming twice: from the GM's other tab, or to a token through its base actor.
      edits: [{ path: "savvy", add: gained, range: { max: savvy + gained } } as const],
    }));
  await reportGains({ title: t("Savvy.regrown") }, changes, `savvy${String(count).padStart(10, "0")}`);
  return changes.length > 0;
}

export const followClock = gmJob("followSavvyClock", async ({ from, to }: { from: number; to: number }) => {
  const reached = savvyClock.value.reached ?? from;
  if (to > reached) await regrow(to - Math.max(from, reached), to);
  else if (savvyClock.value.reached === null) await savvyClock.set({ ...savvyClock.value, reached });
});

export const passWeek = gmJob("passWeek", async (from: number) => {
  if (game.time.worldTime !== from) return;
  // The GM's own word counts even where the clock has been before.
  const regrown = await regrow(WEEK, Math.max(savvyClock.value.reached ?? from, from + WEEK));
  await game.time.advance(WEEK);
  if (!regrown) notify("info", t("Savvy.nothingRegrew"));
});

/** A7: moves the world's clock on by a week. A second click, made before it has moved, does nothing. */
export const weekPasses = (): Promise<void> => passWeek(game.time.worldTime);

export function watchClock(): void {
  Hooks.on("updateWorldTime", (to, change) => {
    if (game.user.isActiveGM && game.actors.some(isRunner)) void attempt(() => followClock({ from: to - change, to }));
  });
}
