import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import { eachField, wholeField, type Group, type Whole } from "../../../table/models/fields.ts";
import { COIN_RANGE, COINS } from "./errant.ts";

export const COMPANY_TYPE = "errantCompany";

interface Schema extends ActorSchema {
  coins: Group<Record<(typeof COINS)[number], Whole>>;
}

/** A Company's actor: its name, its notes and its stash. Its members and turns are in `company.ts`. */
export class StashModel extends ActorModel<Schema> {
  static override icon = "icons/svg/chest.svg";
  /** Its token stands for the whole Company on a map. */
  static override isPlayerCharacter = true;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      coins: eachField(COINS, (id) => wholeField({ label: `Inventory.Coin.${id}`, ...COIN_RANGE })),
    };
  }

  /** Every player owns it unless the GM says otherwise, so that taking from the stash needs no GM online. */
  protected override async _preCreate(
    ...creation: Parameters<ActorModel<Schema>["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(...creation)) === false) return false;
    const [data] = creation;
    if (!foundry.utils.hasProperty(data, "ownership.default"))
      this.parent.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    return undefined;
  }
}

export const stashOf = (actor: Actor.Implementation | null | undefined): StashModel | null => {
  const system = actor?.system;
  return system instanceof StashModel ? system : null;
};
