// What each game's Call is made of.
import { t } from "../../foundry/i18n.ts";
import { plainQuotes, type Typed } from "../../rules/commands.ts";
import { actorByUuid, actorOptions, actorsInPlay, nameOf } from "../actors.ts";
import type { Form, Options, Question } from "../forms/form.ts";
import { notify, readText, Refusal, sameName } from "../input.ts";
import type { ModelClass } from "../models/system.ts";
import type { Option } from "../windows/controls.ts";

const alike = (one: string, other: string): boolean => sameName(plainQuotes(one), plainQuotes(other));

/** The option that a bare word sets, if it is the value or the label of one of these choices. */
export function wordAmong(word: string, choices: Readonly<Record<string, readonly Option[]>>): Typed | undefined {
  for (const [name, options] of Object.entries(choices)) {
    const match = options.find(({ value, label }) => alike(value, word) || alike(label, word));
    if (match) return { [name]: match.value };
  }
  return undefined;
}

/** A choice that may be left to whoever rolls. */
export function askOrLeave(form: Form, question: Question, options: readonly Option[]): Option | undefined {
  const value = form.choice(question, [{ value: "", label: t("Calls.left"), alias: "any" }, ...options], "");
  return options.find((option) => option.value === value);
}

/** The names of the skills of this model that the user can see anywhere in the world. */
export function skillOptions(model: ModelClass<unknown>): Option[] {
  const carried = game.actors.contents.flatMap((actor) =>
    actor.isOwner || actor.hasPlayerOwner ? actor.items.contents : [],
  );
  const skills = [...game.items.filter((item) => item.visible), ...carried].filter(
    ({ system }) => system instanceof model,
  );
  const names = [...new Set(skills.map(({ name }) => name))].sort((one, other) => one.localeCompare(other));
  return names.map((name) => ({ value: name, label: name }));
}

/** A skill by name. A link or macro may name one that nobody has yet. */
export function askSkillName(form: Form, model: ModelClass<unknown>): string {
  const question = { name: "skill", label: t("Roll.skill") };
  if (!form.inDialog || form.wasGiven("skill")) return form.parsed(question, readText, "");
  return askOrLeave(form, question, skillOptions(model))?.value ?? "";
}

/** Swaps a skill's name for this actor's own item. One who lacks it is told so, and rolls with `without`. */
export function fitSkill(
  actor: Actor.Implementation,
  options: Options,
  model: ModelClass<unknown>,
  without: string,
): Options {
  const { skill } = options;
  if (typeof skill !== "string") return options;
  const own = actor.items.find(
    ({ id, name, system }) => system instanceof model && (id === skill || alike(name, skill)),
  );
  if (!own) notify("info", t("Calls.unskilled", { name: nameOf(actor), skill }));
  return { ...options, skill: own?.id ?? without };
}

const isDefeated = ({ statuses }: Actor.Implementation): boolean => statuses.has(CONFIG.specialStatusEffects.DEFEATED);

/** A name means a creature in play, one that stands if there are several, and not the actor that it was copied from. */
function actorsAbout(): Actor.Implementation[] {
  const inPlay = actorsInPlay();
  return [...inPlay.filter((actor) => !actor.isToken || !isDefeated(actor)), ...inPlay, ...game.actors];
}

/** An `against` option: an actor, its UUID or its name. */
export function findFoe(given: unknown, suits: (actor: Actor.Implementation) => boolean): Actor.Implementation | null {
  const named = (name: string): unknown =>
    (/^(?:Actor|Scene)\./.test(name) && actorByUuid(name)) ||
    actorsAbout().find((actor) => suits(actor) && alike(nameOf(actor), name));
  const foe = typeof given === "string" ? named(given) : given;
  return foe instanceof Actor && suits(foe as Actor.Implementation) ? (foe as Actor.Implementation) : null;
}

/** Whom the roll is against. The dialog offers the tokens and actors of this model. */
export function askFoe(
  form: Form,
  label: string,
  model: ModelClass<unknown>,
  suits = ({ system }: Actor.Implementation): boolean => system instanceof model,
): Actor.Implementation | null {
  const question = { name: "against", label };
  if (form.inDialog && !form.wasGiven("against")) {
    const options = actorOptions(actorsInPlay().filter(({ system }) => system instanceof model));
    return actorByUuid(form.choice(question, [{ value: "", label: t("Roll.none") }, ...options], ""));
  }
  // A list of choices would tell a player the name of every foe in the world.
  const find = (field: Question, raw: unknown): Actor.Implementation => {
    const foe = findFoe(raw, suits);
    if (!foe)
      throw new Refusal(t("Calls.noFoe", { name: raw instanceof Actor ? raw.name : readText(field, raw) }), field.name);
    return foe;
  };
  return form.parsed({ ...question, place: "none" }, find, null);
}
