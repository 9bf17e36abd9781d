import { plural, signed, t } from "../../../foundry/i18n.ts";
import { ATTRIBUTE_ARRAY, COMMON_GEAR, ROLE_IDS, ROLES, SKILL_RATINGS } from "../../../rules/assets/creation.ts";
import type { Role, RoleId } from "../../../rules/assets/creation.ts";
import { POOL } from "../../../rules/assets/pool.ts";
import { clamp, sum } from "../../../rules/numbers.ts";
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
import { attributeName, houseAttributes } from "../models/house-lists.ts";
import { NarrativeModel } from "../models/narrative.ts";
import { AssetsSkillModel } from "../models/skill.ts";
import { formatUse } from "../rolls/narrative.ts";

const WORDS = "Creator.Runner";
const TOPICS = ["name", "role", "sideline", "ability", "extra", "motive", "tell"] as const;
type Topic = (typeof TOPICS)[number];

type Stocks = Readonly<Record<"skills" | "abilities" | "gear", Stock>>;
type Scores = ReadonlyMap<string, number>;

interface Skill {
  readonly item: Item.Implementation;
  readonly rating: number;
  readonly attribute: string;
}

const attributeOptions = (): Option[] => houseAttributes().map(({ id, label }) => ({ value: id, label }));

/** `scores` has the best attribute first. */
function askSkills(form: Form, chance: Chance<Topic>, stock: Stock, role: Role, scores: Scores): Skill[] {
  const others = stock.dealable("assetsSkill").filter((id) => !role.skills.includes(id));
  const suggested = [...role.skills, chance("sideline", others)];
  const slots = Object.entries(SKILL_RATINGS).map(([name, rating]) => ({
    name,
    rating,
    label: t(`${WORDS}.Ask.${name}`, { rating }),
    suggested,
  }));
  const ids = askDifferent(form, slots, stock.options("assetsSkill"));
  const ranked = [...scores.keys()];
  return slots.map(({ name, rating }, index) => {
    const item = stock.get(ids[index] ?? "");
    const { attribute: usual } = systemOf(item, AssetsSkillModel);
    // The house list may lack the attribute that usually goes with it.
    const question = {
      name: `${name}Attribute`,
      label: t(`${WORDS}.Ask.attribute`, { skill: item.name }),
      place: scores.has(usual) || scores.size < 2 ? "none" : "input",
    } as const;
    const start = scores.has(usual) ? usual : ranked[index % ranked.length];
    return { item, rating, attribute: form.choice(question, attributeOptions(), start) };
  });
}

/** Such as "Locks · +1 · Effect on a success: You learn the combination." */
function explain(stock: Stock, id: string): string {
  const item = systemOf(stock.get(id), NarrativeModel);
  const use = [item.skill, formatUse(item)].filter(Boolean).join(" · ");
  const text = item.outcome || stock.line(id);
  return use ? t("Narrative.outcome", { name: use, text }) : text;
}

/** An ability and gear, with the ability first. */
function askKit(
  form: Form,
  chance: Chance<Topic>,
  stocks: Stocks,
  role: Role,
  skills: readonly Skill[],
): Item.Implementation[] {
  const { abilities, gear } = stocks;
  const ask = (name: Topic, stock: Stock, options: readonly Option[], from: readonly string[]): string => {
    const question = { name, label: t(`${WORDS}.Ask.${name}`), place: "result" } as const;
    return askExplained(form, question, options, chance(name, from), (id) => explain(stock, id));
  };
  const ability = ask("ability", abilities, abilities.options("assetsAbility"), role.abilities);
  const packed = [...role.gear, ...COMMON_GEAR];
  const others = gear.options("assetsGear").filter(({ value }) => !packed.includes(value));
  const ids = gear.dealable("assetsGear").filter((id) => !packed.includes(id));
  const useful = ids.filter((id) => {
    const { skill, dice } = systemOf(gear.get(id), NarrativeModel);
    return dice >= 0 && skills.some(({ item }) => sameName(item.name, skill));
  });
  const extra = ask("extra", gear, others, useful.length ? useful : ids);
  return [abilities.get(ability), ...[...packed, extra].map((id) => gear.get(id))];
}

/** What goes with an attribute that the house list lacks goes with the runner's best. */
const attributeFor = ({ attribute }: NarrativeModel, scores: Scores): string =>
  !attribute || scores.has(attribute) ? attribute : ([...scores.keys()][0] ?? "");

/** As the roll dialog will add it up. */
function poolOf({ item, rating, attribute }: Skill, scores: Scores, kit: readonly Item.Implementation[]): Rolled {
  const helpers = kit
    .map((each) => systemOf(each, NarrativeModel))
    .filter(({ dice, trigger, skill, attribute: usual }) => dice && trigger !== "bypass" && (skill || usual))
    .filter(({ skill }) => !skill || sameName(skill, item.name))
    .filter((each) => [attribute, ""].includes(attributeFor(each, scores)));
  const dice = clamp(rating + (scores.get(attribute) ?? 0) + sum(helpers.map((each) => each.dice)), POOL);
  const notes = [attributeName(attribute), ...helpers.map((each) => `${each.parent.name} ${signed(each.dice)}`)];
  return { name: item.name, note: notes.join(" · "), figure: plural("Sheet.Assets.dice", dice, { dice }), dice };
}

const interview =
  (stocks: Stocks): Interview =>
  (form, chance: Chance<Topic>, given) => {
    const line = linesFrom(form, chance, WORDS);
    const name = line("name", "Sheet.name", given);
    const id = askExplained<RoleId>(
      form,
      { name: "role", label: t("Models.Assets.role") },
      optionsFrom(ROLE_IDS, (each) => t(`${WORDS}.Role.${each}`)),
      chance("role", ROLE_IDS),
      (each) => t(`${WORDS}.Pitch.${each}`),
    );
    const scores = askScores(form, ATTRIBUTE_ARRAY, attributeOptions(), ROLES[id].attributes);
    const skills = askSkills(form, chance, stocks.skills, ROLES[id], scores);
    const kit = askKit(form, chance, stocks, ROLES[id], skills);
    const [motive, tell] = [line("motive", "Models.Assets.motive"), line("tell", "Models.Assets.tell")];
    const role = t(`${WORDS}.Role.${id}`);

    const figures = houseAttributes().map((each) => ({ name: each.label, figure: scores.get(each.id) ?? 0 }));
    const rolls = skills.map((skill) => poolOf(skill, scores, kit));
    const things = game.i18n.getListFormatter().format(kit.slice(1).map((item) => item.name));
    const carries = t(`${WORDS}.carries`, { things });
    const draft: Draft = {
      name,
      summary: role,
      portrait: portraitFor("runner", id, name),
      items: (): NewItem[] => [
        ...skills.map(({ item, rating, attribute }) => copyOf(item, { rating, attribute })),
        ...kit.map((item) => copyOf(item, { attribute: attributeFor(systemOf(item, NarrativeModel), scores) })),
      ],
      edits: (): Edit[] => [
        ...Array.from(scores, ([attribute, set]): Edit => ({ path: `attributes.${attribute}`, set })),
        { path: "role", set: role },
        { path: "motive", set: motive },
        { path: "tell", set: tell },
      ],
      facts: () => [formatFigures(rolls), t(`${WORDS}.past`, { motive, tell }), t(`${WORDS}.next`)],
    };
    return { draft, picture: outlookPicture({ scores: figures, rolls, facts: [carries, t(`${WORDS}.house`)] }) };
  };

export const runnerCreator: Creator = {
  game: "assets",
  type: "runner",
  words: WORDS,
  calling: "role",
  skillType: "assetsSkill",
  topics: TOPICS,
  async begin() {
    const [skills, abilities, gear] = await Promise.all([
      Stock.of("assets-skills"),
      Stock.of("assets-abilities"),
      Stock.of("assets-gear"),
    ]);
    return interview({ skills, abilities, gear });
  },
};

export const createRunner = (options?: Options): Promise<Actor.Implementation | null> =>
  runCreator(runnerCreator, options);
