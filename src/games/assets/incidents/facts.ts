// Reads a run's ledger as security saw it. Players may come to read it, so a private roll gives no name and no action.
import { actionKindOf } from "../../../rules/action-kinds.ts";
import { tradeOf, type Happening, type Incident, type MetObstacle } from "../../../rules/assets/incident/types.ts";
import type { Slip } from "../../../rules/assets/incident/types.ts";
import { THRESHOLD } from "../../../rules/assets/pool.ts";
import { sum } from "../../../rules/numbers.ts";
import { actorByUuid, nameOf } from "../../../table/actors.ts";
import { cardOrKept } from "../../../table/cards/card.ts";
import { RollCard } from "../../../table/rolls/roll-card.ts";
import { hasRung } from "../alarm/countdowns.ts";
import { deedOf } from "../alarm/waiting.ts";
import { locationOf } from "../models/location.ts";
import { obstaclesOf } from "../models/obstacle.ts";
import { alarm, stateName, topLevel, type Entry, type Run } from "../models/run.ts";
import { isBehindCrew, obstacleOf, puttingsIn } from "../obstacles/progress.ts";

/** An extended test's mistakes are put down to whoever made the most. */
function slipOf(entry: Entry, { tests }: Run): Slip {
  const { dice, secret } = entry;
  const kind = entry.kind === "fumble" ? "fumble" : "slip";
  if (secret || ["hand", "roll"].includes(entry.kind)) return { kind, who: "", trade: "other", dice, where: "" };
  const test = tests.find(({ id }) => id === entry.card);
  const card = cardOrKept(entry.card.split(" ")[0] ?? "");
  const roll = card instanceof RollCard ? card : null;
  const obstacle = roll && obstacleOf(roll);
  const where = test?.name ?? (obstacle?.isPublic ? obstacle.title : "");
  const [worst] = (test?.rolls ?? [])
    .filter(({ closedBy }) => closedBy === entry.id)
    .sort((one, other) => other.mistakes - one.mistakes);
  const runner = worst && actorByUuid(worst.by);
  const who = test ? (runner ? nameOf(runner) : "") : (roll?.name ?? entry.name);
  const deed = (roll ? deedOf(roll) : entry.deed) || (actionKindOf(where) ?? "");
  return { kind, who, trade: tradeOf(deed), dice, where };
}

const isByHand = (entry?: Entry): boolean => entry?.kind === "hand" && entry.dice !== 0;

/** Each click of − or + is an entry. Those in a row are one event, or none if they cancel out. */
function diceAt(live: readonly Entry[], index: number): number {
  if (!isByHand(live[index])) return live[index]?.dice ?? 0;
  if (isByHand(live[index + 1])) return 0;
  const upTo = live.slice(0, index + 1);
  return sum(upTo.slice(upTo.findLastIndex((each) => !isByHand(each)) + 1).map(({ dice }) => dice));
}

function happeningsIn(run: Run): Happening[] {
  const live = run.entries.filter(({ undone }) => !undone);
  // Time is up after the last roll that ran it down, or else the last that the GM took off by hand.
  const zeroAfter = Map.groupBy(live.filter(hasRung), ({ id, ticks }) =>
    live.findLast((each) => [each.id, each.answers].includes(id) || ticks.split(" ").includes(each.card || "-")),
  );
  return live.flatMap((entry, index) => {
    const { kind, steps, faces, text, guards, secret } = entry;
    const dice = diceAt(live, index);
    const level = steps && alarm(live.slice(0, index + 1)).level;
    const all: (Happening | false)[] = [
      dice > 0 && kind !== "response" && slipOf({ ...entry, dice }, run),
      steps !== 0 && { kind: steps > 0 ? "raised" : "lowered", state: stateName(level), level },
      !steps && Boolean(faces?.length) && !faces?.includes(1) && { kind: "quiet" },
      text !== "" && !secret && { kind: "response", text, guards },
      kind === "stopped" && { kind },
      ...(zeroAfter.get(entry) ?? []).map((each) => !each.secret && ({ kind: "zero", text: each.atZero } as const)),
    ];
    return all.filter((each) => each !== false);
  });
}

function obstaclesIn(run: Run, location: Actor.Implementation | null, slips: readonly Happening[]): MetObstacle[] {
  return [...puttingsIn(run.number)].flatMap(([uuid, cards]) => {
    const latest = cards.at(-1);
    if (!latest || !cards.some(({ isPublic }) => isPublic)) return [];
    const now = location ? obstaclesOf(location).find(({ parent }) => parent.uuid === uuid) : undefined;
    return {
      id: now?.parent.id ?? "",
      name: latest.title,
      passed: isBehindCrew(latest),
      mistakes: sum(slips.map((each) => ("where" in each && each.where === latest.title ? each.dice : 0))),
      canHarden: now !== undefined && now.kind !== "contest" && now.threshold < THRESHOLD.max,
    };
  });
}

export function incidentOf(run: Run, location: Actor.Implementation | null): Incident {
  const happenings = happeningsIn(run);
  const runs = location ? locationOf(location).runs : [];
  const minutes = Math.floor(game.time.worldTime / 60);
  return {
    seed: `${run.number} ${location?.id ?? ""} ${run.entries[0]?.id ?? ""}`,
    place: location?.name ?? "",
    visits: runs.filter(({ number }) => number < run.number).length,
    clock: minutes,
    top: topLevel(),
    happenings,
    obstacles: obstaclesIn(run, location, happenings),
  };
}
