// The items that a creator chooses from.
import { t } from "../../foundry/i18n.ts";
import type { NewItem } from "../changes/edits.ts";
import { Refusal, sameName } from "../input.ts";
import { isSecret } from "../models/system.ts";
import { isOpenToAll } from "../ownership.ts";
import { listingOf } from "../picker/catalogue.ts";
import type { Option } from "../windows/controls.ts";

/** The data of a copy of an item, with changes to its `system`. */
export function copyOf(item: Item.Implementation, changes: object = {}): NewItem {
  const { name, type, img } = item;
  const { system, effects } = item.toObject() as { system: object; effects: ActiveEffect.CreateData[] };
  return { name, type, img, effects, system: { ...system, ...changes } };
}

/** One compendium's items by their short ids, and the world's own beside them. */
export class Stock {
  readonly #items: ReadonlyMap<string, Item.Implementation>;

  private constructor(items: ReadonlyMap<string, Item.Implementation>) {
    this.#items = items;
  }

  /** A world's item takes the place of the compendium's of the same name, so a table's own version is the one given. */
  static async of(pack: string): Promise<Stock> {
    const id = `errantry.${pack}`;
    const packed = ((await game.packs.get(id)?.getDocuments()) ?? []).filter((each) => each instanceof Item);
    if (!packed.length) throw new Refusal(t("Shop.noPack", { id }));
    const items = new Map<string, Item.Implementation>(packed.map((item) => [item.id?.replace(/0+$/, "") ?? "", item]));
    const types = new Set(packed.map(({ type }) => type));
    for (const own of game.items) {
      if (!types.has(own.type) || isSecret(own) || !own.testUserPermission(game.user, "OBSERVER")) continue;
      const [replaced] = [...items].find(([, { type, name }]) => type === own.type && sameName(name, own.name)) ?? [];
      items.set(replaced ?? own.id, own);
    }
    return new Stock(items);
  }

  get(id: string): Item.Implementation {
    const item = this.#items.get(id);
    if (!item) throw new Refusal(t("Shop.noPack", { id }));
    return item;
  }

  /** By name. */
  options(type: Item.SubType): Option[] {
    const { compare } = new Intl.Collator(game.i18n.lang);
    return [...this.#items]
      .filter(([, item]) => item.type === type)
      .map(([value, { name }]) => ({ value, label: name }))
      .sort((one, other) => compare(one.label, other.label));
  }

  /**
   * The ids of those that chance may deal. The GM sees all the world's items, and some are the plot's. A world's version
   * of a compendium's item is under that item's id.
   */
  dealable(type: Item.SubType): string[] {
    return this.options(type)
      .map(({ value }) => value)
      .filter((id) => !game.items.has(id) || isOpenToAll(this.get(id)));
  }

  /** The start of its description, as plain text. */
  line(id: string): string {
    return listingOf(this.get(id), "").line;
  }
}
