import { t } from "../../../foundry/i18n.ts";
import { tidyFormula } from "../../../rules/falchion/formula.ts";
import { Refusal } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { hpVital, vitalsPanel } from "../../../table/sheets/blocks.ts";
import { control } from "../../../table/sheets/controls.ts";
import { itemList } from "../../../table/sheets/item-list.ts";
import type { Panel } from "../../../table/sheets/panels.ts";
import { requestDefence, requestSave } from "../creatures/requests.ts";
import { FalchionAttackModel } from "../models/attack.ts";
import type { CreatureModel } from "../models/creature.ts";
import { armourList, armourVitals } from "./battle-panels.ts";
import { gearList } from "./panels.ts";

const actionBar: Panel<CreatureModel> = {
  template: "sheets/creature-actions",
  shown: ({ editable }) => editable,
  context: ({ system }) => ({
    attacks: itemsOf(system.parent, FalchionAttackModel).map(({ parent: { id, name } }) => ({ id, name })),
  }),
  actions: {
    requestDefence({ system: { parent } }, { dataset }) {
      const attack: unknown = parent.items.get(dataset.attack ?? "")?.system;
      if (!(attack instanceof FalchionAttackModel)) throw new Refusal(t("Sheet.itemGone"));
      return requestDefence(parent, attack);
    },
    requestSave: ({ system }) => requestSave(system.parent),
  },
};

const attackList = itemList<CreatureModel, FalchionAttackModel>({
  tab: "battle",
  type: "falchionAttack",
  model: FalchionAttackModel,
  words: "falchionAttacks",
  note: ({ damage, rider, alternative }) =>
    [tidyFormula(damage), rider, alternative && t("Sheet.Falchion.instead")].filter(Boolean).join(" · "),
  fields: ["count"],
});

export const creaturePanels: Panel<CreatureModel>[] = [
  vitalsPanel((view) => [
    hpVital(view),
    { value: control(view, "hd") },
    ...armourVitals(view),
    { value: control(view, "morale") },
  ]),
  actionBar,
  attackList,
  gearList,
  armourList,
];
