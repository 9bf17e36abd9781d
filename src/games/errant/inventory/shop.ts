import { plural, t } from "../../../foundry/i18n.ts";
import { inPennies } from "../../../rules/errant/money.ts";
import { tidyText } from "../../../rules/numbers.ts";
import { nameOf } from "../../../table/actors.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { Refusal } from "../../../table/input.ts";
import { systemOf } from "../../../table/models/system.ts";
import { lastPlace } from "../../../table/sheets/item-order.ts";
import { ErrantModel } from "../models/errant.ts";
import { ErrantGearModel, gearOf } from "../models/gear.ts";
import { payEdits } from "./edits.ts";
import { slotsText, stackName } from "./words.ts";

const PACK = "errantry.errant-gear";
const STACK = { min: 1, max: 999 };

async function stock(): Promise<ErrantGearModel[]> {
  const items = (await game.packs.get(PACK)?.getDocuments()) as { system: unknown }[] | undefined;
  const wares = (items ?? [])
    .map(({ system }) => system)
    .filter((system) => system instanceof ErrantGearModel)
    .filter(({ price }) => price);
  if (!wares.length) throw new Refusal(t("Shop.noPack", { id: PACK }));
  return wares.sort((one, other) => one.parent.name.localeCompare(other.parent.name, game.i18n.lang));
}

/** More of what is already carried joins its stack. Arms stay apart, since each has its own Quality. */
function gainEdits(actor: Actor.Implementation, ware: ErrantGearModel, quantity: number): Edit[] {
  const isSame = (gear: ErrantGearModel): boolean =>
    gear.parent.name === ware.parent.name && gear.quarters === ware.quarters && !gear.isDepleted && !gear.lit;
  const stack = gearOf(actor, ware.kind).find(isSame);
  const joins = stack && !ware.hasQuality && stack.quantity + quantity <= STACK.max;
  const item = joins ? stack.id : foundry.utils.randomID();
  const { name, type, img } = ware.parent;
  // Each purchase could begin the stack, so undoing one leaves the others.
  const create = { _id: item, name, type, img, sort: lastPlace(actor), system: { ...ware.toObject(), quantity: 0 } };
  return [{ create }, { item, path: "quantity", add: quantity }];
}

/** Picks from the gear list and pays for it. */
export async function shop(errant: ErrantModel): Promise<void> {
  const actor = errant.parent;
  const wares = await stock();
  const frame = { title: t("Shop.title", { name: nameOf(actor) }), game: "errant", icon: "fa-solid fa-coins" };
  const order = await askUser(frame, (form) => {
    const text = form.text({ name: "search", label: t("Shop.search") });
    const words = tidyText(text).toLowerCase().replaceAll("’", "'").split(" ");
    const matches = wares.filter(({ parent }) => {
      const name = parent.name.toLowerCase().replaceAll("’", "'");
      return words.every((word) => name.includes(word));
    });
    if (!matches.length) form.problems.push(new Refusal(t("Shop.noMatch", { text }), "search"));
    const options = matches.map(({ id, parent, price, quarters }) => ({
      value: id,
      label: parent.name,
      aside: t("Shop.offer", { price, size: slotsText(quarters) }),
    }));
    const start = matches.find(({ kind }) => kind === "supply");
    const id = form.choice({ name: "item", label: t("Shop.item"), place: "result" }, options, start?.id);
    const ware = matches.find((each) => each.id === id);
    const quantity = form.number({ name: "quantity", label: t("Models.quantity"), placeholder: "1" }, STACK, 1);
    const free = form.flag({ name: "free", label: t("Shop.free"), place: "result" }, false);
    const price = free ? 0 : (ware?.price ?? 0) * quantity;
    const pennies = inPennies(errant.coins);
    if (price > pennies)
      form.problems.push(new Refusal(plural("Inventory.tooPoor", price, { name: nameOf(actor), pennies })));
    return { answer: ware && { ware, quantity, price }, submit: price ? plural("Shop.buy", price) : t("Shop.take") };
  });
  if (!order) return;
  const { ware, quantity, price } = order;
  const name = stackName(ware.parent.name, quantity);
  const text = price ? plural("Shop.bought", price, { name }) : t("Shop.took", { name });
  // The actor's data is read afresh, since it may have changed while the dialog was open.
  const edits: Edit[] = [...payEdits(systemOf(actor, ErrantModel), price), ...gainEdits(actor, ware, quantity)];
  await postReport({ game: "errant", title: ware.parent.name, actor, changes: [{ actor, text, edits }] });
}
