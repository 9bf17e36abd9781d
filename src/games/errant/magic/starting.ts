// The Grimoires and Sorceries that a new Occult starts with.
import { t } from "../../../foundry/i18n.ts";
import { preparedSorceries } from "../../../rules/errant/archetypes.ts";
import type { NewItem } from "../../../table/changes/edits.ts";
import { Refusal } from "../../../table/input.ts";
import { systemOf } from "../../../table/models/system.ts";
import { bookGrimoires } from "../models/book.ts";
import { ErrantGearModel } from "../models/gear.ts";
import { SorceryModel } from "../models/powers.ts";
import { rollNature } from "./learning.ts";
import { draftFrom, natureName } from "./words.ts";

type Found = Item.Implementation;

const PACK = "errantry.errant-grimoires";

async function stockOf(count: number): Promise<Found[]> {
  const book = bookGrimoires().filter(({ system }) => system instanceof ErrantGearModel && system.kind === "grimoire");
  if (book.length >= count) return book;
  const ours = ((await game.packs.get(PACK)?.getDocuments()) ?? []).filter((each) => each instanceof Item);
  if (ours.length < count) throw new Refusal(t("Shop.noPack", { id: PACK }));
  return ours.toSorted((one, other) => one.sort - other.sort);
}

/** No two alike. */
async function draw(count: number): Promise<Found[]> {
  const left = await stockOf(count);
  const drawn: Found[] = [];
  while (drawn.length < count) {
    const { total } = await new Roll(`1d${left.length}`).evaluate({ allowInteractive: false });
    drawn.push(...left.splice(total - 1, 1));
  }
  return drawn;
}

/** Each of our Grimoires has a Sorcery ready, under the same id. Any other gets a draft, for its player to finish. */
async function sorceryFor(gear: ErrantGearModel): Promise<NewItem & { system: Partial<SorceryModel["_source"]> }> {
  const type = "errantSorcery";
  const ready: unknown = await fromUuid(`Compendium.errantry.errant-powers.Item.${gear.id}`);
  if (ready instanceof Item)
    return { type, name: ready.name, img: ready.img, system: systemOf(ready, SorceryModel).toObject() };
  const { essence, sphere } = await rollNature(gear.grimoire);
  return { type, name: natureName({ essence, sphere }), system: { essence, sphere, description: draftFrom(gear) } };
}

/** So many Grimoires, each followed by its Sorcery, with as many of those prepared as Renown 1 allows. */
export async function startingGrimoires(count: number): Promise<NewItem[]> {
  const items: NewItem[] = [];
  for (const [index, found] of (await draw(count)).entries()) {
    const gear = systemOf(found, ErrantGearModel);
    const [source, sorcery, _id] = [gear.toObject(), await sorceryFor(gear), foundry.utils.randomID()];
    const { essence, sphere } = sorcery.system;
    const grimoire = { ...source.grimoire, essence, sphere, sorcery: _id };
    items.push(
      {
        name: found.name,
        type: "errantGear",
        img: found.img,
        system: { ...source, quantity: 1, place: "handy", grimoire },
      },
      { ...sorcery, _id, system: { ...sorcery.system, prepared: Number(index < preparedSorceries(1)) } },
    );
  }
  return items;
}
