import { t } from "../../../foundry/i18n.ts";
import { POOL } from "../../../rules/assets/pool.ts";
import { ActorModel, type ActorSchema } from "../../../table/models/actor.ts";
import { groupField, keyedField, lineField, wholeField } from "../../../table/models/fields.ts";
import type { Group, Keyed, Line, Whole } from "../../../table/models/fields.ts";

interface Schema extends ActorSchema {
  /** A8: `skill` is how many of the dice are skill, and the rest are attribute. Those and savvy break a tie. */
  pools: Keyed<Group<{ name: Line; dice: Whole; skill: Whole }>>;
  savvy: Whole;
}

/** House: what a new one starts with. Obstacles in compendia name pools by these ids. */
const FIRST_POOLS = ["watch", "doubt", "fight"] as const;

/** Someone or something that stands against the crew, with a few pools in place of attributes and skills. */
export class OppositionModel extends ActorModel<Schema> {
  static override icon = "icons/svg/eye.svg";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      pools: keyedField(
        groupField({
          name: lineField({ label: "Sheet.name" }),
          dice: wholeField({ label: "Pool.dice", initial: 5, ...POOL }),
          skill: wholeField({ label: "Roll.skill", initial: 2, ...POOL }),
        }),
      ),
      savvy: wholeField({ label: "Models.Assets.savvy", initial: 1 }),
    };
  }

  protected override async _preCreate(
    ...creation: Parameters<ActorModel<Schema>["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(...creation)) === false) return false;
    if (Object.keys(this.pools).length) return undefined;
    const pools = FIRST_POOLS.map((id) => [id, { name: t(`Opposition.Pool.${id}`), dice: 5, skill: 2 }] as const);
    this.parent.updateSource({ system: { pools: Object.fromEntries(pools) } });
    return undefined;
  }
}

export const isOpposition = ({ system }: { readonly system: unknown }): boolean => system instanceof OppositionModel;
