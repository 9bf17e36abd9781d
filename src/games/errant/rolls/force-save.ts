import { actionKindOf } from "../../../rules/action-kinds.ts";
import { numeral, t } from "../../../foundry/i18n.ts";
import { ATTRIBUTES } from "../../../rules/errant/check.ts";
import { DEFAULT_STAKES } from "../../../rules/stakes.ts";
import { nameOf, targetedActors } from "../../../table/actors.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { Refusal } from "../../../table/input.ts";
import { postRequest } from "../../../table/requests/request-card.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { livingMembers } from "../models/company.ts";
import { makesChecks, saveDv } from "./cause.ts";
import { askDv } from "./dv.ts";

/** E5: asks the user's targets, or else the Company, to save against this Errant or NPC. */
export async function forceSave(cause: Actor.Implementation): Promise<void> {
  const suits = (actor: Actor.Implementation): boolean => actor !== cause && makesChecks(actor);
  const targets = targetedActors().filter(suits);
  const offered = [...new Set([...targets, ...livingMembers().filter(suits)])];
  if (!offered.length) throw new Refusal(t("Errant.Save.nobodyThere"));
  const attributes = optionsFrom(ATTRIBUTES, (id) => t(`Errant.Attribute.${id}`));
  const name = nameOf(cause);

  const request = await askUser({ title: t("Errant.Save.forces", { name }), game: "errant" }, (form) => {
    const effect = form.text({ name: "effect", label: t("Errant.Save.effect"), placeholder: t("Roll.approachHint") });
    const attribute = form.choice({ name: "attribute", label: t("Roll.attribute") }, attributes);
    const { dv, terms } = askDv(form, { save: true, usual: saveDv(cause) });
    const actors = offered.filter((actor, index) =>
      form.flag({ name: `asks-${index}`, label: nameOf(actor) }, !targets.length || targets.includes(actor)),
    );
    if (!actors.length) form.problems.push(new Refusal(t("Errant.Save.nobodyPicked")));
    const answer = {
      title: t("Errant.Title.save", { attribute: t(`Errant.Attribute.${attribute}`) }),
      facts: [t("Errant.Save.cause", { name }), effect, `${t("Errant.dv")} ${numeral(dv)}`].filter(Boolean),
      options: { action: "save", against: cause.uuid, attribute, dv, tags: actionKindOf(effect), ...DEFAULT_STAKES },
      actors,
    };
    return { answer, terms, total: { label: t("Errant.finalDv"), value: dv }, submit: t("Errant.Save.ask") };
  });
  if (request) await postRequest({ game: "errant", actor: cause, ...request });
}
