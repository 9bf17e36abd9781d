import { numeral, t } from "../../../foundry/i18n.ts";
import { ATTRIBUTES } from "../../../rules/errant/check.ts";
import { tilesPanel } from "../../../table/sheets/blocks.ts";
import { control, rollButton } from "../../../table/sheets/controls.ts";
import { itemList } from "../../../table/sheets/item-list.ts";
import type { Panel } from "../../../table/sheets/panels.ts";
import { ErrantAbilityModel } from "../models/ability.ts";
import type { ErrantModel } from "../models/errant.ts";
import type { NpcModel } from "../models/npc.ts";

/** An Errant's scores are stored, so they can be edited. An NPC's follow from its Threat. */
export const attributeTiles = ({ stored }: { stored: boolean }): Panel<ErrantModel | NpcModel> =>
  tilesPanel((view) =>
    ATTRIBUTES.map((attribute) => {
      const name = t(`Errant.Attribute.${attribute}`);
      const score = view.system.score(attribute);
      const value = stored ? control(view, `attributes.${attribute}`) : numeral(score);
      return { name, value, roll: rollButton(view, name, { attribute }), picture: { faces: score } };
    }),
  );

export const abilityList: Panel = itemList({
  tab: "abilities",
  type: "errantAbility",
  model: ErrantAbilityModel,
  words: "abilities",
});
