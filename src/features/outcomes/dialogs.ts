// Where the GM writes an outcome: for one card, for a hard choice, or for the world's list.
import { t } from "../../foundry/i18n.ts";
import { span } from "../../rules/numbers.ts";
import { GRADES, type Outcome, type OutcomeEffect } from "../../rules/outcomes.ts";
import { askUser } from "../../table/forms/ask-user.ts";
import type { Form, Options, Question } from "../../table/forms/form.ts";
import { isBlank, Refusal } from "../../table/input.ts";
import type { JudgedCard } from "../../table/outcomes/card.ts";
import { putChoice } from "../../table/outcomes/choice.ts";
import { detailOf, effectTypesOf, offerOf, type Offer, type Proposal } from "../../table/outcomes/effects.ts";
import { amendLibrary } from "../../table/outcomes/library.ts";
import { latest, takeOutcome } from "../../table/outcomes/take.ts";
import { MOST_EFFECTS, readAmount, readLabel, readTags, readWords, repeatIn } from "./read.ts";

const OWN = "own";
export const ICON = "fa-solid fa-signs-post";

/** A text input that may not be left blank. */
function needed(form: Form, question: Question, read: typeof readWords, wide = false): string {
  const text = wide ? form.text(question) : "";
  const value = form.parsed({ ...question, place: wide ? "none" : "input" }, read, text);
  if (isBlank(form.raw(question.name)))
    form.problems.push(new Refusal(t("Outcomes.Fault.blank", { field: question.label }), question.name));
  return value;
}

function askEffect(form: Form, gameId: string, index: number): OutcomeEffect | undefined {
  const types = effectTypesOf(gameId);
  const options = types.map(({ type }) => ({ value: type, label: t(`Outcomes.Effect.${type}`) }));
  const label = t(index ? "Outcomes.andEffect" : "Outcomes.effect");
  const chosen = form.choice({ name: `type${index}`, label }, [{ value: "", label: t("Roll.none") }, ...options], "");
  const { type, amount, what } = types.find((each) => each.type === chosen) ?? {};
  if (!type) return undefined;
  const which = { name: `what${index}`, label: what ? t(`Outcomes.What.${type}`) : "" };
  const howMuch = { name: `amount${index}`, label: t("Outcomes.amount"), placeholder: "1" };
  const hint = amount && amount.min < 0 ? t(`Outcomes.Sign.${type}`) : undefined;
  return {
    type,
    ...(what && { what: what === "words" ? needed(form, which, readWords) : form.choice(which, what()) }),
    ...(amount && { amount: form.parsed({ ...howMuch, hint }, (field, raw) => readAmount(field, raw, amount), 1) }),
    ...(form.flag({ name: `onFoe${index}`, label: t("Outcomes.onFoe") }, false) && { onFoe: true }),
  };
}

/** Each effect that is chosen makes room for another. */
function askEffects(form: Form, gameId: string): OutcomeEffect[] {
  const effects: OutcomeEffect[] = [];
  for (const index of span({ min: 0, max: MOST_EFFECTS - 1 })) {
    const effect = askEffect(form, gameId, index);
    if (effect) effects.push(effect);
    else if (isBlank(form.raw(`type${index + 1}`))) break;
  }
  const repeat = repeatIn(effects);
  if (repeat) form.problems.push(repeat);
  return effects;
}

const askLabel = (form: Form): string =>
  needed(form, { name: "label", label: t("Outcomes.label"), hint: t("Outcomes.labelHint") }, readLabel, true);

/** Its problem is shown in the dialog, where what the GM typed is kept. */
function checked(form: Form, card: JudgedCard, proposal: Proposal): Offer | null {
  const offer = offerOf(latest(card), proposal);
  if (!offer) form.problems.push(new Refusal(t("Outcomes.impossible", { name: card.name })));
  if (latest(card).isTaken) form.problems.push(new Refusal(t("Outcomes.hasOne")));
  return offer;
}

export async function askOwnWords(card: JudgedCard): Promise<void> {
  const frame = { title: t("Outcomes.ownTitle", { name: card.name }), game: card.game, icon: ICON, focus: "label" };
  const answer = await askUser(frame, (form) => {
    const proposal = { id: `${OWN}-${card.id}`, label: askLabel(form), effects: askEffects(form, card.game) };
    const keeps = form.flag({ name: "keep", label: t("Outcomes.keep"), place: "result" }, false);
    const offer = checked(form, card, proposal);
    const warnings = offer?.consequences.length ? [detailOf(offer)] : [];
    return { answer: { proposal, keeps }, submit: t("Outcomes.take"), warnings };
  });
  if (!answer) return;
  const now = latest(card);
  await takeOutcome(now, answer.proposal);
  const action = now.offers.kind || now.actionKind;
  // It must suit another roll like this one.
  const only = now.occasion?.only ?? [];
  const kind = only.find((tag) => tag === action) ?? only[0] ?? action;
  const outcome = {
    ...answer.proposal,
    game: now.game,
    grades: now.grade ? [now.grade] : [],
    tags: kind ? [kind] : [],
  };
  if (answer.keeps) await amendLibrary({ put: [outcome] });
}

export async function askHardChoice(card: JudgedCard, offers: readonly Offer[]): Promise<void> {
  const frame = { title: t("Outcomes.choiceFor", { name: card.name }), game: card.game, icon: ICON };
  const two = await askUser({ ...frame, classes: ["errantry-choice"] }, (form) => {
    const picked: Proposal[] = offers.filter((offer, index) =>
      form.flag({ name: `offer${index}`, label: offer.label, hint: detailOf(offer) }, index < 2),
    );
    for (const name of ["own1", "own2"]) {
      const label = form.text({ name, label: t(`Outcomes.${name}`), placeholder: t("Stakes.optional") });
      if (label) picked.push({ id: `${name}-${card.id}`, label, effects: [] });
    }
    if (picked.length !== 2) form.problems.push(new Refusal(t("Outcomes.pickTwo", { count: picked.length })));
    else for (const proposal of picked) checked(form, card, proposal);
    return { answer: picked, submit: t("Outcomes.putChoice") };
  });
  if (two) await putChoice(card, two);
}

function answersFor({ label, grades, tags, effects }: Outcome): Options {
  const rows = effects.flatMap((effect, index) =>
    Object.entries(effect).map(([name, value]: [string, unknown]) => [`${name}${index}`, value || undefined] as const),
  );
  const ticks = grades.map((grade) => [grade, true] as const);
  return { label, tags: tags.join(", "), ...Object.fromEntries([...ticks, ...rows]) };
}

/** Adds one to the world's list, or rewrites one that is there. */
export async function editOutcome(gameId: string, old?: Outcome): Promise<void> {
  const id = old?.id ?? `${OWN}-${foundry.utils.randomID()}`;
  const frame = {
    title: t(old ? "Outcomes.edit" : "Outcomes.add"),
    game: gameId,
    icon: ICON,
    wide: true,
    focus: "label",
  };
  const read = (form: Form): { answer: Outcome; submit: string } => {
    const label = askLabel(form);
    const tags = form.parsed({ name: "tags", label: t("Outcomes.tags"), hint: t("Outcomes.tagsHint") }, readTags, []);
    const effects = askEffects(form, gameId);
    const grades = GRADES.filter((name) =>
      form.flag({ name, label: t(`Stakes.Verdict.${name}`), place: "result" }, false),
    );
    if (!grades.length) form.problems.push(new Refusal(t("Outcomes.noGrade")));
    return { answer: { id, game: gameId, label, grades, tags, effects }, submit: t("House.save") };
  };
  const outcome = await askUser(frame, read, old && answersFor(old));
  if (outcome) await amendLibrary({ put: [outcome] });
}
