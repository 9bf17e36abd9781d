// How the rest of the system changes a character.
import { t } from "../../foundry/i18n.ts";
import { nameOf } from "../actors.ts";
import { Refusal } from "../input.ts";
import type { Edit, StoredEdit } from "./edits.ts";
import { carryOut, followMaxima, foresee, intend, intentsFor, inTurn, takeBack, type Intent } from "./intents.ts";
import { changesOf, inForce, isNamed, liveChange, recordOf, wasMade, wasUndone } from "./record.ts";
import type { Change, ChangeName, MessageWrite, Move, Result } from "./record.ts";
import { inTheWay, replay } from "./replay.ts";
import { holdingsOf, updateFor } from "./writer.ts";

const KEPT = ["text", "hidden", "outcome", "restsOn", "underlies", "makes", "buysCard", "gmUndoes", "onUndo"] as const;

export interface Described extends Pick<Change, (typeof KEPT)[number]> {
  readonly edits: readonly Edit[];
  /** For one that was worked out from more than its edits can `expect`, such as which items are absent. */
  readonly readsAll?: boolean;
  /** Only items to create, and amounts to add. */
  readonly gift?: { readonly to: string; readonly text: string; readonly edits: readonly Edit[] };
}

/**
 * Reads the character as they now are, and runs again if someone else's change gets in first. For a new version of an
 * old change, `then` turns a number of the actor's into what it was at that time.
 */
export type Describe = (then: (path: string, now: number) => number) => Described;

export interface Planned extends ChangeName {
  readonly actor: Actor.Implementation;
  readonly version?: string;
  readonly describe: Describe;
  /** The action that it joins, if that began earlier. */
  readonly action?: Change["action"];
}

/** How often a change is worked out afresh before its user is asked to try again. */
const MOST_ATTEMPTS = 4;

const withIds = (edits: readonly Edit[]): StoredEdit[] =>
  edits.map((edit) =>
    "create" in edit ? { create: { ...edit.create, _id: edit.create._id ?? foundry.utils.randomID() } } : edit,
  );

function intendPlanned(
  { actor, card, key = "", version = "", describe, action }: Planned,
  fields: Partial<Change>,
  at?: string,
): Intent {
  const record = recordOf(actor).filter(wasMade);
  const past = at === undefined ? undefined : replay(record, inForce(record), holdingsOf(actor).now, at).values;
  const { readsAll, edits, gift, ...rest } = describe((path, now) => (past ? Number(past.get({ path })) : now));
  const attempt = record.filter(isNamed({ card, key })).length;
  // What describes a change may hold more, such as its actor. A flag that is off is not stored.
  const kept = Object.fromEntries(KEPT.filter((name) => rest[name] !== false).map((name) => [name, rest[name]]));
  const described = { ...kept, edits: withIds(edits), gift: gift && { ...gift, edits: withIds(gift.edits) } };
  // A gift's other half joins its action later.
  const shared = gift && { id: foundry.utils.randomID(), size: 2, actors: [actor.uuid, gift.to] };
  return intend(actor, {
    card,
    key,
    version,
    attempt,
    at,
    ...(readsAll && { after: record.findLast(({ done }) => done)?.id ?? "" }),
    ...described,
    ...fields,
    ...((action ?? shared) && { action: action ?? shared }),
  });
}

async function tryToMake(plans: readonly Planned[], messages: readonly MessageWrite[], at?: string): Promise<boolean> {
  // A change is described from what is shown, and made on what is stored.
  for (const { actor } of plans) await followMaxima(actor);
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const actors = [...new Set(plans.map(({ actor }) => actor.uuid))];
    const action = plans.length > 1 ? { id: foundry.utils.randomID(), size: plans.length, actors } : undefined;
    const intents = plans.map((plan, index) => intendPlanned(plan, { action, ...(!index && { messages }) }, at));
    const objection = intents.map(foresee).find(({ state }) => state !== "made");
    if (objection?.state === "repeated") return false;
    if (objection) throw new Refusal(objection.refusal || t("Changes.stale"));

    const results = await carryOut(intents);
    if (results.every(({ state }) => state === "made"))
      return intents.every(({ actor, change }) => changesOf(actor).some(({ id }) => id === change.id));
    await takeBack(intents);
  }
  throw new Refusal(t("Changes.stale"));
}

/**
 * Makes the changes of one action and then writes its messages: all of that, or none. Resolves to false if it has been
 * done already, or if a module cancelled a message. It throws a Refusal if a character cannot do it.
 */
export const applyChanges = (plans: readonly Planned[], messages: readonly MessageWrite[] = []): Promise<boolean> =>
  inTurn(() => tryToMake(plans, messages));

/** Changes one character. A change of another version takes the place of the one that is in force. */
export function applyChange(
  actor: Actor.Implementation,
  name: ChangeName & { readonly version?: string },
  describe: Describe,
): Promise<boolean> {
  return inTurn(async () => {
    const { card, key, version = "" } = name;
    const plan = { actor, card, key, version, describe };
    const earlier = liveChange(actor, name);
    if (!earlier) return tryToMake([plan], []);
    if (earlier.version === version) return false;
    const at = earlier.at ?? earlier.id;
    const later = inTheWay(recordOf(actor), earlier, intendPlanned(plan, {}, at).change, holdingsOf(actor).now);
    if (later) throw new Refusal(t("Changes.inTheWay", { name: nameOf(actor), change: later.text }));
    // The new version is described without the old one's wounds and wear.
    await takeBack([{ actor, change: earlier }]);
    // Someone else's Undo may have got in first.
    return !wasUndone(actor, name) && tryToMake([plan], [], at);
  });
}

/** For `preUpdate`: adds to an update the line of a number that it sets by itself. */
export function recordByHand(
  actor: Actor.Implementation,
  update: object,
  fields: { key: string; text: string } & Move,
): void {
  const { key, text, path, from, to } = fields;
  const result: Result = { state: "made", moves: [{ path, from, to }] };
  const { change } = intend(actor, {
    key,
    text,
    edits: [{ path, add: Number(to) - Number(from) }],
    result,
    done: true,
  });
  foundry.utils.mergeObject(update, intentsFor(actor, [{ actor, change }]));
  foundry.utils.mergeObject(update, updateFor([{ move: { path, from, to }, change }], ""));
}

/** Whether an update is the record's own, and not something typed or set by a macro. */
export const isRecorded = (update: object): boolean => foundry.utils.hasProperty(update, "flags.errantry.reflects");
