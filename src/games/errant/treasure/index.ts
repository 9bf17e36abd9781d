import { t } from "../../../foundry/i18n.ts";
import { nameOf, ownedActor } from "../../../table/actors.ts";
import type { Feature } from "../../../table/feature.ts";
import { copyOfOptions, type Options } from "../../../table/forms/form.ts";
import { forMacros, readChoice, Refusal } from "../../../table/input.ts";
import { errantOf, type ErrantModel } from "../models/errant.ts";
import { contractFor } from "../models/following.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import { HOARD_TYPE, HoardModel, hoardOf } from "../models/hoard.ts";
import { membership } from "../models/membership.ts";
import { buyByMacro } from "./basket.ts";
import { HoardCard } from "./hoard-card.ts";
import { conceal, reveal, split, takeCoins, takeGear } from "./hoard.ts";
import { sell, sellMount } from "./sell.ts";
import { shop } from "./shop.ts";

/** A macro's author may have passed anything. */
function modelOf<Model>(given: unknown, read: (actor: Actor.Implementation) => Model | null, refusal: string): Model {
  const actor = given instanceof Actor ? (given as Actor.Implementation) : null;
  const model = actor && read(ownedActor(actor.uuid, nameOf(actor)));
  if (!model) throw new Refusal(t(refusal), "actor");
  return model;
}

const anErrant = (actor: unknown): ErrantModel => modelOf(actor, errantOf, "Shop.notErrant");
const aHoard = (actor: unknown): HoardModel => modelOf(actor, hoardOf, "Hoard.notHoard");

const gearNamed = ({ parent }: ErrantModel | HoardModel, item: unknown): ErrantGearModel =>
  readChoice(
    { name: "item" },
    item,
    gearOf(parent).filter(({ quantity }) => quantity),
    (gear) => [gear.parent.name, gear.id],
  );

const api = {
  shop: forMacros(async (actor: unknown) => shop(anErrant(actor))),
  buy: forMacros(async (actor: unknown, options: Options) => buyByMacro(anErrant(actor), options)),
  sell: forMacros(async (actor: unknown, options: Options) => {
    const { item, ...rest } = copyOfOptions(options);
    return sell(gearNamed(anErrant(actor), item), rest);
  }),
  sellMount: forMacros(async (actor: unknown, options?: Options) =>
    sellMount(modelOf(actor, contractFor, "Sell.notKept"), options),
  ),
  reveal: forMacros(async (actor: unknown) => reveal(aHoard(actor))),
  hide: forMacros(async (actor: unknown) => conceal(aHoard(actor))),
  take: forMacros(async (actor: unknown, options: Options = {}) => {
    const [hoard, { item, ...rest }] = [aHoard(actor), copyOfOptions(options)];
    return item === undefined ? takeCoins(hoard, rest) : takeGear(hoard, gearNamed(hoard, item), rest);
  }),
  split: forMacros(async (actor: unknown) => split(aHoard(actor))),
};

export const treasure: Feature = {
  actors: { [HOARD_TYPE]: HoardModel },
  cards: { errantHoard: HoardCard },
  api: { treasure: api },
  ready(): void {
    Hooks.on("updateActor", (actor) => {
      if (hoardOf(actor) && !actor.visible) for (const app of Object.values(actor.apps)) void app.close();
    });
    // The GM's sheet shows each member's share.
    if (game.user.isGM)
      membership.watch(() => {
        for (const actor of game.actors) if (hoardOf(actor)?.isRevealed) actor.render();
      });
  },
};
