// The actions of a Downtime Turn that are not projects.
import { t } from "../../../foundry/i18n.ts";
import { ATTRIBUTES } from "../../../rules/errant/check.ts";
import {
  alchemy,
  MEDIA,
  pactDv,
  solvingDv,
  TRAINING_FORMULA,
  trainingCost,
  trainingWorks,
} from "../../../rules/errant/downtime.ts";
import { nameOf } from "../../../table/actors.ts";
import { postCard, type Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Described } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { askOrRead } from "../../../table/forms/ask-user.ts";
import type { Frame } from "../../../table/forms/dialog.ts";
import type { Options } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { payEdits } from "../inventory/edits.ts";
import { SCORE } from "../models/errant.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import { unsolvedGrimoires } from "../models/grimoire.ts";
import { actionEdits, freeToAct, inMonth, monthsReport } from "../models/month.ts";
import { pennies } from "../retainers/market.ts";
import { UNDERTAKING_TYPE, type UndertakingCard } from "./undertaking-card.ts";

type Character = Actor.Implementation;

export const DOWNTIME_ICON = "fa-solid fa-house";

const frameOf = (action: string, focus?: string): Frame => ({
  title: t(`Downtime.Action.${action}`),
  game: "errant",
  icon: DOWNTIME_ICON,
  focus,
});

/** Anything that the table settles in words. */
export async function passTime(given: Character, options: Options = {}): Posted {
  freeToAct(given);
  const frame = frameOf("passTime", "how");
  const answer = await askOrRead(frame, options, (form) => {
    form.notes.push(t("Downtime.passTimeHint"));
    return { answer: { how: form.text({ name: "how", label: t("Downtime.how") }) }, submit: t("Downtime.spendMonth") };
  });
  if (!answer) return null;
  const stay = freeToAct(given);
  const { actor, month } = stay;
  const text = answer.how || t("Rest.idles");
  return postReport(
    monthsReport(month, {
      title: frame.title,
      actor,
      changes: [{ actor, text, edits: actionEdits(stay, text) }],
    }),
  );
}

export async function train(given: Character, options: Options = {}): Posted {
  const { errant: pupil } = freeToAct(given);
  const frame = frameOf("train");
  const { trainings } = pupil;
  const price = trainingCost(trainings);
  const lesson = await askOrRead(frame, options, (form) => {
    // An effect's bonus is no part of what is trained.
    const scores = pupil._source.attributes;
    const listed = ATTRIBUTES.map((id) => ({ value: id, label: t(`Errant.Attribute.${id}`), aside: scores[id] }));
    const chosen = form.choice({ name: "attribute", label: t("Roll.attribute") }, listed);
    const attribute = ATTRIBUTES.find((id) => id === chosen) ?? "phys";
    const question = { name: "trainer", label: t("Training.trainer"), hint: t("Training.trainerHint") };
    const trainer = form.number(question, SCORE, SCORE.max);
    if (trainer <= scores[attribute]) form.problems.push(new Refusal(t("Training.nothingToTeach"), "trainer"));
    form.notes.push(t("Training.rule", { score: scores[attribute] }));
    return { answer: { attribute, trainer }, submit: t("Training.submit", { price: pennies(price) }) };
  });
  if (!lesson) return null;
  const stay = freeToAct(given);
  const { actor, errant, month } = stay;
  const payment = payEdits(errant, price);
  const score = errant._source.attributes[lesson.attribute];
  const roll = await new Roll(TRAINING_FORMULA).evaluate();
  const rises = trainingWorks({ total: roll.total, score, trainer: lesson.trainer });
  const words = {
    attribute: t(`Errant.Attribute.${lesson.attribute}`),
    score: score + Number(rises),
    price: pennies(price),
  };
  const edits: Edit[] = [
    ...actionEdits(stay, t("Training.doing", words)),
    ...payment,
    { path: "trainings", expect: trainings },
    { path: "trainings", add: 1 },
    { path: `attributes.${lesson.attribute}`, expect: score },
    { path: `attributes.${lesson.attribute}`, add: Number(rises), range: SCORE },
  ];
  return postReport(
    monthsReport(month, {
      title: frame.title,
      actor,
      rolls: [roll],
      verdict: { text: t(rises ? "Training.improves" : "Project.Result.failure"), tone: rises ? "success" : "failure" },
      facts: [
        t("Training.against", { total: roll.total, score }),
        t("Training.next", { price: pennies(trainingCost(trainings + 1)) }),
      ],
      changes: [{ actor, text: t(rises ? "Training.rises" : "Training.stays", words), edits }],
    }),
  );
}

type Task = Partial<
  Pick<UndertakingCard["_source"], "kind" | "title" | "facts" | "attribute" | "dv" | "subject" | "quarters">
>;

/** Spends the action on a card, which then asks for its Check. */
function undertake(given: Character, doing: string, task: Task): Posted {
  const stay = freeToAct(given);
  const { actor, month } = stay;
  const system = { about: month.id, actorUuid: actor.uuid, name: nameOf(actor), ...task };
  const describe = (): Described => inMonth(month, { text: doing, edits: actionEdits(stay, doing), gmUndoes: true });
  return postCard({
    type: UNDERTAKING_TYPE,
    system,
    actor,
    visibility: "public",
    costs: [{ key: "action", describe }],
  });
}

export const alchemyKitOf = (actor: Character): ErrantGearModel | undefined =>
  gearOf(actor, "alchemyKit").find(({ isUsable }) => isUsable);

export async function brew(given: Character, options: Options = {}): Posted {
  const kit = alchemyKitOf(freeToAct(given).actor);
  if (!kit) throw new Refusal(t("Alchemy.needsKit", { name: nameOf(given) }));
  const recipe = await askOrRead(frameOf("alchemy", "name"), options, (form) => {
    const media = optionsFrom(MEDIA, (id) => t(`Alchemy.Medium.${id}`));
    const name = form.text({ name: "name", label: t("Sheet.name") });
    const chosen = form.choice({ name: "medium", label: t("Alchemy.medium") }, media, "potion");
    const medium = MEDIA.find((id) => id === chosen) ?? "potion";
    const question = { name: "components", label: t("Alchemy.components"), placeholder: "1" };
    const brewing = alchemy({ components: form.number(question, { min: 1, max: 99 }, 1), medium });
    const answer = { ...brewing, title: name || t(`Alchemy.Medium.${medium}`) };
    return { answer, total: { label: t("Errant.dv"), value: brewing.dv }, submit: t("Downtime.spendMonth") };
  });
  if (!recipe) return null;
  const task = { kind: "alchemy", attribute: "skill", subject: kit.id, ...recipe } as const;
  return undertake(given, t("Alchemy.doing", { product: recipe.title }), task);
}

export async function clearPact(given: Character, options: Options = {}): Posted {
  const { pact, pactDoctrine } = freeToAct(given).errant;
  if (!pact) throw new Refusal(t("Pact.none", { name: nameOf(given) }));
  const [frame, dv] = [frameOf("pact"), pactDv(pactDoctrine)];
  const total = { label: t("Errant.dv"), value: dv };
  const agreed = await askOrRead(frame, options, () => ({
    answer: true,
    title: pact,
    total,
    submit: t("Downtime.spendMonth"),
  }));
  if (!agreed) return null;
  return undertake(given, t("Pact.doing"), {
    kind: "pact",
    title: frame.title,
    facts: [pact],
    attribute: "pres",
    dv,
    subject: pact,
  });
}

export async function solveGrimoire(given: Character, options: Options = {}): Posted {
  const { actor, errant } = freeToAct(given);
  const unsolved = unsolvedGrimoires(actor);
  const [first] = unsolved;
  if (!first) throw new Refusal(t("Solving.none", { name: nameOf(actor) }));
  const task = await askOrRead(frameOf("grimoire"), options, (form) => {
    const listed = unsolved.map(({ id, parent }) => ({ value: id, label: parent.name }));
    const subject = form.choice({ name: "grimoire", label: t("Gear.Kind.grimoire") }, listed, first.id);
    const { grimoire, parent } = unsolved.find(({ id }) => id === subject) ?? first;
    const dv = solvingDv({ renown: errant.renown, failures: grimoire.failures });
    form.notes.push(t("Solving.hint"));
    const answer = { kind: "grimoire", title: parent.name, attribute: "mind", dv, subject } as const;
    return { answer, total: { label: t("Errant.dv"), value: dv }, submit: t("Downtime.spendMonth") };
  });
  return task && undertake(given, t("Solving.doing", { grimoire: task.title }), task);
}
