// Amounts: the numbers that cannot be negative, and so take "+5" and "-3" as steps, on a sheet or a token.
import { numeral, signed, t } from "../foundry/i18n.ts";
import type { Range } from "../rules/arguments.ts";
import { clamp } from "../rules/numbers.ts";
import { applyChange, isRecorded } from "./changes/changes.ts";
import { moved, type Edit } from "./changes/edits.ts";
import { followMaxima, inTurn } from "./changes/intents.ts";
import { changesOf, recordOf, type Change, type ListedChange } from "./changes/record.ts";
import { attempt, Refusal } from "./input.ts";
import { fieldAt, type DataField } from "./models/fields.ts";
import { isSecret, maximaOf } from "./models/system.ts";

type Holder = Actor.Implementation | Item.Implementation;

export interface Amount {
  readonly label: string;
  /** Without what effects add. */
  readonly value: number;
  readonly range: Range;
  /** Whether it stops at its ends, as HP does. Otherwise a step past one is refused. */
  readonly stops: boolean;
  readonly set: (value: number) => Promise<unknown>;
  readonly edits: (by: number) => Edit[];
  /** For one whose steps are recorded in some other way than by its edits. */
  readonly add?: (by: number) => Promise<unknown>;
}

/** A game's own word on the amount at a path, if it has one. `usual` is what the schema makes of it. */
export type AmountRule = (document: Holder, path: string, usual: Amount | null) => Amount | null;

export const amountRules: AmountRule[] = [];

/** The key of a change that a sheet lists begins with one of these. The second is for what was a secret at the time. */
export const [MOVE, HIDDEN_MOVE] = ["move-", "hidden-move-"];

const write = (document: Holder, path: string, value: number): Promise<unknown> =>
  document.update(foundry.utils.expandObject({ [`system.${path}`]: value }));

/** The actor whose record keeps the document's changes. One in a compendium keeps none. */
export function recorderOf(document: Holder): Actor.Implementation | null {
  const actor = document instanceof Actor ? document : document.actor;
  return actor?.pack ? null : actor;
}

function refusalOf({ label, value, range }: Pick<Amount, "label" | "value" | "range">, by: number): string {
  const words = { name: label, by: numeral(Math.abs(by)), value: numeral(value), ...range };
  return t(by > 0 ? "Amount.tooMuch" : range.min ? "Amount.tooLow" : "Amount.tooLittle", words);
}

function usualAmount(document: Holder, path: string, name?: string): Amount | null {
  const { schema }: { schema?: DataField } = document.system;
  const field: unknown = fieldAt(schema, path);
  if (!(field instanceof foundry.data.fields.NumberField)) return null;
  const { min, max, initial, label: key } = field as Partial<Range> & { initial: unknown; label: string };
  if (typeof min !== "number" || min < 0) return null;

  const item = document instanceof Actor ? null : document;
  const caption = game.i18n.localize(key);
  const label = item ? t("Sheet.fieldOf", { field: caption, name: item.name }) : (name ?? caption);
  const most = maximaOf(document)[path];
  const range = { min, max: most ?? max ?? Number.MAX_SAFE_INTEGER };
  const stored: unknown = foundry.utils.getProperty(document._source, `system.${path}`);
  const value = Math.min(Number(stored ?? initial), range.max);
  const stops = most !== undefined;
  const place = { path, ...(item && { item: item.id ?? "" }) };
  return {
    label,
    value,
    range,
    stops,
    set: (to) => write(document, path, to),
    edits: (by) => [
      { ...place, add: by, range, ...(!stops && { orRefuse: refusalOf({ label, value, range }, by) }) } as Edit,
    ],
  };
}

/** Null for anything else, such as a modifier. `name` is for an actor's field whose own label says too little. */
export function amountAt(document: Holder, path: string, name?: string): Amount | null {
  const usual = usualAmount(document, path, name);
  return amountRules.reduce((amount, rule) => rule(document, path, amount) ?? amount, usual);
}

/** Adds to an amount as a change of its own, so that it lands beside other users' and can be undone. */
export async function addToAmount(document: Holder, path: string, by: number, name?: string): Promise<void> {
  const amount = amountAt(document, path, name);
  if (!amount || !by) return;
  const { label, value, range, stops } = amount;
  const actor = recorderOf(document);
  if (!actor) {
    if (!stops && moved(value, by, range) !== value + by) throw new Refusal(refusalOf(amount, by));
    await amount.set(clamp(value + by, range));
  } else if (amount.add) await amount.add(by);
  else {
    // A score under a new house attribute has no stored number to add to.
    if (usualAmount(document, path) && !foundry.utils.hasProperty(document._source, `system.${path}`))
      await amount.set(value);
    await applyChange(actor, { card: "", key: MOVE + foundry.utils.randomID(8) }, () => ({
      text: t("Amount.moved", { name: label, by: signed(by), user: game.user.name }),
      edits: (amountAt(document, path, name) ?? amount).edits(by),
    }));
  }
}

/** Whether it moved something that is a secret from this user, then or now. */
export function isUnseenMove(actor: Actor.Implementation, { key, edits }: Change): boolean {
  if (!key.startsWith(MOVE)) return key.startsWith(HIDDEN_MOVE) && !game.user.isGM;
  return edits.some((edit) => "path" in edit && isSecret(edit.item ? actor.items.get(edit.item) : actor));
}

/** The steps that were typed or pressed and that this user may know of, oldest first. */
export const latestMoves = (actor: Actor.Implementation): ListedChange[] =>
  changesOf(actor).filter(
    (change) => [MOVE, HIDDEN_MOVE].some((start) => change.key.startsWith(start)) && !isUnseenMove(actor, change),
  );

async function follow(document: Holder): Promise<void> {
  const actor = recorderOf(document);
  // A change that is under way sees to this itself, so that its undo takes the fall back too.
  if (actor) await inTurn(async () => recordOf(actor).every(({ done }) => done) && followMaxima(actor));
  else
    for (const [path, most] of Object.entries(maximaOf(document)))
      if (Number(foundry.utils.getProperty(document._source, `system.${path}`)) > most)
        await write(document, path, most);
}

/** A number that is set by hand may bring its own line, whole. The record's writer stores only results and marks. */
function isByHand(update: object): boolean {
  const written = foundry.utils.getProperty(update, "flags.errantry.record") as
    Record<string, Partial<Change> | null> | undefined;
  return "system" in update && (!isRecorded(update) || Object.values(written ?? {}).some((change) => change?.edits));
}

/** Whoever lowers a maximum, by an edit, an item or an effect, stores the value that follows it down. */
export function watchMaxima(): void {
  const changed = (document: unknown, userId: string): void => {
    if (userId === game.user.id && (document instanceof Actor || document instanceof Item) && document.isOwner)
      void attempt(() => follow(document));
  };
  Hooks.on("updateActor", (actor, update, _options, userId) => changed(isByHand(update) && actor, userId));
  Hooks.on("updateItem", (item, update, _options, userId) => changed(isByHand(update) && item, userId));
  for (const hook of ["createItem", "deleteItem"] as const)
    Hooks.on(hook, ({ actor }: Item.Implementation, _options: unknown, userId: string) => changed(actor, userId));
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, ({ parent }: ActiveEffect.Implementation, _options: unknown, userId: string) =>
      changed(parent, userId),
    );
  Hooks.on("updateActiveEffect", ({ parent }, _update, _options, userId) => changed(parent, userId));
}
