import { planWrites, type Edit, type Writes } from "./edits.ts";

export interface ChangeName {
  /** The card that shows the change. */
  readonly card: string;
  /** Tells apart several changes that one card makes to one character. */
  readonly key?: string;
}

/** A change that a card made to a character. It is kept on the character, whose owner may not own the card. */
export interface Change extends Required<ChangeName> {
  readonly text: string;
  readonly reverse: readonly Edit[];
  readonly undone: boolean;
}

/** Older changes stand, but can no longer be undone. */
const KEPT = 50;

let queue: foundry.utils.Semaphore | undefined;

/** One at a time, so that the second click of a double click sees what the first did. */
const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> =>
  (queue ??= new foundry.utils.Semaphore(1)).add(work);

/** Oldest first. */
export const changesOf = (actor: Actor.Implementation): readonly Change[] =>
  (actor.flags.errantry?.changes ?? []) as Change[];

export const liveChange = (actor: Actor.Implementation, { card, key = "" }: ChangeName): Change | undefined =>
  changesOf(actor).find((change) => change.card === card && change.key === key && !change.undone);

/** The record goes in the same write as the actor's own numbers, so that neither can exist without the other. */
async function write(
  actor: Actor.Implementation,
  { updates, create, remove }: Writes,
  changes: readonly Change[],
): Promise<void> {
  await actor.update({ ...updates.get(""), "flags.errantry.changes": changes.slice(-KEPT) } as never);
  const items = [...updates].flatMap(([_id, update]) => (_id && !remove.includes(_id) ? { _id, ...update } : []));
  if (create.length) await actor.createEmbeddedDocuments("Item", create as never[], { keepId: true });
  if (items.length) await actor.updateEmbeddedDocuments("Item", items);
  if (remove.length) await actor.deleteEmbeddedDocuments("Item", remove);
}

/**
 * Changes a character and records how to take it back. Resolves to false, having done nothing, if that change is
 * already in force. `describe` runs when it is this change's turn, so that it reads the character as they then are.
 */
export function applyChange(
  actor: Actor.Implementation,
  { card, key = "" }: ChangeName,
  describe: () => { readonly text: string; readonly edits: readonly Edit[] },
): Promise<boolean> {
  return inTurn(async () => {
    if (liveChange(actor, { card, key })) return false;
    const { text, edits } = describe();
    const writes = planWrites(actor, edits);
    await write(actor, writes, [...changesOf(actor), { card, key, text, reverse: writes.reverse, undone: false }]);
    return true;
  });
}

/** Takes back just what the change did, so that later changes stand. Resolves to false if it is not in force. */
export function undoChange(actor: Actor.Implementation, name: ChangeName): Promise<boolean> {
  return inTurn(async () => {
    const change = liveChange(actor, name);
    if (!change) return false;
    const changes = changesOf(actor).map((each) => (each === change ? { ...each, reverse: [], undone: true } : each));
    await write(actor, planWrites(actor, change.reverse), changes);
    return true;
  });
}
