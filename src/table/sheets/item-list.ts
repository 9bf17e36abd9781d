// Lists of an actor's items, and the actions of their rows.
import { t } from "../../foundry/i18n.ts";
import { openWindow } from "../../foundry/windows.ts";
import { lastPlace } from "../actors.ts";
import { GIVE_ICON, giveGear, splitStack } from "../gear/hand-over.ts";
import { stackOf } from "../gear/stacks.ts";
import { attempt, Refusal } from "../input.ts";
import { itemsOf, type ModelClass } from "../models/system.ts";
import { confirmDeletion } from "../windows/dialogs.ts";
import { enrich, type ActorSheet } from "./context.ts";
import { itemField, type FieldPath, type Model } from "./fields.ts";
import { rollButton } from "./figures.ts";
import type { Action } from "./sheet.ts";

export interface Listed extends Model {
  readonly parent: Item.Implementation;
  readonly description: string;
}

export interface RowButton {
  /** One of the sheet's `actions`. */
  readonly action: string;
  readonly value?: string;
  /** Font Awesome classes. */
  readonly icon: string;
  /** A language key, which is given the item's `{name}`. */
  readonly label: string;
  /** Whether it works for someone who may look but not edit. */
  readonly browse?: boolean;
}

export interface ItemList<Owner, System extends Listed> {
  readonly type: Item.SubType;
  readonly model: ModelClass<System>;
  /** Its words are the keys `title`, `add`, `fresh` and `empty` under `Sheet.List.<words>`. */
  readonly words: string;
  readonly filter?: (system: System) => boolean;
  /** A few quiet words after the name. */
  readonly note?: (system: System, owner: Owner) => string;
  /** What can be edited in the row. */
  readonly fields?: readonly FieldPath<System>[];
  /** Makes the name a button that rolls with these options, and shows the total that it rolls with. */
  readonly roll?: (system: System, owner: Owner) => { options: Record<string, string>; total: string };
  /** Makes the name a button for one of the sheet's `actions`, in place of a roll. */
  readonly use?: (system: System) => Pick<RowButton, "action" | "label"> & { total: string };
  readonly buttons?: (system: System) => readonly RowButton[];
}

const USUAL_BUTTONS: readonly RowButton[] = [
  { action: "openItem", icon: "fa-solid fa-pen-to-square", label: "Sheet.open", browse: true },
  { action: "deleteItem", icon: "fa-solid fa-trash", label: "Sheet.delete" },
];

function gearButtons(item: Item.Implementation): RowButton[] {
  const count = stackOf(item)?.count ?? 0;
  return [
    ...(count > 1 ? [{ action: "splitItem", icon: "fa-solid fa-scissors", label: "Stack.splitTitle" }] : []),
    ...(count > 0 ? [{ action: "giveItem", icon: GIVE_ICON, label: "Give.title" }] : []),
  ];
}

export async function itemRow<Owner, System extends Listed>(
  sheet: ActorSheet<Owner>,
  list: ItemList<Owner, System>,
  system: System,
): Promise<object> {
  const item = system.parent;
  const { name, img } = item;
  const id = item.id ?? "";
  const roll = list.roll?.(system, sheet.system);
  const use = list.use?.(system);
  const unfolded = sheet.unfolded.has(id);
  return {
    id,
    key: sheet.idFor(id),
    name,
    img,
    note: list.note?.(system, sheet.system),
    roll: use
      ? { ...use, id: sheet.idFor(id, "use"), label: t(use.label, { name }) }
      : roll && { ...rollButton(sheet, name, roll.options), action: "roll", total: roll.total },
    inputs: (list.fields ?? [])
      .map((path) => itemField(sheet, system, path))
      .map((each) => ({ ...each, caption: each.label, label: t("Sheet.fieldOf", { field: each.label, name }) })),
    buttons: [...(list.buttons?.(system) ?? []), ...gearButtons(item), ...USUAL_BUTTONS]
      .filter(({ browse }) => sheet.isEditable || browse)
      .map((button) => ({ value: "", ...button, label: t(button.label, { name }) })),
    unfolded,
    description: unfolded ? await enrich(system.description, item) : "",
  };
}

/** What the partial `errantry.sheet-items` draws. A description is enriched only once unfolded, so a long list is cheap. */
export async function itemList<Owner, System extends Listed>(
  sheet: ActorSheet<Owner>,
  list: ItemList<NoInfer<Owner>, System>,
): Promise<object> {
  const { type, model, words, filter = (): boolean => true } = list;
  const listed = itemsOf(sheet.actor, model).filter(filter);
  const rows = await Promise.all(listed.map((system) => itemRow(sheet, list, system)));
  const [title, add, empty] = ["title", "add", "empty"].map((key) => t(`Sheet.List.${words}.${key}`));
  return { key: sheet.idFor("list", words), type, words, rows, title, add, empty };
}

function itemAt({ actor }: ActorSheet, target: HTMLElement): Item.Implementation {
  const item = actor.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  if (!item) throw new Refusal(t("Sheet.itemGone"));
  return item;
}

/** An action on the item in whose row its button is. */
export function onItem<System>(
  model: ModelClass<System>,
  use: (system: System, actor: Actor.Implementation, event: PointerEvent, value: string) => unknown,
): Action<ActorSheet> {
  return (sheet, target, event) => {
    const { system } = itemAt(sheet, target);
    return system instanceof model && use(system, sheet.actor, event, target.getAttribute("value") ?? "");
  };
}

const showItem = (item?: { sheet: unknown }): unknown =>
  item && openWindow(item.sheet as foundry.applications.api.ApplicationV2.Any);

export function openItem(this: ActorSheet, _event: PointerEvent, target: HTMLElement): Promise<void> {
  return attempt(() => showItem(itemAt(this, target)));
}

/** Opens the new item's sheet, to be filled in. Resolves to false if a module refused it. */
export async function createItem(actor: Actor.Implementation, type: Item.SubType, name: string): Promise<boolean> {
  const [created] = await actor.createEmbeddedDocuments("Item", [{ type, name, sort: lastPlace(actor) }]);
  await showItem(created);
  return created !== undefined;
}

export async function deleteItem(sheet: ActorSheet, target: HTMLElement): Promise<void> {
  const { id, name } = itemAt(sheet, target);
  if (!(await confirmDeletion("ERRANTRY.Sheet.deleteTitle", name))) return;
  // Someone else may delete it while the question is open, or at the same moment.
  const held = (): Item.Implementation | undefined => sheet.actor.items.get(id ?? "");
  await held()
    ?.delete()
    .catch((error: unknown) => {
      if (held()) throw error;
    });
}

export async function giveItem(sheet: ActorSheet, target: HTMLElement): Promise<void> {
  const stack = stackOf(itemAt(sheet, target));
  if (stack) await giveGear(sheet.actor, stack);
}

export async function splitItem(sheet: ActorSheet, target: HTMLElement): Promise<void> {
  const stack = stackOf(itemAt(sheet, target));
  if (stack) await splitStack(sheet.actor, stack);
}
