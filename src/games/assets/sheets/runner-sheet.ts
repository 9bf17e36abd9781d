import { numeral, plural, signed, t } from "../../../foundry/i18n.ts";
import { POOL } from "../../../rules/assets/pool.ts";
import { clamp, sum } from "../../../rules/numbers.ts";
import { standingModifier } from "../../../table/rolls/roller.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { ActorSheet, SheetContext } from "../../../table/sheets/context.ts";
import { field } from "../../../table/sheets/fields.ts";
import { rollButton, tiles, vitals, type Tile } from "../../../table/sheets/figures.ts";
import { itemList, onItem, type ItemList, type RowButton } from "../../../table/sheets/item-list.ts";
import { ownerActions, part, primaryTabs, type RenderOptions, type SheetOptions } from "../../../table/sheets/sheet.ts";
import { testRow, testsOn, useTest } from "../extended/rows.ts";
import { AssetsGearModel } from "../models/gear.ts";
import { houseAttributes, type HouseEntry } from "../models/house-lists.ts";
import { AssetsAbilityModel, NarrativeModel } from "../models/narrative.ts";
import type { RunnerModel } from "../models/runner.ts";
import { AssetsSkillModel } from "../models/skill.ts";
import { formatUse, helpersOf, useNarrative } from "../rolls/narrative.ts";
import { drawTrackers, meterActions, TRACKERS, valueOf } from "./trackers.ts";

/** The dice that effects add to a test, by the id of its attribute. Under "" are those of a test with none. */
const addedDice = ({ actor }: ActorSheet): Record<string, number> =>
  Object.fromEntries(
    ["", ...houseAttributes().map(({ id }) => id)].map((id) => [
      id,
      standingModifier(actor, ["assets.test", `assets.${id}`]),
    ]),
  );

const attributeTiles = (sheet: ActorSheet<RunnerModel>, added: Record<string, number>): Tile[] =>
  houseAttributes().map(({ id, label }) => ({
    name: label,
    value: field(sheet, `attributes.${id}`, { label }),
    roll: rollButton(sheet, label, { attribute: id }),
    picture: { dice: clamp(sheet.system.score(id) + (added[id] ?? 0), POOL) },
  }));

const diceText = (dice: number, show = numeral): string =>
  plural("Sheet.Assets.dice", Math.abs(dice), { dice: show(dice) });

function bonusNote(item: AssetsGearModel | AssetsAbilityModel): string {
  const attribute = houseAttributes().find(({ id }) => id === item.attribute);
  const test = [attribute?.label, item.skill].filter(Boolean).join(" + ");
  return [formatUse(item, (dice) => diceText(dice, signed)), test].filter(Boolean).join(" · ");
}

function skillList(sheet: ActorSheet<RunnerModel>): ItemList<RunnerModel, AssetsSkillModel> {
  const [attributes, added, helpersFor] = [houseAttributes(), addedDice(sheet), helpersOf(sheet.actor)];
  const usualAttribute = (skill: AssetsSkillModel): HouseEntry | undefined =>
    attributes.find(({ id }) => id === skill.attribute);
  /** The gear and abilities that add dice when the skill is rolled as usual. */
  const boosting = (skill: AssetsSkillModel): NarrativeModel[] =>
    helpersFor({ attribute: usualAttribute(skill)?.id ?? "", skill: skill.parent.id ?? "" }).filter(({ dice }) => dice);
  return {
    type: "assetsSkill",
    model: AssetsSkillModel,
    words: "skills",
    // Where the pool's other dice come from, such as "Finesse · Soft shoes +2".
    note: (skill) =>
      [usualAttribute(skill)?.label, ...boosting(skill).map(({ parent, dice }) => `${parent.name} ${signed(dice)}`)]
        .filter(Boolean)
        .join(" · "),
    fields: ["rating"],
    roll(skill, runner) {
      const attribute = usualAttribute(skill)?.id ?? "";
      const boost = sum(boosting(skill).map(({ dice }) => dice));
      const dice = skill.rating + (attribute ? runner.score(attribute) : 0) + (added[attribute] ?? 0) + boost;
      return { options: { skill: skill.parent.id ?? "" }, total: diceText(clamp(dice, POOL)) };
    },
  };
}

const useButton = (): RowButton[] => [{ action: "useNarrative", icon: "fa-solid fa-play", label: "Narrative.use" }];

const GEAR: ItemList<RunnerModel, AssetsGearModel> = {
  type: "assetsGear",
  model: AssetsGearModel,
  words: "gear",
  note: bonusNote,
  fields: ["quantity"],
  buttons: useButton,
};

const ABILITIES: ItemList<RunnerModel, AssetsAbilityModel> = {
  type: "assetsAbility",
  model: AssetsAbilityModel,
  words: "abilities",
  note: bonusNote,
  buttons: useButton,
};

export class RunnerSheet extends ErrantryActorSheet<RunnerModel> {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["game-assets"],
    actions: {
      ...meterActions,
      ...ownerActions<RunnerSheet>({
        test: (_sheet, target) => useTest(valueOf(target)),
        useNarrative: onItem<NarrativeModel>(NarrativeModel, useNarrative),
      }),
    },
  };

  static override PARTS = {
    header: part("runner/header"),
    tabs: part("tabs"),
    skills: part("runner/skills"),
    gear: part("lists"),
    abilities: part("lists"),
    trackers: part("trackers"),
    effects: part("effects"),
    notes: part("prose"),
  };

  static override TABS = primaryTabs("skills", "gear", "abilities", "trackers", "effects", "notes");

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    switch (partId) {
      case "header":
        context.vitals = vitals(
          { value: field(this, "savvy"), filled: this.system.savvy / this.system.essence },
          { value: field(this, "essence") },
        );
        context.kind = this.system.role || context.kind;
        context.tiles = tiles(attributeTiles(this, addedDice(this)), t("Sheet.Assets.house"));
        break;
      case "skills":
        context.skills = await itemList(this, skillList(this));
        context.tests = testsOn(this.actor.uuid).map(testRow);
        context.via = "action";
        context.inputs = (["role", "motive", "tell"] as const).map((path) => field(this, path));
        break;
      case "gear":
        context.lists = [await itemList(this, GEAR)];
        break;
      case "abilities":
        context.lists = [await itemList(this, ABILITIES)];
        break;
      case "trackers":
        Object.assign(context, await drawTrackers(this));
    }
    return context;
  }

  protected override _takesItem(type: string): boolean {
    return type === "assetsSkill" || [GEAR, ABILITIES, TRACKERS].some((list) => list.type === type);
  }
}
