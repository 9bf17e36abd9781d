import { numeral, plural, signed, t } from "../../../foundry/i18n.ts";
import { POOL } from "../../../rules/assets/pool.ts";
import { clamp } from "../../../rules/numbers.ts";
import { tilesPanel, vitalsPanel, type Tile } from "../../../table/sheets/blocks.ts";
import { control, rollButton } from "../../../table/sheets/controls.ts";
import { itemList } from "../../../table/sheets/item-list.ts";
import type { Panel, SheetView } from "../../../table/sheets/panels.ts";
import { AssetsGearModel } from "../models/gear.ts";
import { houseAttributes, type HouseEntry } from "../models/house-lists.ts";
import { AssetsAbilityModel } from "../models/narrative.ts";
import type { RunnerModel } from "../models/runner.ts";
import { AssetsSkillModel } from "../models/skill.ts";
import { formatUse } from "../rolls/narrative.ts";

const attributeTiles = (view: SheetView<RunnerModel>): Tile[] =>
  houseAttributes().map(({ id, label }) => ({
    name: label,
    value: control(view, `attributes.${id}`, { label }),
    roll: rollButton(view, label, { attribute: id }),
    picture: { dice: view.system.score(id) },
  }));

const usualAttribute = (skill: AssetsSkillModel): HouseEntry | undefined =>
  houseAttributes().find(({ id }) => id === skill.attribute);

const diceText = (dice: number, show = numeral): string =>
  plural("Sheet.Assets.dice", Math.abs(dice), { dice: show(dice) });

function bonusNote(item: AssetsGearModel | AssetsAbilityModel): string {
  const attribute = houseAttributes().find(({ id }) => id === item.attribute);
  const test = [attribute?.label, item.skill].filter(Boolean).join(" + ");
  return [formatUse(item, (dice) => diceText(dice, signed)), test].filter(Boolean).join(" · ");
}

const skillList = itemList<RunnerModel, AssetsSkillModel>({
  tab: "skills",
  type: "assetsSkill",
  model: AssetsSkillModel,
  words: "skills",
  note: (skill) => usualAttribute(skill)?.label ?? "",
  fields: ["rating"],
  roll(skill, runner) {
    const dice = skill.rating + (usualAttribute(skill) ? runner.score(skill.attribute) : 0);
    return { options: { skill: skill.parent.id ?? "" }, total: diceText(clamp(dice, POOL)) };
  },
});

export const runnerPanels: Panel<RunnerModel>[] = [
  vitalsPanel((view) => [
    { value: control(view, "savvy"), filled: view.system.savvy / view.system.essence },
    { value: control(view, "essence") },
  ]),
  tilesPanel(attributeTiles, () => t("Sheet.Assets.house")),
  skillList,
  itemList({
    tab: "gear",
    type: "assetsGear",
    model: AssetsGearModel,
    words: "gear",
    note: bonusNote,
    fields: ["quantity"],
  }),
  itemList({
    tab: "abilities",
    type: "assetsAbility",
    model: AssetsAbilityModel,
    words: "abilities",
    note: bonusNote,
  }),
];
