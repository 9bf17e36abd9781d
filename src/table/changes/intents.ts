// Changes a character in four steps: the intent, its result, the items and the card, and a mark that it is done. Once the
// intent is stored, whoever comes next can finish the rest.
import { t } from "../../foundry/i18n.ts";
import { deleting } from "../../foundry/version.ts";
import { actorByUuid, nameOf } from "../actors.ts";
import { Refusal } from "../input.ts";
import { lowerings } from "./maxima.ts";
import { dueToGo, moveOldLines } from "./old-lines.ts";
import { inForce, recordOf, wasMade, type Change, type Result } from "./record.ts";
import { decide } from "./replay.ts";
import { decideAll, holdingsOf, inRecord, writeMessage, writeValues } from "./writer.ts";

export interface Intent {
  readonly actor: Actor.Implementation;
  readonly change: Change;
}

const queue = new foundry.utils.Semaphore(1);

/** One action at a time on this page, so that the second sees what the first did. */
export const inTurn = <Value>(work: () => Promise<Value>): Promise<Value> => queue.add(work);

export function intend(actor: Actor.Implementation, fields: Partial<Change>): Intent {
  if (!actor.isOwner) throw new Refusal(t("Refusal.notYourActor", { name: nameOf(actor) }));
  // The letter keeps an id from being a number, which would lose its place among the keys.
  const id = `c${foundry.utils.randomID(11)}`;
  const blank = { card: "", key: "", version: "", attempt: 0, text: "", edits: [] };
  return { actor, change: { id, on: actor.uuid, by: game.user.id, time: Date.now(), ...blank, ...fields } };
}

/** What would come of it if nobody else acted first, and all that is under way were done. */
export const foresee = ({ actor, change }: Intent): Result =>
  decide(
    recordOf(actor).filter(({ result }) => result),
    { ...change, after: undefined },
    holdingsOf(actor),
  );

const stored = ({ actor, change }: Intent): Change | undefined => recordOf(actor).find(({ id }) => id === change.id);

export const isLive = ({ actor, change }: Intent): boolean =>
  inForce(recordOf(actor)).some(({ id }) => id === change.id);

export function intentsFor(actor: Actor.Implementation, intents: readonly Intent[]): object {
  const own = intents.filter((each) => each.actor === actor).map(({ change }): [string, Change] => [change.id, change]);
  const old = dueToGo(actor);
  const record = Object.assign(Object.fromEntries(own), ...old.map(({ id }) => deleting(id))) as object;
  return { flags: { errantry: { record, ...(old.length > 0 && { forgotten: old.at(-1)?.time }) } } };
}

/**
 * The sidebar's actors share one write, and a token's or a compendium's takes its own. The first intent is stored first,
 * since it has the card, and so is the one to notice that the rest never came.
 */
async function store(intents: readonly Intent[]): Promise<void> {
  const actors = new Set(intents.map(({ actor }) => actor));
  for (const [apart, group] of Map.groupBy(actors, (actor) => (actor.isToken || actor.pack ? actor : null))) {
    if (apart) await apart.update(intentsFor(apart, intents), { render: false });
    else
      await Actor.implementation.updateDocuments(
        group.map((actor) => ({ _id: actor.id, ...intentsFor(actor, intents) })),
        { render: false },
      );
  }
}

/** All the changes of the action that this one is part of. */
export function actionOf(intent: Intent): Intent[] {
  const { action } = intent.change;
  const actors = action?.actors.flatMap((uuid) => actorByUuid(uuid) ?? []);
  const changes = actors?.flatMap((actor) => recordOf(actor).map((change) => ({ actor, change })));
  return (
    changes?.filter(({ change }) => change.action?.id === action?.id) ?? [
      { ...intent, change: stored(intent) ?? intent.change },
    ]
  );
}

/** Leaves no line, as when what was paid for could not be had. */
export async function takeBack(intents: readonly Intent[]): Promise<void> {
  const live = [...new Map(intents.map((each) => [each.change.id, each])).values()].filter(
    (each) => each.actor.isOwner && isLive(each),
  );
  await carryOut(
    live.map(({ actor, change }) => intend(actor, { card: change.card, undoes: [change.id], quiet: true })),
  );
}

/** Resolves to false if part of its action was refused, or a module cancelled a message. */
async function writeMessages(intent: Intent): Promise<boolean> {
  const { messages = [], action, gift } = intent.change;
  const made = actionOf(intent).filter(({ change }) => wasMade(change));
  if (gift ? !wasMade(intent.change) : made.length < (action?.size ?? 1)) return false;
  // An undo goes on even if a card that it would have marked is gone.
  for (const write of messages) if (!(await writeMessage(write)) && !intent.change.undoes) return false;
  return true;
}

/** Takes stored intents the rest of the way. */
export async function finish(intents: readonly Intent[]): Promise<void> {
  const actors = new Set(
    [...intents, ...intents.flatMap(actionOf)].map(({ actor }) => actor).filter(({ isOwner }) => isOwner),
  );
  for (const actor of actors) await decideAll(actor);
  const open = intents.flatMap((intent) => {
    const change = stored(intent);
    return change && !change.done ? { ...intent, change } : [];
  });
  const openOn = (actor: Actor.Implementation): Change[] =>
    open.filter((each) => each.actor === actor).map(({ change }) => change);
  let isWhole = false;
  try {
    for (const actor of actors) await writeValues(actor, openOn(actor));
    const written = [];
    for (const intent of open) if (intent.change.messages?.length) written.push(await writeMessages(intent));
    isWhole = written.every(Boolean);
  } finally {
    if (!isWhole) await takeBack(open.flatMap(actionOf));
    for (const actor of actors) {
      const marks = openOn(actor).map(({ id }) => [id, { done: true, messages: [] }] as const);
      if (marks.length) await actor.update(inRecord(Object.fromEntries(marks)), { render: false });
    }
  }
}

/** Stores each value that has followed its maximum down. `cause` is the change that has just been made. */
export async function followMaxima(actor: Actor.Implementation, cause?: Change): Promise<void> {
  const edits = actor.isOwner ? lowerings(actor) : [];
  if (!edits.length) return;
  const follows = cause && !cause.undoes && isLive({ actor, change: cause }) ? cause.id : undefined;
  const intent = intend(actor, { key: `most-${foundry.utils.randomID(8)}`, edits, follows });
  await store([intent]);
  await finish([intent]);
}

/** Resolves to what came of each. */
export async function carryOut(intents: readonly Intent[]): Promise<Result[]> {
  if (!intents.length) return [];
  await store(intents);
  await finish(intents);
  for (const { actor, change } of intents) {
    await followMaxima(actor, change);
    await moveOldLines(actor);
  }
  return intents.map((intent) => {
    const result = stored(intent)?.result;
    if (!result) throw new Refusal(t("Changes.blocked", { name: nameOf(intent.actor) }));
    return result;
  });
}
