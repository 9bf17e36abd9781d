import { t } from "../../../foundry/i18n.ts";
import { checkOdds } from "../../../rules/errant/check.ts";
import { proficiencyEffect } from "../../../rules/errant/deviant.ts";
import { stealthDv } from "../../../rules/errant/hazards.ts";
import { nameOf } from "../../../table/actors.ts";
import { MODIFIER } from "../../../table/input.ts";
import type { Procedure } from "../../../table/requests/procedure.ts";
import { postRequest } from "../../../table/requests/request-card.ts";
import { encumbranceOf } from "../inventory/load.ts";
import { askCompany, askGroup, bestOf, listOf, proficiencyIn, scoreOf, standingMembers } from "./group.ts";

function oddsFor(actor: Actor.Implementation, dv: number): number {
  const expertise = proficiencyEffect({ points: proficiencyIn(actor, "stealth")?.points ?? 0 });
  return checkOdds({ attribute: scoreOf(actor, "skill"), dv: dv + expertise.dv });
}

/** One Check for the whole group, by whoever is best at it. */
export const stealth: Procedure = {
  game: "errant",
  verb: "stealth",
  example: '/stealth who="Maud, Bram"',
  icon: "fa-solid fa-user-ninja",
  name: () => t("Hazard.Stealth.name"),
  readWord: () => undefined,
  read(form) {
    const title = form.text({ name: "title", label: t("Hazard.title") }) || t("Hazard.Stealth.name");
    const members = standingMembers(askCompany(form));
    const label = (name: string): string => t("Hazard.Stealth.sneaks", { name });
    const group = askGroup(form, { name: "who", usual: members, listed: members, label });
    const dv = Math.min(stealthDv(group.map(encumbranceOf)), MODIFIER.max);
    const leader = bestOf(group, (actor) => oddsFor(actor, dv));
    const facts = [
      t("Calls.dv", { dv }),
      ...(group[1] ? [t("Hazard.Stealth.group", { names: listOf(group.map(nameOf)) })] : []),
    ];
    const options = {
      attribute: "skill",
      dv,
      proficiency: leader && proficiencyIn(leader, "stealth")?.parent.id,
      approach: title,
      onSuccess: t("Hazard.Stealth.onSuccess"),
      onFailure: t("Hazard.Stealth.onFailure"),
      tags: "sneak",
    };
    return {
      title,
      subtitle: form.inDialog && leader ? [nameOf(leader), ...facts].join(" · ") : "",
      submit: t("Hazard.ask"),
      lacks: leader ? "" : t("Hazard.nobody"),
      open: () => postRequest({ game: "errant", title, facts, options, actors: leader ? [leader] : [] }),
    };
  },
};
