// One action has one Undo. It takes back all of that action's changes, and those that rest on them if the user agrees.
import { plural, t } from "../../foundry/i18n.ts";
import { actorByUuid, allActors, nameOf } from "../actors.ts";
import { Refusal } from "../input.ts";
import { askToConfirm } from "../windows/dialogs.ts";
import { receiveGifts } from "./gifts.ts";
import { actionOf, carryOut, foresee, intend, inTurn, isLive, type Intent } from "./intents.ts";
import { awaitedBy, inForce, liveChange, recordOf, wasUndone, type Change, type ChangeName } from "./record.ts";
import { restsOn, withDependants } from "./replay.ts";
import { decideAll, holdingsOf } from "./writer.ts";

/** These changes, and every one in the world that could not stand without them. */
function withAllDependants(start: readonly Intent[]): Intent[] {
  const everything = allActors().flatMap((actor) => inForce(recordOf(actor)).map((change) => ({ actor, change })));
  let gone = start;
  for (;;) {
    const ids = [
      ...gone,
      ...everything.filter(({ actor, change }) =>
        gone.some((each) => restsOn(change, each.change) || each.change.makes === actor.uuid),
      ),
    ].map(({ change }) => change.id);
    const actors = new Set(everything.filter(({ change }) => ids.includes(change.id)).map(({ actor }) => actor));
    const next = [...actors].flatMap((actor) =>
      withDependants(recordOf(actor), ids, holdingsOf(actor).now).map((change) => ({ actor, change })),
    );
    if (next.length <= gone.length) return next;
    gone = next;
  }
}

/** Whether the rest of its action can go with it. A gift that is on its way has no other half yet. */
function isWhole(change: Change): boolean {
  return (change.action?.actors ?? []).every((uuid) => {
    const other = actorByUuid(uuid);
    // A receiver who is gone may have spent the gift first.
    if (!other) return !change.arrived || game.user.isGM;
    return other === awaitedBy(change) || recordOf(other).some(({ action }) => action?.id === change.action?.id);
  });
}

/** Whether this user may write all that undoing the change would. */
const mayWrite = ({ actor, change }: Intent): boolean =>
  actor.isOwner &&
  (game.user.isGM || !change.gmUndoes) &&
  isWhole(change) &&
  (change.onUndo ?? []).every((write) => "create" in write || (game.messages.get(write.id)?.isOwner ?? true));

export const mayUndo = (actor: Actor.Implementation, change: Change): boolean =>
  actionOf({ actor, change }).every(mayWrite);

function undoesOf(gone: readonly Intent[], card: string, unasked = false): Intent[] {
  return Array.from(
    Map.groupBy(gone, ({ actor }) => actor),
    ([actor, own]) => {
      const changes = own.map(({ change }) => change);
      return intend(actor, {
        card,
        undoes: changes.map(({ id }) => id),
        messages: changes.flatMap(({ onUndo = [] }) => onUndo),
        ...(unasked && { unasked }),
      });
    },
  );
}

/** For a change that has become a secret since it was made. */
type IsUnseen = (actor: Actor.Implementation, change: Change) => boolean;

interface Manner {
  readonly isUnseen?: IsUnseen;
  /** Whether to ask about what rests on it. If not, it then stays. */
  readonly asks?: boolean;
  /** Takes back the part of the action that no record holds, once the user has agreed. It resolves to whether it did. */
  readonly first?: () => Promise<boolean>;
}

/** A line that is on a card which this user cannot read is not quoted. */
function lineOf({ actor, change }: Intent, isUnseen?: IsUnseen): string {
  const message = game.messages.get(change.card);
  const isSeen = game.user.isGM || (!change.hidden && (!message || (message.visible && message.isContentVisible)));
  if (!isSeen || isUnseen?.(actor, change)) return t("Changes.unseen", { name: nameOf(actor) });
  // A roll that costs nothing is recorded with no line.
  return change.text || t("Changes.wordless", { name: nameOf(actor) });
}

/** Names what rests on an action, and resolves to whether the user will have that undone too. */
export const askToUndoToo = (list: string[]): Promise<boolean> =>
  askToConfirm({
    title: "ERRANTRY.Changes.undoTitle",
    text: plural("Changes.dependants", list.length),
    list,
    yes: "ERRANTRY.Changes.undoAll",
  });

/**
 * Leaves the world as if the change's action had never happened. Resolves to false if it is not in force, or if the
 * user would rather keep what rests on it.
 */
export async function undoChange(actor: Actor.Implementation, name: ChangeName, manner: Manner = {}): Promise<boolean> {
  const { isUnseen, asks = true, first } = manner;
  const change = liveChange(actor, name);
  if (!change) return false;
  if (change.gift) await receiveGifts(actor);
  const action = actionOf({ actor, change }).filter(isLive);
  const gone = withAllDependants(action);
  const later = gone.filter((each) => !each.change.follows && !action.some((own) => own.change.id === each.change.id));
  if (later.length && !asks) return false;
  const barred = gone.find((each) => !mayWrite(each));
  if (barred)
    throw new Refusal(
      t(later.includes(barred) ? "Changes.restsOnOthers" : "Changes.notYours", { change: lineOf(barred, isUnseen) }),
    );
  refuseIfStuck(gone, name.card);

  if (later.length) {
    if (!(await askToUndoToo(later.map((each) => lineOf(each, isUnseen))))) return false;
    // More may have come to rest on it while the question was open.
    const known = new Set(gone.map((each) => each.change.id));
    if (withAllDependants(action).some((each) => !known.has(each.change.id))) return undoChange(actor, name, manner);
  }
  if (first && !(await first())) return false;

  const isUndone = await takeAway(gone, name.card);
  // A new version of the change may have taken its place meanwhile.
  if (!isUndone && !wasUndone(actor, name)) throw new Refusal(t("Changes.stale"));
  return isUndone;
}

function refuseIfStuck(gone: readonly Intent[], card: string): void {
  const refusal = undoesOf(gone, card)
    .map(foresee)
    .find(({ state }) => state === "refused")?.refusal;
  if (refusal) throw new Refusal(refusal);
}

/**
 * A change that came to rest on the others in that instant has gone with them, and this is the rest of its action. A
 * gift's two halves settle themselves.
 */
async function leftOver(gone: readonly Intent[], undid: ReadonlySet<string>): Promise<Intent[]> {
  const known = new Set(gone.map(({ change }) => change.id));
  const rest = [...new Set(gone.map(({ actor }) => actor))]
    .flatMap((actor) => recordOf(actor).map((change) => ({ actor, change })))
    .filter(({ change: { id } }) => undid.has(id) && !known.has(id))
    .map(actionOf)
    .flatMap((action) => (action.some(({ change }) => change.gift) ? [] : action))
    .filter(({ actor, change }) => actor.isOwner && !undid.has(change.id));
  for (const { actor } of rest) await inTurn(() => decideAll(actor));
  return rest.filter(isLive);
}

/** Resolves to whether any of them was still there to undo. */
async function takeAway(gone: readonly Intent[], card: string, unasked = false): Promise<boolean> {
  const results = await inTurn(() => carryOut(undoesOf(gone.filter(isLive), card, unasked)));
  const refused = results.find(({ state }) => state === "refused");
  if (refused) throw new Refusal(refused.refusal ?? t("Changes.stale"));
  const undid = new Set(results.flatMap((result) => result.undid ?? []));
  const cards = new Map(
    gone.filter((each) => undid.has(each.change.id)).map((each) => [`${each.change.card} ${each.actor.uuid}`, each]),
  );
  for (const each of cards.values()) {
    const message = game.messages.get(each.change.card);
    if (message) Hooks.callAll("errantry.undo", message, each.actor);
  }
  const rest = await leftOver(gone, undid);
  if (rest.length) await takeAway(withAllDependants(rest), card);
  return undid.size > 0;
}

/** For a change that has lost what it rests on. If this user may not undo all of it, it keeps its own Undo. */
export async function undoUnasked(intent: Intent): Promise<void> {
  const gone = withAllDependants(actionOf(intent).filter(isLive));
  if (gone.every(mayWrite)) await takeAway(gone, intent.change.card, true);
}

/** What these cards changed, and all that rests on them or on that. */
function changesUnder(cards: readonly string[]): Intent[] {
  const isUnder = (change: Change): boolean =>
    [change, ...(change.restsOn ?? [])].some(({ card }) => cards.includes(card));
  return withAllDependants(
    allActors().flatMap((actor) =>
      inForce(recordOf(actor))
        .filter(isUnder)
        .map((change) => ({ actor, change })),
    ),
  );
}

/** The lines of the changes that `undoCards` would take back, apart from those on the cards that go without saying. */
export const restingOnCards = (cards: readonly string[], implied = cards): string[] =>
  changesUnder(cards).flatMap(({ actor, change: { card, text } }) => {
    if (!text || implied.includes(card)) return [];
    // On its card, the heading says whose line it is.
    return text.includes(nameOf(actor)) ? text : t("Changes.whose", { name: nameOf(actor), text });
  });

/** For a GM who has already been asked: undoes all that came of these cards, in the name of `card`. */
export async function undoCards(cards: readonly string[], card: string): Promise<void> {
  const gone = changesUnder(cards);
  refuseIfStuck(gone, card);
  await takeAway(gone, card);
}
