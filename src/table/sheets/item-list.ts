import { t } from "../../foundry/i18n.ts";
import { Refusal } from "../input.ts";
import { itemsOf, type ModelClass } from "../models/system.ts";
import { confirmDeletion } from "./confirm.ts";
import { control, rollButton } from "./controls.ts";
import { lastPlace } from "./item-order.ts";
import { actorOf, enrich, layoutsOf, type Action, type Panel, type RowButton, type SheetView } from "./panels.ts";

interface Listed {
  readonly parent: Item.Implementation;
  readonly description: string;
}

export interface ItemList<Owner, System> {
  readonly tab: string;
  readonly type: string;
  readonly model: ModelClass<System>;
  /** Its words are the keys `title`, `add`, `fresh` and `empty` under `Sheet.List.<words>`. */
  readonly words: string;
  readonly filter?: (system: System) => boolean;
  /** A few quiet words after the name. */
  readonly note?: (system: System, owner: Owner) => string;
  /** Paths that can be edited in the row. */
  readonly fields?: readonly string[];
  /** Makes the name a button that rolls with these options, and shows the total that it rolls with. */
  readonly roll?: (system: System, owner: Owner) => { options: Record<string, string>; total: string };
}

const openItem = (item?: { sheet: unknown }): unknown =>
  (item?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render({ force: true });

async function deleteItem({ parent: item }: Listed, { target }: MouseEvent): Promise<void> {
  const confirmed = await confirmDeletion("ERRANTRY.Sheet.deleteTitle", item.name, target as Element);
  // Someone else may have deleted it while the question was open.
  if (confirmed) await item.actor?.items.get(item.id ?? "")?.delete();
}

const USUAL_BUTTONS: readonly RowButton<Listed>[] = [
  {
    id: "open",
    icon: "fa-solid fa-pen-to-square",
    label: "Sheet.open",
    browse: true,
    run: ({ parent }) => openItem(parent),
  },
  { id: "delete", icon: "fa-solid fa-trash", label: "Sheet.delete", run: deleteItem },
];

const buttonsFor = (view: SheetView, system: Listed): RowButton<Listed>[] =>
  [...layoutsOf(view, system).flatMap(({ rowButtons = [] }) => rowButtons), ...USUAL_BUTTONS].filter(
    ({ shown }) => shown?.(system) ?? true,
  );

const rowId = (target: HTMLElement): string => target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";

const actions: Record<string, Action<unknown>> = {
  async createItem(view, { dataset: { type, name } }) {
    const actor = actorOf(view);
    const [created] = await actor.createEmbeddedDocuments("Item", [{ type, name, sort: lastPlace(actor) } as never]);
    await openItem(created);
  },
  unfoldItem({ unfolded, redraw }, target) {
    if (!unfolded.delete(rowId(target))) unfolded.add(rowId(target));
    return redraw();
  },
  pressRowButton(view, target, event) {
    const item = actorOf(view).items.get(rowId(target));
    if (!item) throw new Refusal(t("Sheet.itemGone"));
    const system = item.system as unknown as Listed;
    return buttonsFor(view, system)
      .find(({ id }) => id === target.dataset.button)
      ?.run(system, event);
  },
};

export async function drawRow<Owner, System extends Listed>(
  list: ItemList<Owner, System>,
  view: SheetView<Owner>,
  system: System,
): Promise<object> {
  const item = system.parent;
  const { name, img } = item;
  const id = item.id ?? "";
  const roll = list.roll?.(system, view.system);
  const unfolded = view.unfolded.has(id);
  const controls = (list.fields ?? []).map((path) => control(view, path, { item }));
  return {
    id,
    key: view.id(id),
    name,
    img,
    note: list.note?.(system, view.system),
    roll: roll && { ...rollButton(view, name, roll.options), total: roll.total },
    controls: controls.map((each) => ({
      ...each,
      caption: each.label,
      label: t("Sheet.fieldOf", { field: each.label, name }),
    })),
    buttons: buttonsFor(view, system)
      .filter(({ browse }) => view.editable || browse)
      .map(({ id, icon, browse, label }) => ({ id, icon, browse, label: t(label, { name }) })),
    unfolded,
    description: unfolded ? await enrich(system.description, item) : "",
  };
}

/** An actor's items of one type. A description is enriched only once it is unfolded, so a long list stays cheap. */
export function itemList<Owner, System extends Listed>(list: ItemList<Owner, System>): Panel<Owner> {
  const { tab, type, model, words, filter = (): boolean => true } = list;
  return {
    tab,
    template: "sheets/item-list",
    itemTypes: [type],
    actions,
    async context(view) {
      const rows = await Promise.all(
        itemsOf(actorOf(view), model)
          .filter(filter)
          .map((system) => drawRow(list, view, system)),
      );
      const [title, add, fresh, empty] = ["title", "add", "fresh", "empty"].map((key) =>
        t(`Sheet.List.${words}.${key}`),
      );
      return { key: view.id("list", words), type, rows, title, add, fresh, empty };
    },
  };
}
