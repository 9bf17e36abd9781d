// F6: a creature rolls nothing. It asks its targets to.
import { t } from "../../../foundry/i18n.ts";
import { PRIMARIES, SECONDARIES } from "../../../rules/falchion/check.ts";
import { actorOptions, actorsInPlay, nameOf, targetedActors } from "../../../table/actors.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { Refusal } from "../../../table/input.ts";
import { postRequest } from "../../../table/requests/request-card.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import type { FalchionAttackModel } from "../models/attack.ts";
import { isDrifter } from "../models/fighter.ts";
import { pairName, SAVE_PAIR, type Pair } from "../models/pair.ts";
import { difficultyOptions } from "../rolls/difficulty.ts";
import { assailantOf } from "../rolls/foe.ts";

/** The targeted drifters. With none, as at a table that uses no map, it asks who. */
async function victims(creature: Actor.Implementation): Promise<Actor.Implementation[] | null> {
  const targeted = targetedActors().filter(isDrifter);
  if (targeted.length) return targeted;
  const drifters = actorsInPlay().filter((actor) => isDrifter(actor) && actor.visible);
  if (!drifters.length) throw new Refusal(t("Falchion.noDrifters"));
  return askUser({ title: t("Falchion.whom", { name: nameOf(creature) }), game: "falchion" }, (form) => {
    const ticks = actorOptions(drifters).map(({ label }, index) => form.flag({ name: `asks-${index}`, label }, false));
    const answer = drifters.filter((_drifter, index) => ticks[index]);
    if (!answer.length) form.problems.push(new Refusal(t("Falchion.pickSomeone")));
    return { answer, submit: t("Falchion.ask") };
  });
}

async function request(creature: Actor.Implementation, title: string, facts: string[], given: object): Promise<void> {
  const actors = await victims(creature);
  const options = { ...given, against: creature.uuid };
  const against = t("Falchion.versus", { name: nameOf(creature) });
  if (actors)
    await postRequest({ game: "falchion", title, facts: [against, ...facts], actors, options, actor: creature });
}

export async function requestDefence(creature: Actor.Implementation, attack: FalchionAttackModel): Promise<void> {
  // A mistyped formula is for the GM to hear of, and not the player who answers.
  const assailant = assailantOf(creature, attack);
  await request(creature, t("Falchion.defend", { name: attack.parent.name }), [], { action: "defence", assailant });
}

export async function requestSave(creature: Actor.Implementation): Promise<void> {
  const save = await askUser({ title: t("Falchion.forceSave"), game: "falchion" }, (form) => {
    const stat = (name: keyof Pair, ids: readonly string[]): string => {
      const options = optionsFrom(ids, (id) => t(`Falchion.Stat.${id}`));
      return form.choice({ name, label: t(`Falchion.${name}`) }, options, SAVE_PAIR[name]);
    };
    const pair = { primary: stat("primary", PRIMARIES), secondary: stat("secondary", SECONDARIES) } as Pair;
    const question = { name: "difficulty", label: t("Falchion.difficulty") };
    const difficulty = form.choice(question, difficultyOptions(), "standard");
    return { answer: { ...pair, difficulty }, submit: t("Falchion.ask") };
  });
  if (!save) return;
  const title = `${t("Falchion.Action.save")} · ${pairName(save)}`;
  const options = { action: "save", ...save, assailant: assailantOf(creature) };
  await request(creature, title, [t(`Falchion.Difficulty.${save.difficulty}`)], options);
}
