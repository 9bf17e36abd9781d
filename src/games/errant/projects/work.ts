// A Downtime Turn's action on a project: a try at it, help with another's, or the clearing of a setback.
import { percent, plural, signed, t } from "../../../foundry/i18n.ts";
import { feeWith, judgeProject, PRESETS, progressAfter, PROJECT_MODIFIER } from "../../../rules/errant/projects.ts";
import { projectModifier, projectOdds, renownEdge, standingOf, survivalEdge } from "../../../rules/errant/projects.ts";
import type { ProjectResult, Standing } from "../../../rules/errant/projects.ts";
import { MAKES } from "../../../rules/errant/trade.ts";
import { clamp } from "../../../rules/numbers.ts";
import { actorOptions, lastPlace, nameOf } from "../../../table/actors.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { inForce, recordOf, type ChangeName } from "../../../table/changes/record.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Form, Options } from "../../../table/forms/form.ts";
import { formatSum, type Term } from "../../../table/forms/terms.ts";
import { gainEdits } from "../../../table/gear/stacks.ts";
import { Refusal } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { payEdits } from "../inventory/edits.ts";
import { GEAR_TYPE, PRICE } from "../models/gear.ts";
import { absence, actionEdits, errantsOf, freeToAct, monthsReport, type Stay } from "../models/month.ts";
import { ProficiencyModel } from "../models/powers.ts";
import { projectsOf, type ProjectModel } from "../models/project.ts";
import { pennies } from "../retainers/market.ts";
import { stock } from "../treasure/wares.ts";
import { PROJECT_ICON } from "./start.ts";

type Character = Actor.Implementation;

/** Such as "1 of 3 successes · Set back". */
export function describeProject({ successes, needed, failures, preset, standing, sure }: ProjectModel): string {
  const { mostFailures } = PRESETS[preset];
  if (standing === "done" || standing === "failed") return t(`Project.Standing.${standing}`);
  const words = [
    plural("Project.progress", needed, { successes }),
    failures && mostFailures && t("Project.failed", { failures, mostFailures }),
    standing === "stalled" ? t("Project.Standing.stalled") : sure && t("Project.sure"),
  ];
  return words.filter(Boolean).join(" · ");
}

/** The project as it is now, since a dialog may have been open for a while. */
function current({ id, parent }: ProjectModel, wanted: Standing): Stay & { project: ProjectModel } {
  if (!parent.actor) throw new Refusal(t("Sheet.itemGone"));
  const stay = freeToAct(parent.actor);
  const project = projectsOf(stay.actor).find((each) => each.id === id);
  if (!project) throw new Refusal(t("Sheet.itemGone"));
  if (project.standing !== wanted) throw new Refusal(t(`Project.Cannot.${project.standing}`, { project: parent.name }));
  return { ...stay, project };
}

const helpersOf = ({ actor, month }: Stay): Character[] =>
  errantsOf(month.company).flatMap(({ parent, month: { actedIn, helps } }) =>
    actedIn === month.id && helps === actor.id ? parent : [],
  );

/** A helper cannot take back an action that has been rolled with. */
const helpFrom = (helper: Character): Required<ChangeName>[] =>
  inForce(recordOf(helper))
    .filter(({ edits }) => edits.some((edit) => "path" in edit && edit.path === "month.helps"))
    .slice(-1)
    .map(({ card, key }) => ({ card, key }));

function askEdge(form: Form, { actor, errant }: Stay, { preset, fee }: ProjectModel): { terms: Term[]; price: number } {
  const { edge } = PRESETS[preset];
  if (edge === "fees") {
    const extras = optionsFrom([0, 1, 2, 3], (extra) => `${signed(extra)} · ${pennies(feeWith({ fee, extra }))}`);
    const extra = Number(form.choice({ name: "extra", label: t("Project.extra") }, extras, "0"));
    return { terms: [{ label: t("Project.extra"), value: extra }], price: feeWith({ fee, extra }) };
  }
  const points = itemsOf(actor, ProficiencyModel).find(({ kind }) => kind === "survival")?.points ?? 0;
  if (edge === "survival")
    return { terms: [{ label: t("Proficiency.Kind.survival"), value: survivalEdge(points) }], price: fee };
  const value = edge === "renown" ? renownEdge(errant.renown) : 0;
  const on = preset === "ritual" && (errant.archetype === "occult" || errant.archetype === "zealot");
  return { terms: form.offers(value ? [{ id: "renown", label: t("Project.suits"), value, on }] : []), price: fee };
}

function askTerms(form: Form, stay: Stay, project: ProjectModel): { terms: Term[]; price: number } {
  if (project.sure) return { terms: [], price: project.fee };
  const { terms, price } = askEdge(form, stay, project);
  const question = {
    name: "modifier",
    label: t("Project.modifier"),
    placeholder: "0",
    hint: t("Project.modifierHint"),
  };
  const given = { label: question.label, value: form.number(question, PROJECT_MODIFIER, 0) };
  return { terms: [{ label: t("Project.bonus"), value: project.bonus }, ...terms, given], price };
}

const withHelp = (stay: Stay, terms: readonly Term[]): Term[] =>
  [...terms, ...helpersOf(stay).map((helper) => ({ label: nameOf(helper), value: 1 }))].filter(({ value }) => value);

const modifierOf = (terms: readonly Term[]): number => projectModifier(terms.map(({ value }) => value));

/** What has been crafted, in the make that the rank in the trade allows. */
async function productEdits(
  actor: Character,
  { ware: id, price, bonus, parent: { name } }: ProjectModel,
): Promise<Edit[]> {
  const quality = clamp(bonus + 1, { min: 1, max: MAKES.length });
  const made = { quality, make: MAKES[quality - 1] };
  const ware = id ? (await stock()).find((each) => each.id === id) : undefined;
  if (!ware) return [{ create: { type: GEAR_TYPE, name, sort: lastPlace(actor), system: { price, ...made } } }];
  const changes = { ...ware.variant, ...(ware.gear.hasQuality && made) };
  return gainEdits(actor, { stack: ware.stack, img: ware.img, count: 1, changes });
}

function progressEdits(project: ProjectModel, result: ProjectResult): Edit[] {
  const [item, after] = [project.id, progressAfter(project, result)];
  return [
    { item, path: "successes", expect: project.successes },
    { item, path: "failures", expect: project.failures },
    { item, path: "sure", expect: project.sure },
    { item, path: "setback", expect: false },
    { item, path: "successes", set: after.successes },
    { item, path: "failures", set: after.failures },
    { item, path: "sure", set: after.sure },
    { item, path: "setback", set: after.setback },
  ];
}

/** The one line that says what happens next. */
function nextLine(
  { preset, needed }: ProjectModel,
  result: ProjectResult,
  standing: Standing,
  successes: number,
): string {
  if (preset === "tinkering")
    return t(`Project.Tinkered.${result === "success" || result === "failure" ? result : "flawed"}`);
  if (standing === "done") return t(preset === "crafting" ? "Project.Next.made" : "Project.Next.done");
  if (standing === "failed") return t("Project.Next.failed");
  return result === "sure" || result === "setback"
    ? t(`Project.Next.${result}`)
    : plural("Project.Next.more", needed - successes);
}

export async function workOn(given: ProjectModel, options: Options = {}): Posted {
  const title = given.parent.name;
  const asked = current(given, "open");
  const answer = await askOrRead({ title, game: "errant", icon: PROJECT_ICON }, options, (form) => {
    const own = askTerms(form, asked, asked.project);
    const submit = own.price ? t("Project.tryFor", { price: pennies(own.price) }) : t("Project.try");
    const shown = { answer: own, title, subtitle: describeProject(asked.project), submit };
    if (asked.project.sure) return shown;
    const terms = withHelp(asked, own.terms);
    const { success, partial } = projectOdds(modifierOf(terms));
    const odds = [
      { label: t("Project.Result.success"), value: percent(success) },
      { label: t(`Project.Result.${asked.project.partial}`), value: percent(partial) },
    ];
    return { ...shown, terms, total: { label: t("Project.added"), value: modifierOf(terms) }, odds };
  });
  if (!answer) return null;

  const { project, ...stay } = current(given, "open");
  const { actor, errant, month } = stay;
  const payment = payEdits(errant, answer.price);
  const terms = project.sure ? [] : withHelp(stay, answer.terms);
  const roll = project.sure ? null : await new Roll("2d6").evaluate();
  const total = (roll?.total ?? 0) + modifierOf(terms);
  const result = roll ? judgeProject({ total, partial: project.partial }) : "success";
  const after = progressAfter(project, result);
  const standing = standingOf({ ...after, needed: project.needed, preset: project.preset });
  const product = standing === "done" && project.preset === "crafting" ? await productEdits(actor, project) : [];
  const doing = t("Project.works", { project: title });
  const text = [
    answer.price && t("Downtime.pays", { price: pennies(answer.price) }),
    plural("Project.stands", project.needed, { project: title, successes: after.successes }),
  ]
    .filter(Boolean)
    .join(" ");
  const edits = [...actionEdits(stay, doing), ...payment, ...progressEdits(project, result), ...product];
  const tone = result === "success" || result === "failure" ? result : "neutral";
  const sum = terms.length ? [t("Project.sum", { sum: formatSum(terms), modifier: signed(modifierOf(terms)) })] : [];
  return postReport(
    monthsReport(month, {
      title,
      actor,
      rolls: roll ? [roll] : [],
      verdict: { text: t(`Project.Result.${result}`), tone, aside: roll ? t("Project.total", { total }) : "" },
      facts: [...sum, nextLine(project, result, standing, after.successes)],
      changes: [{ actor, text, edits, restsOn: roll ? helpersOf(stay).flatMap(helpFrom) : [] }],
    }),
  );
}

/** Those who could still roll on a project in this turn. */
export const helpable = ({ actor, month }: Stay): Character[] =>
  errantsOf(month.company)
    .filter((other) => other.parent !== actor && other.month.actedIn !== month.id && !absence(other, month))
    .map(({ parent }) => parent);

const needsRoll = ({ standing, sure }: ProjectModel): boolean => standing === "open" && !sure;

export async function help(helper: Character, options: Options = {}): Posted {
  const others = helpable(freeToAct(helper));
  if (!others.length) throw new Refusal(t("Project.nobodyToHelp"));
  const title = t("Downtime.Action.help");
  const uuid = await askOrRead({ title, game: "errant", icon: PROJECT_ICON }, options, (form) => {
    form.notes.push(t("Project.helpHint"));
    const answer = form.choice({ name: "whom", label: t("Project.whom") }, actorOptions(others));
    const idle = others.filter((other) => other.uuid === answer && !projectsOf(other).some(needsRoll));
    const warnings = idle.map((other) => t("Project.nothingToHelp", { name: nameOf(other) }));
    return { answer, warnings, submit: t("Project.help") };
  });
  if (!uuid) return null;
  const stay = freeToAct(helper);
  const helped = helpable(stay).find((other) => other.uuid === uuid);
  if (!helped) throw new Refusal(t("Project.tooLateToHelp"));
  const { actor, month } = stay;
  const text = t("Project.helps", { name: nameOf(helped) });
  const facts = [t("Project.Next.helped", { name: nameOf(helped) })];
  return postReport(
    monthsReport(month, {
      title,
      actor,
      facts,
      changes: [{ actor, text, edits: actionEdits(stay, text, helped.id ?? "") }],
    }),
  );
}

export async function clearSetback(given: ProjectModel, options: Options = {}): Posted {
  const title = given.parent.name;
  current(given, "stalled");
  const price = await askOrRead({ title, game: "errant", icon: PROJECT_ICON }, options, (form) => {
    form.notes.push(t("Project.clearHint"));
    const question = { name: "price", label: t("Project.clearPrice"), placeholder: "0" };
    return { answer: form.number(question, PRICE, 0), submit: t("Project.clear") };
  });
  if (price === null) return null;
  const { project, ...stay } = current(given, "stalled");
  const { actor, errant, month } = stay;
  const doing = t("Project.clears", { project: title });
  const edits: Edit[] = [
    ...actionEdits(stay, doing),
    ...payEdits(errant, price),
    { item: project.id, path: "setback", expect: true },
    { item: project.id, path: "setback", set: false },
  ];
  const text = price ? `${t("Downtime.pays", { price: pennies(price) })} ${doing}` : doing;
  return postReport(
    monthsReport(month, { title, actor, facts: [t("Project.Next.cleared")], changes: [{ actor, text, edits }] }),
  );
}

/** Whichever the project needs next. */
export const attendTo = (project: ProjectModel, options: Options = {}): Posted =>
  (project.standing === "stalled" ? clearSetback : workOn)(project, options);
