// Works out what a change does in its turn. Numbers stop at their ends, so an undo cannot simply subtract: it plays the
// record again without that change.
import { t } from "../../foundry/i18n.ts";
import { keyOfPlace, makeEdit, moved, Values, type Place, type Read, type StoredEdit } from "./edits.ts";
import { inForce, isNamed, wasMade, type Change, type Move, type Result } from "./record.ts";

interface Replay {
  readonly values: Values;
  /** The changes that no longer hold. */
  readonly broken: ReadonlySet<Change>;
  /** The items of which more has been taken away by hand than there would be. */
  readonly spentByHand: ReadonlySet<string>;
}

/** The first refusal among the edits, or null. Every edit is tried, so that all that they read is known. */
const makeAll = (edits: readonly StoredEdit[], values: Values): string | null =>
  edits.map((edit) => makeEdit(edit, values)).find((refusal) => refusal !== null) ?? null;

/**
 * Plays the changes in `force`, each in its place in the record, up to the change with the id `until`. What was changed
 * by hand between them shows as a gap between one move's end and the next one's start, and is played too.
 */
export function replay(record: readonly Change[], force: readonly Change[], now: Read, until?: string): Replay {
  const made = record.filter(wasMade);
  const moves = made.flatMap(({ result }) => result?.moves ?? []);
  const [values, actual] = [new Values(now), new Values(now)];
  for (const move of moves.toReversed()) for (const each of [values, actual]) each.set(move, move.from);
  const additions = made.flatMap(({ edits }) => edits).filter((edit) => "add" in edit);
  const ranges = new Map(additions.map((edit) => [keyOfPlace(edit), edit.range]));
  const [broken, spentByHand] = [new Set<Change>(), new Set<string>()];

  function playGap(place: Place, found: unknown): void {
    const [was, value] = [actual.get(place), values.get(place)];
    if (!place.path) {
      if (Boolean(found) !== Boolean(was) || (value && typeof found === "object")) values.set(place, found);
    } else if (typeof found === "number" && typeof was === "number") {
      const { min = 0, max = Infinity } = ranges.get(keyOfPlace(place)) ?? {};
      values.set(place, moved(Number(value), found - was, { min: Math.min(min, found), max: Math.max(max, found) }));
      if (place.path !== "quantity" || !place.item) return;
      if (Number(value) + found < was) spentByHand.add(place.item);
      // What was added to a stack by hand keeps it, even if the change that began it is gone.
      else if (found > was) values.set({ item: place.item, path: "" }, true);
    } else if (found !== undefined && found !== was) values.set(place, found);
  }

  const playAt = (id: string): void => {
    for (const change of force.filter((each) => (each.at ?? each.id) === id)) {
      const edits = change.edits.filter((edit) => !("forWording" in edit));
      if (makeAll(edits, values) !== null) broken.add(change);
    }
  };

  for (const { id, result, undoes } of made) {
    for (const move of result?.moves ?? []) {
      // An item that an undo removed must not stand in for a new version's item of the same id.
      playGap(move, undoes && !move.path ? Boolean(move.from) : move.from);
      actual.set(move, move.to);
    }
    if (id === until) return { values, broken, spentByHand };
    playAt(id);
  }
  for (const { place } of [...actual.known.values()]) {
    const { item = "", path } = place;
    const isDeleted = path === "quantity" && actual.get({ item, path: "" }) && !now({ item, path: "" });
    playGap(place, isDeleted ? 0 : now(place));
  }
  return { values, broken, spentByHand };
}

/** These changes, and all on the same character that could not stand without them. */
export function withDependants(record: readonly Change[], ids: readonly string[], now: Read): Change[] {
  const force = inForce(record);
  const excused = replay(record, force, now).broken;
  const gone = new Set(force.filter(({ id }) => ids.includes(id)));
  for (;;) {
    const kept = force.filter((change) => !gone.has(change));
    const { broken } = replay(record, kept, now);
    const rests = (change: Change): boolean =>
      (broken.has(change) && !excused.has(change)) ||
      [...gone].some(
        (each) => restsOn(change, each) || (each.underlies && force.indexOf(each) < force.indexOf(change)),
      );
    // One at a time, since the next may hold once this one has gone.
    const next = kept.find(rests);
    if (!next) return force.filter((change) => gone.has(change));
    gone.add(next);
  }
}

export const restsOn = (change: Change, other: Change): boolean =>
  change.follows === other.id ||
  (change.restsOn ?? []).some((name) => isNamed(name)(other)) ||
  (Boolean(other.buysCard) && change.card === other.card) ||
  (change.action?.id ?? "") === other.action?.id;

const isSame = ({ path }: Place, one: unknown, other: unknown): boolean =>
  path ? one === other : Boolean(one) === Boolean(other);

export const isRealMove = (move: Move): boolean => !isSame(move, move.from, move.to);

const unmade = (state: Result["state"], refusal?: string): Result => ({ state, refusal, moves: [] });

/** What a change may need to know of the character, as the changes before it have left them. */
export interface Holdings {
  readonly now: Read;
  readonly itemData: (id: string) => { readonly name: string } | undefined;
}

function movesTo(values: Values, { now, itemData }: Holdings, start: Read): Move[] {
  return Array.from(values.known.values(), ({ place, value: to }) => {
    const from = now(place) ?? start(place);
    if (place.path) return { ...place, from, to };
    if (from && !to) return { ...place, from: itemData(place.item ?? "") ?? from, to };
    return { ...place, from: Boolean(from), to: from ? true : to };
  });
}

/** For an undo, or a new version of an old change. Only what comes out differently is written. */
function decideByReplay(record: readonly Change[], change: Change, holdings: Holdings): Result {
  const { now, itemData } = holdings;
  const { undoes, quiet } = change;
  const force = inForce(record);
  const named = force.filter(({ id, follows = id }) => undoes?.includes(id) === true || undoes?.includes(follows));
  if (undoes && !named.length) return unmade("repeated");
  const gone = undoes && !quiet ? withDependants(record, undoes, now) : named;
  const before = replay(record, force, now);
  const after = replay(record, undoes ? force.filter((each) => !gone.includes(each)) : [...force, change], now);

  if (after.broken.has(change)) return unmade("refused");
  const spent = [...after.spentByHand].find((item) => !before.spentByHand.has(item));
  if (spent)
    return unmade("refused", t("Changes.spentByHand", { name: itemData(spent)?.name ?? t("Changes.someItem") }));

  const touched = new Values(now);
  // A new version's own places join the record, so that what is typed there later shows as a gap.
  makeAll(change.edits, touched);
  for (const { place, value } of after.values.known.values()) {
    const differs = !isSame(place, value, before.values.get(place));
    if (differs) touched.set(place, value);
    else if (touched.known.has(keyOfPlace(place))) touched.set(place, now(place) ?? value);
  }
  const moves = movesTo(touched, holdings, (place) => before.values.get(place));
  return { state: "made", moves, undid: gone.map(({ id }) => id) };
}

/** The first later change that would no longer hold if `next` took the place of `earlier`. */
export function inTheWay(record: readonly Change[], earlier: Change, next: Change, now: Read): Change | undefined {
  const force = inForce(record);
  const excused = replay(record, force, now).broken;
  const { broken } = replay(record, [...force.filter((each) => each !== earlier), next], now);
  return [...broken].find((each) => each !== next && !excused.has(each));
}

/** `record` holds the changes before it, each with its result. */
export function decide(record: readonly Change[], change: Change, holdings: Holdings): Result {
  if (change.undoes) return decideByReplay(record, change, holdings);
  const namesakes = record.filter(wasMade).filter(isNamed(change));
  if (namesakes.length > change.attempt || inForce(record).some(isNamed(change))) return unmade("repeated");
  if (change.after !== undefined && change.after !== (record.findLast(wasMade)?.id ?? "")) return unmade("refused");
  if (record.some(({ id }) => id === change.at)) return decideByReplay(record, change, holdings);

  const [start, values] = [new Values(holdings.now), new Values(holdings.now)];
  const refusal = makeAll(change.edits, values);
  if (refusal !== null) return unmade("refused", refusal);
  makeAll(
    change.edits.filter((edit) => "create" in edit),
    start,
  );
  return { state: "made", moves: movesTo(values, holdings, (place) => start.get(place)) };
}
