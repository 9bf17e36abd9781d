import { t } from "../../../foundry/i18n.ts";
import { threatLevel, type Action } from "../../../rules/falchion/battle.ts";
import { nameOf, selectedActors, targetedActors } from "../../../table/actors.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { Refusal } from "../../../table/input.ts";
import { systemOf } from "../../../table/models/system.ts";
import { findFoe } from "../../../table/requests/questions.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import type { Option } from "../../../table/windows/controls.ts";
import { CreatureModel } from "../models/creature.ts";
import { DrifterModel } from "../models/drifter.ts";
import type { FalchionCheckCard } from "./card.ts";

const creaturesAmong = (actors: readonly (Actor.Implementation | null)[]): CreatureModel[] =>
  actors.map((actor): unknown => actor?.system).filter((system) => system instanceof CreatureModel);

const optionFor = ({ parent }: CreatureModel): Option => ({ value: parent.uuid, label: nameOf(parent) });

/** F7: in battle the targeted creature counts by itself, and elsewhere only if it is named or chosen. */
export function askCreature(form: RollForm, action: Action): CreatureModel | undefined {
  const given = form.raw("against");
  if (form.wasGiven("against")) {
    const [creature] = creaturesAmong([findFoe(given, ({ system }) => system instanceof CreatureModel)]);
    if (!creature) form.problems.push(new Refusal(t("Falchion.foeGone"), "against"));
    return creature;
  }
  const creatures = creaturesAmong(targetedActors());
  const options = creatures.map(optionFor);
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

/** For an attack that had no target, as at a table that uses no map. A Threat Level that was typed stands. */
export async function chooseFoe(card: FalchionCheckCard): Promise<void> {
  const { level } = systemOf(card.ownedActor(), DrifterModel);
  const creatures = creaturesAmong([...new Set([...selectedActors(), ...targetedActors(), ...game.actors])]);
  if (!creatures.length) throw new Refusal(t("Falchion.noCreatures"));
  const foe = await askUser({ title: t("Falchion.chooseFoe"), game: "falchion" }, (form) => {
    const uuid = form.choice({ name: "against", label: t("Falchion.against") }, creatures.map(optionFor));
    return { answer: creatures.find(({ parent }) => parent.uuid === uuid), submit: t("Pick.submit") };
  });
  if (!foe) return;
  const threat = card.ruling.threat ?? (card.threat || threatLevel({ hd: foe.hd, level }));
  await card.write({ foe: { uuid: foe.parent.uuid, name: nameOf(foe.parent) }, ruling: { threat } });
}
