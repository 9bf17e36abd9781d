import { t } from "../../../foundry/i18n.ts";
import { threatLevel, type Action } from "../../../rules/falchion/battle.ts";
import { actorOptions, actorsInPlay, nameOf, selectedActors, targetedActors, tokensOf } from "../../../table/actors.ts";
import { cardOf } from "../../../table/cards/card.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { readNumber, readText, Refusal, type Field } from "../../../table/input.ts";
import { itemsOf, systemOf } from "../../../table/models/system.ts";
import { findFoe } from "../../../table/requests/questions.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import type { Option } from "../../../table/windows/controls.ts";
import { FalchionAttackModel } from "../models/attack.ts";
import { CreatureModel } from "../models/creature.ts";
import { DrifterModel } from "../models/drifter.ts";
import { hasFallen } from "../models/fighter.ts";
import { damageFormula } from "../models/formula.ts";
import type { FalchionCheckCard } from "./card.ts";

const creaturesAmong = (actors: readonly (Actor.Implementation | null)[]): CreatureModel[] =>
  actors.map((actor): unknown => actor?.system).filter((system) => system instanceof CreatureModel);

const optionsFor = (creatures: readonly CreatureModel[]): Option[] =>
  actorOptions(creatures.map(({ parent }) => parent));

/** A creature and its attack as they were when a roll was asked for. The answer needs neither to exist. */
export interface Assailant {
  readonly name: string;
  readonly hd: number;
  readonly damage: string;
  readonly rider: string;
}

/** A defence that names no attack is against the creature's only one. */
export function onlyAttack(creature: Actor.Implementation): FalchionAttackModel | undefined {
  const [first, second] = itemsOf(creature, FalchionAttackModel);
  return second ? undefined : first;
}

export function assailantOf(creature: Actor.Implementation, attack?: FalchionAttackModel): Assailant {
  const { hd } = systemOf(creature, CreatureModel);
  return { name: nameOf(creature), hd, damage: attack ? damageFormula(attack) : "", rider: attack?.rider ?? "" };
}

/** The `assailant` option, which a request gives. */
export function askAssailant(form: RollForm): Assailant | null {
  const read = (field: Field, raw: unknown): Assailant => {
    const { name, hd, damage, rider } = raw as Record<string, unknown>;
    const formula = readText(field, damage);
    if (formula && !Roll.validate(formula)) throw new Refusal(t("Falchion.foeGone"), field.name);
    const text = (value: unknown): string => (typeof value === "string" ? value : "");
    return { name: text(name), hd: readNumber(field, hd), damage: formula, rider: text(rider) };
  };
  return form.wasGiven("assailant") ? form.parsed({ name: "assailant", label: "", place: "none" }, read, null) : null;
}

/** F7: in battle the targeted creature counts by itself, and elsewhere only if it is named or chosen. */
export function askCreature(form: RollForm, action: Action): CreatureModel | undefined {
  const given = form.raw("against");
  if (form.wasGiven("against")) {
    const [creature] = creaturesAmong([findFoe(given, ({ system }) => system instanceof CreatureModel)]);
    if (!creature && !form.wasGiven("assailant")) form.problems.push(new Refusal(t("Falchion.foeGone"), "against"));
    return creature;
  }
  const creatures = creaturesAmong(targetedActors());
  const options = optionsFor(creatures);
  const question = { name: "against", label: t("Falchion.against"), place: options.length ? "input" : "none" } as const;
  // A request that names no creature is not about whichever one the player last targeted.
  const counts = action === "attack" || (action !== "check" && !form.wasGiven("about"));
  const uuid = form.choice(
    question,
    [...options, { value: "", label: t("Roll.none") }],
    (counts && options[0]?.value) || "",
  );
  return creatures.find(({ parent }) => parent.uuid === uuid);
}

/** The creature of the latest roll that had one. */
function latestFoe(): string | undefined {
  const cards = game.messages.contents.filter(({ type }) => type === "falchionCheck");
  return cards.map((message) => (cardOf(message) as FalchionCheckCard | null)?.foe.uuid).findLast(Boolean);
}

/** For an attack that had no target, as at a table that uses no map. A Threat Level that was typed stands. */
export async function chooseFoe(card: FalchionCheckCard): Promise<void> {
  const { level } = systemOf(card.ownedActor(), DrifterModel);
  // Damage to a sidebar actor would show on each of its unhurt tokens, on whatever scene they are.
  const hurtable = actorsInPlay()
    .filter(({ system }) => system instanceof CreatureModel)
    .flatMap((actor) => {
      const tokens = actor.isToken ? [] : tokensOf(actor);
      return tokens.length ? tokens : actor;
    });
  const picked = [...selectedActors(), ...targetedActors()];
  const creatures = creaturesAmong([...new Set([...picked, ...hurtable])]);
  if (!creatures.length) throw new Refusal(t("Falchion.noCreatures"));
  const standing = creatures.filter(({ parent }) => !hasFallen(parent));
  const latest = latestFoe();
  const usual = creaturesAmong(picked)[0] ?? standing.find(({ parent }) => parent.uuid === latest) ?? standing[0];
  const foe = await askUser({ title: t("Falchion.chooseFoe"), game: "falchion" }, (form) => {
    const question = { name: "against", label: t("Falchion.against") };
    const uuid = form.choice(question, optionsFor(creatures), usual?.parent.uuid);
    return { answer: creatures.find(({ parent }) => parent.uuid === uuid), submit: t("Pick.submit") };
  });
  if (!foe) return;
  // Someone may have chosen while the dialog was open, and that creature may be hurt already.
  if ((cardOf(card.message) as FalchionCheckCard).foe.uuid) throw new Refusal(t("Refusal.stale"));
  const threat = card.ruling.threat ?? (card.threat || threatLevel({ hd: foe.hd, level }));
  await card.write({ foe: { uuid: foe.parent.uuid, name: nameOf(foe.parent) }, ruling: { threat } });
}
