// The Feat or the proficiency point that a rise in Renown brings.
import { openSheet } from "../../../foundry/applications.ts";
import { plural, t } from "../../../foundry/i18n.ts";
import { choicesLeft } from "../../../rules/errant/advancement.ts";
import { BASIC_FEATS } from "../../../rules/errant/archetypes.ts";
import { MASTERY } from "../../../rules/errant/deviant.ts";
import { RENOWN } from "../../../rules/errant/renown.ts";
import { span, sum } from "../../../rules/numbers.ts";
import { lastPlace, nameOf, ownedActor } from "../../../table/actors.ts";
import { MOVE } from "../../../table/amounts.ts";
import { applyChange, type Described } from "../../../table/changes/changes.ts";
import type { Edit, NewItem } from "../../../table/changes/edits.ts";
import { inForce, recordOf } from "../../../table/changes/record.ts";
import { Refusal, sameName } from "../../../table/input.ts";
import { itemsOf, systemOf } from "../../../table/models/system.ts";
import { catalogueOf, listedItem, listingOf, type Listing } from "../../../table/picker/catalogue.ts";
import { pickItem } from "../../../table/picker/item-picker.ts";
import { ErrantModel, errantOf } from "../models/errant.ts";
import { FeatModel, ProficiencyModel } from "../models/powers.ts";

type Power = FeatModel | ProficiencyModel;
type Named = Pick<Listing, "name" | "kind">;

/** The sheet lists it among its moves, so it keeps an Undo if the rise's card is deleted. */
const keyFor = (renown: number): string => `${MOVE}renown-${renown}`;

const isBasic = ({ kind }: Pick<Named, "kind">): boolean => BASIC_FEATS.some((basic) => basic === kind);

const powersOf = ({ parent, archetype }: ErrantModel): Power[] =>
  archetype === "violent" ? itemsOf(parent, FeatModel) : itemsOf(parent, ProficiencyModel);

/** A renamed power is still the same one. */
const isSame = (power: Power, { name, kind }: Named): boolean =>
  kind && power.kind ? kind === power.kind : sameName(name, power.parent.name);

const heldAs = (errant: ErrantModel, named: Named): Power | undefined =>
  powersOf(errant).find((power) => isSame(power, named));

/** The Renowns whose choice has yet to be made, lowest first. What was added to the sheet by hand counts as chosen. */
export function openChoices(errant: ErrantModel): number[] {
  const { parent, archetype, raisedTo } = errant;
  if (!archetype || parent.pack) return [];
  const keys = inForce(recordOf(parent)).map(({ key }) => key);
  const chosen = span(RENOWN).filter((renown) => keys.includes(keyFor(renown)));
  const held = sum(powersOf(errant).map((each) => (each instanceof FeatModel ? Number(!isBasic(each)) : each.points)));
  return choicesLeft({ archetype, renown: raisedTo, held, chosen });
}

/** The id of the card on which that rise was taken, or "" once the character's record has forgotten it. */
export const riseCard = ({ parent }: ErrantModel, renown: number): string =>
  inForce(recordOf(parent)).find(({ edits }) =>
    edits.some((edit) => "add" in edit && edit.path === "raisedTo" && edit.range?.max === renown),
  )?.card ?? "";

/** What a card or the sheet says while choices wait, and its button. */
export const offerOf = ({ archetype }: ErrantModel, count: number): { text: string; label: string } => ({
  text: plural(`Renown.Choice.${archetype}.waits`, count),
  label: t(`Renown.Choice.${archetype}.choose`),
});

const alreadyChosen = (renown: number): Refusal => new Refusal(t("Renown.chosen", { renown }));

function describeChoice(errant: ErrantModel, renown: number, named: Named | null, create: NewItem): Described {
  const { parent: actor, archetype, raisedTo } = errant;
  if (raisedTo < renown) throw new Refusal(t("Renown.notTaken", { renown }));
  if (!openChoices(errant).includes(renown)) throw alreadyChosen(renown);
  const held = named && heldAs(errant, named);
  const words = { name: held?.parent.name ?? create.name, actor: nameOf(actor), renown };
  if (held instanceof FeatModel || (held && held.points >= MASTERY))
    throw new Refusal(t(`Renown.Choice.${archetype}.full`, words));
  const orRefuse = t("Renown.Choice.deviant.full", words);
  const gain: Edit = held
    ? { item: held.parent.id ?? "", path: "points", add: 1, range: { min: 1, max: MASTERY }, orRefuse }
    : { create: { ...create, sort: lastPlace(actor) } };
  return {
    text: t(held ? "Renown.mastered" : `Renown.Choice.${archetype}.gained`, words),
    // So it rests on the rise, whose Undo names it and takes it back.
    edits: [{ path: "raisedTo", expect: { min: renown } }, gain],
    readsAll: true,
  };
}

/** `named` finds it among what is held, and is null for a blank one. Resolves to the item, if it is a new one. */
async function learn(
  { parent }: ErrantModel,
  renown: number,
  named: Named | null,
  data: NewItem,
): Promise<Item.Implementation | undefined> {
  const actor = ownedActor(parent.uuid, nameOf(parent));
  const now = (): ErrantModel => systemOf(actor, ErrantModel);
  const _id = foundry.utils.randomID();
  const system = data.type === "errantProficiency" ? { points: 1 } : {};
  const create = foundry.utils.mergeObject(data, { _id, folder: null, system }, { inplace: false }) as NewItem;
  const name = { card: riseCard(now(), renown), key: keyFor(renown) };
  if (!(await applyChange(actor, name, () => describeChoice(now(), renown, named, create))))
    throw alreadyChosen(renown);
  return actor.items.get(_id);
}

function markFor(held: Power | undefined): string {
  if (!(held instanceof ProficiencyModel)) return held ? t("Picker.held") : "";
  return t(held.points >= MASTERY ? "Renown.hasMastery" : "Renown.toMastery");
}

/** Offers the choice of one rise. Resolves to whether it was made. */
export async function chooseFor(actor: Actor.Implementation, renown: number): Promise<boolean> {
  const errant = systemOf(actor, ErrantModel);
  const { archetype } = errant;
  const [type, list] =
    archetype === "violent" ? (["errantFeat", "feats"] as const) : (["errantProficiency", "proficiencies"] as const);
  const listed = (await catalogueOf(type)).filter((listing) => !isBasic(listing));
  // A proficiency of the player's own devising is in no compendium, and can take a second point.
  const devised = powersOf(errant)
    .filter((power) => power instanceof ProficiencyModel && !listed.some((listing) => isSame(power, listing)))
    .map(({ parent }) => listingOf(parent, nameOf(actor)));
  const fresh = t(`Sheet.List.${list}.fresh`);
  return pickItem({
    type,
    title: t(`Renown.Choice.${archetype}.title`, { name: nameOf(actor), renown }),
    intro: t(`Renown.Choice.${archetype}.intro`),
    listings: [...devised, ...listed],
    fresh,
    mark: (listing) => markFor(heldAs(errant, listing)),
    async add(listing) {
      await learn(errant, renown, listing, (await listedItem(listing)).toObject());
      return true;
    },
    async write(name) {
      await openSheet(await learn(errant, renown, name === fresh ? null : { name, kind: "" }, { type, name }));
      return true;
    },
  });
}

/** Offers each choice that waits, until the user closes the picker. */
export async function chooseAll(actor: Actor.Implementation): Promise<void> {
  const [renown] = openChoices(systemOf(actor, ErrantModel));
  if (renown && (await chooseFor(actor, renown))) await chooseAll(actor);
}

/** For macros. */
export async function chooseForRenown(given: unknown): Promise<void> {
  if (!(given instanceof Actor)) throw new Refusal(t("Refusal.noActor"), "actor");
  const actor = ownedActor(given.uuid, given.name);
  const errant = errantOf(actor);
  if (!errant || !openChoices(errant).length) throw new Refusal(t("Renown.noChoice", { name: nameOf(actor) }));
  await chooseAll(actor);
}
