import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import { eachField, ENDLESS, wholeField, type Group, type Whole } from "../../../table/models/fields.ts";
import { COIN_RANGE, COINS } from "./errant.ts";

export const HOARD_TYPE = "errantHoard";

interface Schema extends ActorSchema {
  coins: Group<Record<(typeof COINS)[number], Whole>>;
  /** How often it has been revealed, which gives each time's card its id. */
  reveals: Whole;
}

/** Treasure that lies somewhere. Once it is revealed every player owns it, so that taking from it needs no GM. */
export class HoardModel extends ActorModel<Schema> {
  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      coins: eachField(COINS, (id) => wholeField({ label: `Inventory.Coin.${id}`, ...COIN_RANGE })),
      reveals: wholeField(ENDLESS),
    };
  }

  get isRevealed(): boolean {
    return this.parent.ownership.default === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  }

  /** It starts hidden, even as the duplicate of one that is revealed. An unlinked token would be a second treasure. */
  protected override async _preCreate(
    ...creation: Parameters<ActorModel<Schema>["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(...creation)) === false) return false;
    this.parent.updateSource({
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
      prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL },
    });
  }
}

export const hoardOf = (actor: Actor.Implementation | null | undefined): HoardModel | null => {
  const system = actor?.system;
  return system instanceof HoardModel ? system : null;
};
