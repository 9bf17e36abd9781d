import { numeral, signed, t } from "../../../foundry/i18n.ts";
import { checkOdds, RANK_BONUS, targetNumber, type Check } from "../../../rules/falchion/check.ts";
import { tidyFormula } from "../../../rules/falchion/formula.ts";
import { D20 } from "../../../rules/numbers.ts";
import { fieldsPanel, tilesPanel, type Tile, type Vital } from "../../../table/sheets/blocks.ts";
import { control, rollButton } from "../../../table/sheets/controls.ts";
import { itemList } from "../../../table/sheets/item-list.ts";
import type { Panel, SheetView } from "../../../table/sheets/panels.ts";
import { FalchionArmourModel, wornArmour } from "../models/armour.ts";
import type { DrifterModel } from "../models/drifter.ts";
import { SAVE_PAIR, type Pair } from "../models/pair.ts";
import { FalchionWeaponModel } from "../models/weapon.ts";

const scores = ({ stats }: DrifterModel, { primary, secondary }: Pair): Check => ({
  primary: stats[primary],
  secondary: stats[secondary],
});

function actionTile(view: SheetView<DrifterModel>, action: "defence" | "save", pair: Pair): Tile {
  const check = scores(view.system, pair);
  const name = t(`Falchion.Action.${action}`);
  const picture = { faces: Math.round(checkOdds(check) * D20.max) };
  return { name, roll: rollButton(view, name, { action }), value: numeral(targetNumber(check)), picture };
}

const actionTiles = tilesPanel<DrifterModel>(
  (view) => [actionTile(view, "defence", view.system.defence), actionTile(view, "save", SAVE_PAIR)],
  () => t("Sheet.Falchion.house"),
);

const weaponList = itemList<DrifterModel, FalchionWeaponModel>({
  tab: "battle",
  type: "falchionWeapon",
  model: FalchionWeaponModel,
  words: "falchionWeapons",
  note: ({ damage, skill }) => [tidyFormula(damage), skill].filter(Boolean).join(" · "),
  roll(weapon, drifter) {
    const skill = RANK_BONUS[drifter.skillNamed(weapon.skill)?.rank ?? "untrained"];
    const target = numeral(targetNumber({ ...scores(drifter, weapon), skill }));
    return { options: { weapon: weapon.parent.id ?? "" }, total: t("Sheet.Falchion.target", { target }) };
  },
});

export const battlePanels: Panel<DrifterModel>[] = [
  { ...actionTiles, tab: "battle" },
  weaponList,
  fieldsPanel({
    tab: "battle",
    controls: (view) =>
      ["primary", "secondary"].map((stat) =>
        control(view, `defence.${stat}`, { label: t(`Sheet.Falchion.Defence.${stat}`) }),
      ),
  }),
];

export const armourList: Panel = itemList({
  tab: "gear",
  type: "falchionArmour",
  model: FalchionArmourModel,
  words: "falchionArmour",
  fields: ["armour", "worn"],
});

export function armourVitals(view: SheetView<{ parent: Actor.Implementation }>): Vital[] {
  const worn = wornArmour(view.system.parent);
  const own = { value: control(view, "armour") };
  return worn ? [own, { label: t("Models.Falchion.worn"), value: signed(worn) }] : [own];
}
