// Learning is two actions. Solving a Grimoire rolls its essence and sphere, and writing makes the Sorcery.
import { t } from "../../../foundry/i18n.ts";
import { sorceryDepletion } from "../../../rules/errant/archetypes.ts";
import { ESSENCES, sorceryReach, SPHERES } from "../../../rules/errant/sorcery.ts";
import { DAMAGE_TYPES } from "../../../rules/errant/wounds.ts";
import { lastPlace, nameOf, ownedActor } from "../../../table/actors.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { askOrRead, askUser, readOptionsAlone } from "../../../table/forms/ask-user.ts";
import { copyOfOptions, type Form, type Options } from "../../../table/forms/form.ts";
import { isBlank, readChoice, readFlag, Refusal } from "../../../table/input.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { errantOf } from "../models/errant.ts";
import { gearOf, type ErrantGearModel } from "../models/gear.ts";
import { isSolved, solving, sorceryIn } from "../models/grimoire.ts";
import { hasMastery } from "../models/resource.ts";
import { castAt, natureName, reachOf, themesOf, type Nature } from "./words.ts";

type Errant = Actor.Implementation;

export const SOLVED_TOPIC = "grimoire";

/** Rolls whichever of the two the Grimoire does not have yet. */
export async function rollNature(known: Nature): Promise<Nature & { rolls: Roll[] }> {
  const rolls: Roll[] = [];
  const pick = async <Id>(ids: readonly Id[]): Promise<Id | ""> => {
    const roll = await new Roll(`1d${ids.length}`).evaluate();
    rolls.push(roll);
    return ids[roll.total - 1] ?? "";
  };
  return { essence: known.essence || (await pick(ESSENCES)), sphere: known.sphere || (await pick(SPHERES)), rolls };
}

const heldBy = (actor: Errant, { id }: ErrantGearModel): ErrantGearModel | undefined =>
  gearOf(actor, "grimoire").find((gear) => gear.id === id && gear.quantity > 0);

function objectionTo(actor: Errant, gear: ErrantGearModel): Refusal | null {
  const [held, name] = [heldBy(actor, gear), gear.parent.name];
  if (!held) return new Refusal(t("Stack.gone", { name }));
  if (held.quantity > 1) return new Refusal(t("Grimoire.stacked", { name }));
  return sorceryIn(held) ? new Refusal(t("Grimoire.known", { name })) : null;
}

/** The Grimoire as it is now, since a dialog may have been open for long. It throws if it cannot be learned. */
function current(actor: Errant, gear: ErrantGearModel): ErrantGearModel {
  const objection = objectionTo(ownedActor(actor.uuid, actor.name), gear);
  if (objection) throw objection;
  return heldBy(actor, gear) ?? gear;
}

function askIfMet(actor: Errant, gear: ErrantGearModel): Promise<true | null> {
  const { condition } = gear.grimoire;
  const notes = condition ? [t("Grimoire.toLearn", { condition }), t("Grimoire.askGm")] : [t("Grimoire.noCondition")];
  const isCaster = errantOf(actor)?.archetype === "occult" || hasMastery(actor, "lore");
  const warnings = isCaster ? [] : [t("Sorcery.unlettered", { name: nameOf(actor) })];
  return askUser({ title: t("Grimoire.learning"), game: "errant" }, (form) => {
    form.notes.push(...notes);
    return { answer: true as const, title: gear.parent.name, warnings, submit: t("Grimoire.met") };
  });
}

/** Only a GM can undo it, so that nobody rolls until they like the result. */
async function solve(actor: Errant, gear: ErrantGearModel): Promise<unknown> {
  const { id: item, grimoire, parent } = gear;
  const words = { actor: nameOf(actor), name: parent.name };
  const text = t(isSolved(gear) ? "Grimoire.revealed" : "Grimoire.solved", words);
  const orRefuse = t("Grimoire.changed", words);
  const unchanged = (["essence", "sphere"] as const).map((key): Edit => ({
    item,
    path: `grimoire.${key}`,
    expect: grimoire[key],
    orRefuse,
  }));
  const solved = solving(gear);
  const { rolls, essence, sphere } = await rollNature(grimoire);
  const edits: Edit[] = [
    ...unchanged,
    ...solved,
    { item, path: "grimoire.essence", set: essence },
    { item, path: "grimoire.sphere", set: sphere },
  ];
  return postReport({
    game: "errant",
    title: parent.name,
    verdict: { text: natureName({ essence, sphere }), tone: "neutral" },
    facts: [...themesOf(gear), t("Grimoire.devise")],
    rolls,
    actor,
    changes: [{ actor, text, edits, gmUndoes: true }],
    topic: SOLVED_TOPIC,
    visibility: "public",
  });
}

interface Draft {
  readonly name: string;
  readonly effect: string;
  readonly system: { damaging: boolean; damageType: string; healing: boolean; ongoing: boolean };
}

function askDraft(form: Form, { grimoire }: ErrantGearModel): Draft {
  const placeholder = natureName(grimoire);
  const name = form.text({ name: "name", label: t("Sheet.name"), placeholder }) || placeholder;
  const effect = form.text({ name: "effect", label: t("Grimoire.effect"), hint: t("Grimoire.effectHint") });
  const flag = (id: "damaging" | "healing" | "ongoing"): boolean =>
    form.flag({ name: id, label: t(`Sorcery.${id}`) }, false);
  const damaging = flag("damaging");
  const damageType = form.choice(
    { name: "damageType", label: t("Combat.damageType"), place: damaging ? "input" : "none" },
    optionsFrom(DAMAGE_TYPES, (id) => t(`Combat.Type.${id}`)),
    "physical",
  );
  return { name, effect, system: { damaging, damageType, healing: flag("healing"), ongoing: flag("ongoing") } };
}

function figuresFor(
  actor: Errant,
  { damaging, healing, ongoing }: Draft["system"],
): { label: string; value: string }[] {
  const reach = sorceryReach(castAt(actor));
  const figures = {
    ...{ range: reach.range, area: reach.area, targets: reach.targets },
    ...(damaging && { damage: `${reach.damage}d6` }),
    ...(healing && { healing: `${reach.healing}d6` }),
    ...(ongoing && { depletion: sorceryDepletion(castAt(actor)) }),
  };
  return Object.entries(figures).map(([id, value]) => ({ label: t(`Grimoire.Figure.${id}`), value: String(value) }));
}

/** It uses up the solution, so of two users who write at once only one does. */
async function writeSorcery(actor: Errant, gear: ErrantGearModel, { name, effect, system }: Draft): Promise<void> {
  const { id: item, grimoire, parent } = gear;
  const { essence, sphere } = grimoire;
  const _id = grimoire.sorcery || foundry.utils.randomID();
  const description = effect && `<p>${foundry.utils.escapeHTML(effect)}</p>`;
  const data = { ...system, essence, sphere, description };
  const orRefuse = t("Grimoire.changed", { name: parent.name });
  const edits: Edit[] = [
    { item, path: "grimoire.solvedBy", expect: actor.uuid, orRefuse },
    { item, path: "grimoire.essence", expect: essence, orRefuse },
    { item, path: "grimoire.sphere", expect: sphere, orRefuse },
    { item, path: "grimoire.solvedBy", set: "" },
    { item, path: "grimoire.sorcery", set: _id },
    { create: { _id, name, type: "errantSorcery", system: data, sort: lastPlace(actor) } },
  ];
  await postReport({
    game: "errant",
    title: name,
    subtitle: t("Grimoire.from", { actor: nameOf(actor), grimoire: parent.name }),
    facts: [effect, ...reachOf(actor, system), t("Grimoire.next")].filter(Boolean),
    actor,
    changes: [{ actor, text: t("Grimoire.learned", { actor: nameOf(actor), name }), edits }],
  });
}

/** Takes up learning wherever it was left. With `dialog: false`, the condition counts as met. */
export async function learnSorcery(gear: ErrantGearModel, options: Options = {}): Promise<void> {
  const { actor } = gear.parent;
  if (!actor || !errantOf(actor)) throw new Refusal(t("Refusal.noActor"), "actor");
  const held = current(actor, gear);
  // A macro's slip is refused before any dice are rolled.
  readOptionsAlone((form) => askDraft(form, held), options);
  const asks = isBlank(options.dialog) || readFlag({ name: "dialog" }, options.dialog);
  if (asks && !isSolved(held) && !(await askIfMet(actor, held))) return;

  const met = current(actor, gear);
  const isReady = isSolved(met) && met.grimoire.essence && met.grimoire.sphere;
  if (!isReady && !(await solve(actor, met))) return;

  const solved = current(actor, gear);
  const frame = { title: t("Grimoire.write"), game: "errant", wide: true, focus: "name" };
  const draft = await askOrRead(frame, options, (form) => {
    const answer = askDraft(form, solved);
    form.notes.push([...themesOf(solved), t("Grimoire.devise")].join(" "));
    // As a problem, it keeps the dialog open with what was typed.
    form.problems.push(...[objectionTo(actor, gear) ?? []].flat());
    const heading = { title: natureName(solved.grimoire), subtitle: solved.parent.name };
    return { answer, ...heading, odds: figuresFor(actor, answer.system), submit: t("Grimoire.submit") };
  });
  if (draft) await writeSorcery(actor, current(actor, gear), draft);
}

/** For macros. `grimoire` is the name or the id of one that `actor` carries. */
export async function learnByMacro(given: unknown): Promise<void> {
  const { actor, grimoire, ...options } = copyOfOptions(given);
  if (!(actor instanceof Actor)) throw new Refusal(t("Refusal.noActor"), "actor");
  const carried = gearOf(ownedActor(actor.uuid, actor.name), "grimoire");
  const gear = readChoice({ name: "grimoire" }, grimoire, carried, ({ id, parent }) => [parent.name, id]);
  await learnSorcery(gear, options);
}
