import { numeral, t } from "../../../foundry/i18n.ts";
import type { Action } from "../../../rules/falchion/battle.ts";
import {
  checkOdds,
  DIFFICULTY_BONUS,
  PRIMARIES,
  RANK_BONUS,
  SECONDARIES,
  targetNumber,
} from "../../../rules/falchion/check.ts";
import type { Check, Primary, Secondary } from "../../../rules/falchion/check.ts";
import { tidyFormula } from "../../../rules/falchion/formula.ts";
import { D20 } from "../../../rules/numbers.ts";
import { standingModifier } from "../../../table/rolls/roller.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { ActorSheet, SheetContext } from "../../../table/sheets/context.ts";
import { field } from "../../../table/sheets/fields.ts";
import { hpVital, rollButton, tiles, vitals, type Tile } from "../../../table/sheets/figures.ts";
import { itemList, type ItemList } from "../../../table/sheets/item-list.ts";
import { part, primaryTabs, type RenderOptions, type SheetOptions } from "../../../table/sheets/sheet.ts";
import type { DrifterModel } from "../models/drifter.ts";
import { lessNotches } from "../models/formula.ts";
import { CAST_PAIR, pairName, SAVE_PAIR, type Pair } from "../models/pair.ts";
import { FalchionSkillModel } from "../models/skill.ts";
import { FalchionSorceryModel, type Castable, type FalchionHexciteModel } from "../models/sorcery.ts";
import { FalchionWeaponModel } from "../models/weapon.ts";
import { tagsOf } from "../rolls/roller.ts";
import { ARMOUR, armourVitals, GEAR, HEXCITES } from "./gear.ts";

/** F2: the pairs for which the game's text gives a typical use. */
const TYPICAL_PAIRS = ["mgt-foc", "tech-ref", "mnd-foc", "wil-ref"];

const modifierOf = ({ actor }: ActorSheet, action: Action): number => standingModifier(actor, tagsOf(action));

function targetButton(
  sheet: ActorSheet<DrifterModel>,
  primary: Primary,
  secondary: Secondary,
  modifier: number,
): object {
  const check = { primary: sheet.system.stats[primary], secondary: sheet.system.stats[secondary], modifier };
  const name = pairName({ primary, secondary });
  const pair = `${primary}-${secondary}`;
  return {
    name,
    roll: rollButton(sheet, name, { primary, secondary }),
    number: numeral(targetNumber(check)),
    faces: Math.round(checkOdds(check) * D20.max),
    use: TYPICAL_PAIRS.includes(pair) ? t(`Sheet.Falchion.Use.${pair}`) : "",
  };
}

/** F2: primary stats across, secondary stats down, and a Target Number wherever two meet. */
const targetGrid = (sheet: ActorSheet<DrifterModel>, modifier: number): object => ({
  primaries: PRIMARIES.map((primary) => field(sheet, `stats.${primary}`)),
  rows: SECONDARIES.map((secondary) => ({
    secondary: field(sheet, `stats.${secondary}`),
    targets: PRIMARIES.map((primary) => targetButton(sheet, primary, secondary, modifier)),
  })),
});

const scores = ({ stats }: DrifterModel, { primary, secondary }: Pair): Check => ({
  primary: stats[primary],
  secondary: stats[secondary],
});

function actionTile(sheet: ActorSheet<DrifterModel>, action: "defence" | "save", pair: Pair): Tile {
  const check = { ...scores(sheet.system, pair), modifier: modifierOf(sheet, action) };
  const name = t(`Falchion.Action.${action}`);
  const picture = { faces: Math.round(checkOdds(check) * D20.max) };
  return { name, roll: rollButton(sheet, name, { action }), value: numeral(targetNumber(check)), picture };
}

const skills = (modifier = 0): ItemList<DrifterModel, FalchionSkillModel> => ({
  type: "falchionSkill",
  model: FalchionSkillModel,
  words: "skills",
  note: pairName,
  fields: ["rank"],
  roll({ parent, primary, secondary, rank }, { stats }) {
    const target = targetNumber({
      primary: stats[primary],
      secondary: stats[secondary],
      skill: RANK_BONUS[rank],
      modifier,
    });
    return { options: { skill: parent.id ?? "" }, total: t("Sheet.Falchion.target", { target: numeral(target) }) };
  },
});

const weapons = (modifier = 0): ItemList<DrifterModel, FalchionWeaponModel> => ({
  type: "falchionWeapon",
  model: FalchionWeaponModel,
  words: "falchionWeapons",
  note: ({ damage, notches, skill }) => [lessNotches(tidyFormula(damage), notches), skill].filter(Boolean).join(" · "),
  roll(weapon, drifter) {
    const skill = RANK_BONUS[drifter.skillNamed(weapon.skill)?.rank ?? "untrained"];
    const target = numeral(targetNumber({ ...scores(drifter, weapon), skill, modifier }));
    return { options: { weapon: weapon.parent.id ?? "" }, total: t("Sheet.Falchion.target", { target }) };
  },
});

/** F10: a row casts with MND + FOC, at the item's own difficulty. */
function casting(sheet: ActorSheet): Pick<ItemList<DrifterModel, Castable>, "note" | "roll"> {
  return {
    note: (cast) =>
      [
        tidyFormula(cast.damage),
        cast.difficulty !== "standard" && t(`Falchion.Difficulty.${cast.difficulty}`),
        cast instanceof FalchionSorceryModel && cast.cost > 0 && t("Sheet.Falchion.cost", { cost: cast.cost }),
      ]
        .filter(Boolean)
        .join(" · "),
    roll(cast, drifter) {
      const target = targetNumber({
        ...scores(drifter, CAST_PAIR),
        skill: RANK_BONUS[drifter.skillNamed(cast.skill)?.rank ?? "untrained"],
        difficulty: DIFFICULTY_BONUS[cast.difficulty],
        modifier: modifierOf(sheet, cast.damage.trim() ? "attack" : "check"),
      });
      return {
        options: { cast: cast.parent.id ?? "" },
        total: t("Sheet.Falchion.target", { target: numeral(target) }),
      };
    },
  };
}

const SORCERIES: ItemList<DrifterModel, FalchionSorceryModel> = {
  type: "falchionSorcery",
  model: FalchionSorceryModel,
  words: "falchionSorceries",
};

export class DrifterSheet extends ErrantryActorSheet<DrifterModel> {
  static override DEFAULT_OPTIONS: SheetOptions = { classes: ["game-falchion"] };

  static override PARTS = {
    header: part("header"),
    tabs: part("tabs"),
    checks: part("drifter/checks"),
    battle: part("drifter/battle"),
    sorcery: part("drifter/sorcery"),
    gear: part("lists"),
    effects: part("effects"),
    notes: part("prose"),
  };

  static override TABS = primaryTabs("checks", "battle", "sorcery", "gear", "effects", "notes");

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    switch (partId) {
      case "header":
        context.vitals = vitals(hpVital(this), { value: field(this, "level") }, ...armourVitals(this), {
          value: field(this, "coins"),
        });
        context.inputs = [field(this, "background"), field(this, "reason")];
        break;
      case "checks":
        context.grid = targetGrid(this, modifierOf(this, "check"));
        context.skills = await itemList(this, skills(modifierOf(this, "check")));
        break;
      case "battle":
        context.tiles = tiles(
          [actionTile(this, "defence", this.system.defence), actionTile(this, "save", SAVE_PAIR)],
          t("Sheet.Falchion.house"),
        );
        context.weapons = await itemList(this, weapons(modifierOf(this, "attack")));
        context.inputs = (["primary", "secondary"] as const).map((stat) =>
          field(this, `defence.${stat}`, { label: t(`Sheet.Falchion.Defence.${stat}`) }),
        );
        break;
      case "sorcery":
        context.lists = [
          await itemList(this, { ...SORCERIES, ...casting(this) }),
          await itemList<DrifterModel, FalchionHexciteModel>(this, { ...HEXCITES, ...casting(this) }),
        ];
        break;
      case "gear":
        context.lists = [await itemList(this, GEAR), await itemList(this, ARMOUR)];
    }
    return context;
  }

  protected override _takesItem(type: string): boolean {
    return [skills(), weapons(), SORCERIES, HEXCITES, GEAR, ARMOUR].some((list) => list.type === type);
  }
}
