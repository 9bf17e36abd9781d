import { numeral, t } from "../../../foundry/i18n.ts";
import {
  checkOdds,
  PRIMARIES,
  RANK_BONUS,
  SECONDARIES,
  targetNumber,
  type Primary,
  type Secondary,
} from "../../../rules/falchion/check.ts";
import { D20 } from "../../../rules/numbers.ts";
import { control, rollButton } from "../../../table/sheets/controls.ts";
import { itemList } from "../../../table/sheets/item-list.ts";
import type { Panel, SheetView } from "../../../table/sheets/panels.ts";
import type { DrifterModel } from "../models/drifter.ts";
import { FalchionGearModel } from "../models/gear.ts";
import { pairName } from "../models/pair.ts";
import { FalchionSkillModel } from "../models/skill.ts";

/** F2: the pairs for which the game's text gives a typical use. */
const TYPICAL_PAIRS = ["mgt-foc", "tech-ref", "mnd-foc", "wil-ref"];

function targetButton(view: SheetView<DrifterModel>, primary: Primary, secondary: Secondary): object {
  const check = { primary: view.system.stats[primary], secondary: view.system.stats[secondary] };
  const name = pairName({ primary, secondary });
  const pair = `${primary}-${secondary}`;
  return {
    name,
    roll: rollButton(view, name, { primary, secondary }),
    number: numeral(targetNumber(check)),
    faces: Math.round(checkOdds(check) * D20.max),
    use: TYPICAL_PAIRS.includes(pair) ? t(`Sheet.Falchion.Use.${pair}`) : "",
  };
}

/** F2: primary stats across, secondary stats down, and a Target Number wherever two meet. */
export const targetGrid: Panel<DrifterModel> = {
  tab: "checks",
  template: "sheets/target-numbers",
  context: (view) => ({
    primaries: PRIMARIES.map((primary) => control(view, `stats.${primary}`)),
    rows: SECONDARIES.map((secondary) => ({
      secondary: control(view, `stats.${secondary}`),
      targets: PRIMARIES.map((primary) => targetButton(view, primary, secondary)),
    })),
  }),
};

export const skillList = itemList<DrifterModel, FalchionSkillModel>({
  tab: "checks",
  type: "falchionSkill",
  model: FalchionSkillModel,
  words: "skills",
  note: pairName,
  fields: ["rank"],
  roll({ parent, primary, secondary, rank }, { stats }) {
    const target = targetNumber({ primary: stats[primary], secondary: stats[secondary], skill: RANK_BONUS[rank] });
    return { options: { skill: parent.id ?? "" }, total: t("Sheet.Falchion.target", { target: numeral(target) }) };
  },
});

export const gearList: Panel = itemList({
  tab: "gear",
  type: "falchionGear",
  model: FalchionGearModel,
  words: "gear",
  fields: ["quantity"],
});
