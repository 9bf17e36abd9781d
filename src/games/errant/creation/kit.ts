import { t } from "../../../foundry/i18n.ts";
import { BASIC_FEATS } from "../../../rules/errant/archetypes.ts";
import { startingKit } from "../../../rules/errant/creation.ts";
import type { NewItem } from "../../../table/changes/edits.ts";
import { pictureAfter } from "../../../rules/pictures/index.ts";
import { copyOf } from "../../../table/creation/stock.ts";
import { Refusal } from "../../../table/input.ts";
import { listedItem } from "../../../table/picker/catalogue.ts";
import { startingGrimoires } from "../magic/starting.ts";
import type { Choices } from "./choices.ts";

type Entry = readonly [pack: string, id: string, system?: object, name?: string];

function powersFor({ archetype, powers }: Choices): Entry[] {
  if (archetype === "violent") return BASIC_FEATS.map((id) => ["errant-feats", id]);
  if (archetype === "zealot") return powers.map((id) => ["errant-powers", id]);
  const points = (id: string): number => powers.filter((each) => each === id).length;
  return [...new Set(powers)].map((id) => ["errant-proficiencies", id, { points: points(id) }]);
}

async function itemFor([pack, id, changes, ownName]: Entry): Promise<NewItem> {
  const uuid = `Compendium.errantry.${pack}.Item.${id.padEnd(16, "0")}`;
  const item: unknown = await fromUuid(uuid);
  if (!(item instanceof Item)) throw new Refusal(t("Shop.noPack", { id: uuid }));
  const copy = copyOf(item as Item.Implementation, changes);
  const { name, type } = item as Item.Implementation;
  const original = { documentName: "Item", type, name } as const;
  const img = ownName ? pictureAfter(original, { ...original, name: ownName }) : item.img;
  return { ...copy, name: ownName ?? name, img };
}

/** The data of all that a new Errant owns and knows, copied from the compendia. */
export async function startingItems(choices: Choices): Promise<NewItem[]> {
  // The gear list's "Shield, small" suits a shop, and not a sentence on a card.
  const names: Record<string, string> = { weaponMedium: choices.weapon };
  if (choices.archetype === "violent") names[choices.extra] = t(`Creator.Arms.${choices.extra}`);
  const kit = startingKit(choices);
  const grimoires = kit.find(({ id }) => id === "grimoire");
  const gear = kit
    .filter((piece) => piece !== grimoires)
    .map(({ id, ...system }): Entry => ["errant-gear", id, system, names[id]]);
  const items = await Promise.all([...gear, ...powersFor(choices)].map(itemFor));
  if (grimoires) items.push(...(await startingGrimoires(grimoires.quantity ?? 1)));
  if (choices.covenant) items.push(copyOf(await listedItem(choices.covenant)));
  return items;
}
