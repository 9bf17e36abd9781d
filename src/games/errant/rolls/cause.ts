import { t } from "../../../foundry/i18n.ts";
import { nameOf, targetedActors } from "../../../table/actors.ts";
import type { Term } from "../../../table/forms/terms.ts";
import { Refusal } from "../../../table/input.ts";
import { systemOf } from "../../../table/models/system.ts";
import { findFoe } from "../../../table/requests/questions.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { ErrantModel, errantOf } from "../models/errant.ts";
import { NpcModel } from "../models/npc.ts";

export const makesChecks = ({ system }: Actor.Implementation): boolean =>
  system instanceof ErrantModel || system instanceof NpcModel;

/** E5: the base DV of a save against this Errant or NPC. */
export function saveDv(cause: Actor.Implementation): Term {
  const errant = errantOf(cause);
  const value = errant?.renown ?? systemOf(cause, NpcModel).threat;
  return { label: t(errant ? "Errant.Save.renown" : "Errant.Save.threat"), value };
}

/** Who caused the effect: the `against` option, or else one of the user's targets. */
export function askCause(form: RollForm): Actor.Implementation | null {
  const question = { name: "against", label: t("Errant.Save.against") };
  if (form.wasGiven("against")) {
    const cause = findFoe(form.raw("against"), makesChecks);
    if (cause) return cause;
    // A request outlives the monster that made it, and then carries the DV itself.
    if (!form.wasGiven("dv")) form.problems.push(new Refusal(t("Errant.Save.noCause"), "against"));
    return null;
  }
  const targets = targetedActors().filter((actor) => actor !== form.actor && makesChecks(actor));
  const options = targets.map((actor) => ({ value: actor.uuid, label: nameOf(actor), aside: saveDv(actor).value }));
  // Whoever gives a DV has a cause in mind, and it need not be the token that happens to be targeted.
  const [first] = form.wasGiven("dv") ? [] : options;
  const none = { value: "", label: t("Errant.Save.nobody") };
  const uuid = form.choice(
    { ...question, place: targets.length ? "input" : "none" },
    [none, ...options],
    first?.value ?? "",
  );
  return targets.find((actor) => actor.uuid === uuid) ?? null;
}
