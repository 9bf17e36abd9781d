// Who takes part in a procedure, and what they bring to its Checks.
import { t } from "../../../foundry/i18n.ts";
import type { Attribute } from "../../../rules/errant/check.ts";
import type { Proficiency } from "../../../rules/errant/deviant.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Form } from "../../../table/forms/form.ts";
import { isBlank, Refusal } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { findFoe } from "../../../table/requests/questions.ts";
import { allCompanies, companyById, currentCompany, livingMembers, type Company } from "../models/company.ts";
import { errantOf } from "../models/errant.ts";
import { gearOf, type GearKind } from "../models/gear.ts";
import { isDown } from "../models/harm.ts";
import { npcOf } from "../models/npc.ts";
import { ProficiencyModel } from "../models/powers.ts";
import { makesChecks } from "../rolls/cause.ts";

type Character = Actor.Implementation;

export const listOf = (names: readonly string[]): string => game.i18n.getListFormatter().format(names);

export const standingMembers = (company: Company): Character[] =>
  livingMembers(company).filter((member) => makesChecks(member) && !isDown(member));

export const scoreOf = (actor: Character, attribute: Attribute): number =>
  (errantOf(actor) ?? npcOf(actor))?.score(attribute) ?? 0;

export const carries = (actor: Character, kind: GearKind): boolean =>
  gearOf(actor, kind).some(({ isUsable }) => isUsable);

export const proficiencyIn = (actor: Character, id: Proficiency): ProficiencyModel | undefined =>
  itemsOf(actor, ProficiencyModel).find(({ kind, points }) => kind === id && points > 0);

/** The `company` option, by id or name. The dialog asks only in a world that has several. */
export function askCompany(form: Form): Company {
  const options = allCompanies().map(({ id, name }) => ({ value: id, label: name }));
  const question = { name: "company", label: t("Hazard.company"), place: options[1] ? "input" : "none" } as const;
  return companyById(form.choice(question, options, currentCompany().id)) ?? currentCompany();
}

/** A link lists names with commas between them, unless the whole text is one name. */
function findActors(form: Form, name: string, given: unknown): Character[] {
  const isList = typeof given === "string" && !findFoe(given, makesChecks);
  const entries: unknown[] = isList ? given.split(",") : [given].flat();
  return entries.flatMap((entry) => {
    const actor = findFoe(entry, makesChecks);
    if (!actor) form.problems.push(new Refusal(t("Hazard.noActor", { name: String(entry).trim().slice(0, 60) }), name));
    return actor ?? [];
  });
}

interface Group {
  readonly name: string;
  /** Those who take part unless the option names others. */
  readonly usual: readonly Character[];
  /** Those whom the dialog offers as well. */
  readonly listed: readonly Character[];
  /** The words of a box in the dialog. */
  readonly label: (name: string) => string;
}

/** An option that holds actors, UUIDs or names. The dialog has a box for each character. */
export function askGroup(form: Form, { name, usual, listed, label }: Group): Character[] {
  const given = form.raw(name);
  const chosen = [...new Set(isBlank(given) ? usual : findActors(form, name, given))];
  if (!form.inDialog) return chosen;
  return [...new Set([...listed, ...chosen])].filter((actor) =>
    form.flag(
      { name: `${name}-${actor.uuid.replaceAll(".", "-")}`, label: label(nameOf(actor)) },
      chosen.includes(actor),
    ),
  );
}

/** The first of those with the highest figure. */
export const bestOf = <Each>(all: readonly Each[], figure: (each: Each) => number): Each | undefined =>
  all.toSorted((one, other) => figure(other) - figure(one))[0];
