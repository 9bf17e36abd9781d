import { t } from "../../../foundry/i18n.ts";
import { checkOdds, PRIMARIES, RANK_BONUS, SECONDARIES, targetNumber } from "../../../rules/falchion/check.ts";
import type { Primary, Rank, Secondary } from "../../../rules/falchion/check.ts";
import { BACKGROUND_IDS, BACKGROUNDS, COMMON_GEAR, PRIMARY_ARRAY } from "../../../rules/falchion/creation.ts";
import { SECONDARY_ARRAY, SKILL_RANKS, STARTING_COINS, startingHp } from "../../../rules/falchion/creation.ts";
import type { Background, BackgroundId } from "../../../rules/falchion/creation.ts";
import { D20, sum } from "../../../rules/numbers.ts";
import { portraitFor } from "../../../rules/pictures/index.ts";
import type { Edit, NewItem } from "../../../table/changes/edits.ts";
import { runCreator, type Creator, type Draft, type Interview } from "../../../table/creation/creator.ts";
import { formatFigures, outlookPicture, type Rolled } from "../../../table/creation/preview.ts";
import { askDifferent, askExplained, askScores, linesFrom } from "../../../table/creation/questions.ts";
import type { Chance } from "../../../table/creation/questions.ts";
import { copyOf, Stock } from "../../../table/creation/stock.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { sameName } from "../../../table/input.ts";
import { systemOf } from "../../../table/models/system.ts";
import { optionsFrom, type Option } from "../../../table/windows/controls.ts";
import { FalchionArmourModel } from "../models/armour.ts";
import { DrifterModel } from "../models/drifter.ts";
import { DEFENCE_PAIR, pairName, type Pair } from "../models/pair.ts";
import { FalchionSkillModel } from "../models/skill.ts";
import { FalchionWeaponModel } from "../models/weapon.ts";

const WORDS = "Creator.Drifter";
const TOPICS = ["name", "background", "sideline", "sorcery", "secondSorcery", "hexcite", "reason"] as const;
type Topic = (typeof TOPICS)[number];

type Stocks = Readonly<Record<"skills" | "gear" | "magic", Stock>>;
type Stats = Readonly<Record<Primary | Secondary, number>>;

interface Skill {
  readonly id: string;
  readonly item: Item.Implementation;
  readonly rank: Rank;
}

const STATS = [...PRIMARIES, ...SECONDARIES];
const statName = (id: string): string => t(`Falchion.Stat.${id}`);

function askStats(form: Form, { primaries, secondary }: Background): Stats {
  const scores = askScores(form, PRIMARY_ARRAY, optionsFrom(PRIMARIES, statName), primaries);
  const question = { name: "secondary", label: t(`${WORDS}.Ask.secondary`) };
  const better = form.choice(question, optionsFrom(SECONDARIES, statName), secondary);
  for (const id of SECONDARIES) scores.set(id, SECONDARY_ARRAY[id === better ? "better" : "other"]);
  return Object.fromEntries(scores) as Stats;
}

function askSkills(form: Form, chance: Chance<Topic>, stock: Stock, { skills }: Background): Skill[] {
  // Chance makes nobody a sorcerer on the side.
  const others = stock.dealable("falchionSkill").filter((id) => ![...skills, "sorcery"].includes(id));
  const suggested = [...skills, chance("sideline", others)];
  const slots = Object.entries(SKILL_RANKS).map(([name, rank]) => ({
    name,
    rank,
    label: t(`${WORDS}.Ask.${name}`),
    suggested,
  }));
  const ids = askDifferent(form, slots, stock.options("falchionSkill"));
  return slots.map(({ rank }, index) => ({ id: ids[index] ?? "", item: stock.get(ids[index] ?? ""), rank }));
}

/** Whoever is trained in Sorcery knows two. Anyone else may carry a hexcite. */
function askMagic(form: Form, chance: Chance<Topic>, stock: Stock, from: Background, isSorcerer: boolean): string[] {
  const dealable = stock.dealable(isSorcerer ? "falchionSorcery" : "falchionHexcite");
  const ask = (name: Topic, options: readonly Option[], isChance = true): string => {
    const ids = dealable.filter((id) => options.some(({ value }) => value === id));
    const question = { name, label: t(`${WORDS}.Ask.${name}`), place: "result" } as const;
    const start = isChance ? chance(name, ids) : "none";
    return askExplained(form, question, options, start, (id) => (id === "none" ? "" : stock.line(id)));
  };
  if (!isSorcerer) {
    const options = [{ value: "none", label: t(`${WORDS}.noHexcite`) }, ...stock.options("falchionHexcite")];
    return [ask("hexcite", options, Boolean(from.hasHexcite))].filter((id) => id !== "none");
  }
  const sorceries = stock.options("falchionSorcery");
  const first = ask("sorcery", sorceries);
  const others = sorceries.filter(({ value }) => value !== first);
  return [first, ask("secondSorcery", others)];
}

function targetOf(name: string, note: string, stats: Stats, pair: Pair, rank: Rank = "untrained"): Rolled {
  const check = { primary: stats[pair.primary], secondary: stats[pair.secondary], skill: RANK_BONUS[rank] };
  const figure = t("Sheet.Falchion.target", { target: targetNumber(check) });
  return { name, note, figure, faces: Math.round(checkOdds(check) * D20.max) };
}

function targetsOf(stats: Stats, skills: readonly Skill[], weapon: FalchionWeaponModel): Rolled[] {
  const wielded = skills.find(({ item }) => sameName(item.name, weapon.skill));
  return [
    ...skills.map(({ item, rank }) => {
      const pair = systemOf(item, FalchionSkillModel);
      return targetOf(item.name, pairName(pair), stats, pair, rank);
    }),
    targetOf(weapon.parent.name, weapon.damage, stats, weapon, wielded?.rank),
    targetOf(t("Falchion.Action.defence"), pairName(DEFENCE_PAIR), stats, DEFENCE_PAIR),
  ];
}

const interview =
  (stocks: Stocks, level: number, isFirst: boolean): Interview =>
  (form, chance: Chance<Topic>, given) => {
    const line = linesFrom(form, chance, WORDS);
    const name = line("name", "Sheet.name", given);
    const id = askExplained<BackgroundId>(
      form,
      { name: "background", label: t("Models.Falchion.background") },
      optionsFrom(BACKGROUND_IDS, (each) => t(`${WORDS}.Background.${each}`)),
      chance("background", BACKGROUND_IDS),
      (each) => t(`${WORDS}.Pitch.${each}`),
    );
    const from = BACKGROUNDS[id];
    const stats = askStats(form, from);
    const skills = askSkills(form, chance, stocks.skills, from);
    const arms = stocks.gear.options("falchionWeapon");
    const weapon = form.choice({ name: "weapon", label: t("Combat.weapon") }, arms, from.weapon);
    const isSorcerer = skills.some((skill) => skill.id === "sorcery");
    const magic = askMagic(form, chance, stocks.magic, from, isSorcerer).map((each) => stocks.magic.get(each));
    const reason = line("reason", "Models.Falchion.reason");
    const background = t(`${WORDS}.Background.${id}`);

    const gear = Array.from(new Set([weapon, ...from.gear, ...COMMON_GEAR]), (each) => stocks.gear.get(each));
    const hp = startingHp(stats.mgt, level);
    const armour = sum(
      gear.map(({ system }) => (system instanceof FalchionArmourModel && system.worn ? system.armour : 0)),
    );
    const rolls = targetsOf(stats, skills, systemOf(stocks.gear.get(weapon), FalchionWeaponModel));
    const scores = STATS.map((each) => ({ name: t(`Falchion.Short.${each}`), figure: stats[each] }));
    const things = game.i18n.getListFormatter().format(from.gear.map((each) => stocks.gear.get(each).name));
    const facts = [
      t(`${WORDS}.${isFirst ? "kit" : "kitAgain"}`, { hp, armour, things, coins: STARTING_COINS }),
      t(`${WORDS}.house`),
    ];
    const draft: Draft = {
      name,
      summary: background,
      portrait: portraitFor("drifter", id, name),
      items: (): NewItem[] => [
        ...skills.map(({ item, rank }) => copyOf(item, { rank })),
        ...[...gear, ...magic].map((item) => copyOf(item)),
      ],
      edits: (_actor, isRerun): Edit[] => [
        ...STATS.map((each): Edit => ({ path: `stats.${each}`, set: stats[each] })),
        { path: "hp.max", set: hp },
        { path: "hp.value", set: hp },
        { path: "background", set: background },
        { path: "reason", set: reason },
        ...(isRerun ? [] : [{ path: "coins", add: STARTING_COINS } as const]),
      ],
      facts: () => [formatFigures(rolls), t(`${WORDS}.past`, { reason }), t(`${WORDS}.next`)],
    };
    return { draft, picture: outlookPicture({ scores, rolls, facts }) };
  };

export const drifterCreator: Creator = {
  game: "falchion",
  type: "drifter",
  words: WORDS,
  calling: "background",
  skillType: "falchionSkill",
  topics: TOPICS,
  async begin(blank, isRerun) {
    const [skills, gear, magic] = await Promise.all([
      Stock.of("falchion-skills"),
      Stock.of("falchion-gear"),
      Stock.of("falchion-sorceries"),
    ]);
    const level = blank ? systemOf(blank, DrifterModel).level : 1;
    return interview({ skills, gear, magic }, level, !isRerun);
  },
};

export const createDrifter = (options?: Options): Promise<Actor.Implementation | null> =>
  runCreator(drifterCreator, options);
