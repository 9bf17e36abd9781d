// Format 1 kept a list of changes, each with the edits that reverse it. Format 2 keeps what was asked and what came of it.
import { dataIn, isData, valueAt, type Data, type Step } from "../../table/migration/steps.ts";

interface Step1 {
  readonly item?: string;
  readonly path?: string;
  readonly add?: number;
  readonly asked?: number;
  readonly range?: object;
  readonly inFull?: boolean;
  readonly set?: unknown;
  readonly from?: unknown;
  readonly create?: Data;
  readonly remove?: string;
}

/** Format 1 forgot all but so many. */
const KEPT = 50;

function forwards({ item = "", path, add, asked, range, inFull, set, from, create, remove }: Step1): {
  edit: Data;
  move: Data;
} {
  if (remove) return { edit: { create: { _id: remove } }, move: { item: remove, path: "", from: false, to: true } };
  if (create) return { edit: { remove: create._id }, move: { item: create._id, path: "", from: create, to: false } };
  if (add === undefined) return { edit: { item, path, set: from }, move: { item, path, from: set, to: from } };
  // Any words will do: a change that has been made is never refused, only found to rest on another.
  const edit = { item, path, add: asked, range, ...(inFull && { orRefuse: "–" }) };
  return { edit, move: { item, path, from: Number(from) + add, to: from } };
}

function converted({ reverse, undone, whileLatest, ...rest }: Data): Data[] {
  const id = `old${[rest.time, rest.card, rest.key].join("").replace(/\W/g, "")}`;
  const steps = dataIn(reverse).toReversed().map(forwards);
  const held = new Set(steps.flatMap(({ move }) => (move.item && move.path ? [move.item] : [])));
  const moves = [...steps.map(({ move }) => move)];
  const present = [...held].filter((item) => !moves.some((move) => move.item === item && !move.path));
  moves.unshift(...present.map((item) => ({ item, path: "", from: true, to: true })));
  const shared = { by: "", attempt: 0, done: true, ...rest };
  const result = { state: "made", moves };
  const change = { ...shared, id, edits: steps.map(({ edit }) => edit), underlies: whileLatest ?? false, result };
  const undo = { ...shared, id: `${id}undo`, edits: [], undoes: [id], result: { ...result, moves: [], undid: [id] } };
  return undone ? [change, undo] : [change];
}

export const keyUndoRecords: Step = {
  Actor(actor) {
    const flags = valueAt(actor, "flags.errantry");
    if (!isData(flags) || !Array.isArray(flags.changes)) return;
    const old = dataIn(flags.changes);
    const record = Object.fromEntries(old.flatMap(converted).map((change) => [String(change.id), change]));
    // A player may have made changes before a GM upgraded the world.
    flags.record = { ...record, ...(isData(flags.record) && flags.record) };
    if (old.length >= KEPT) flags.forgotten ??= Math.min(...old.map(({ time }) => Number(time))) - 1;
    delete flags.changes;
  },
};
