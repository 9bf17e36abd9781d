import { numeral, t } from "../../../foundry/i18n.ts";
import { checkOdds } from "../../../rules/errant/check.ts";
import { DOOR_DV, forceDoor, SHOULDER } from "../../../rules/errant/hazards.ts";
import { nameOf } from "../../../table/actors.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import type { Card } from "../../../table/cards/card.ts";
import type { Procedure } from "../../../table/requests/procedure.ts";
import { postRequest, RequestCard } from "../../../table/requests/request-card.ts";
import { companies } from "../models/company.ts";
import { askDv } from "../rolls/dv.ts";
import { askCompany, askGroup, bestOf, carries, listOf, scoreOf, standingMembers } from "./group.ts";
import { momentOf, offerTurn } from "./turn.ts";

const WIDTH = { min: 1, max: 100 };
/** Begins the topic of a door's request, which ends in the moment when it was made. */
const TOPIC = "door ";

interface Plan {
  readonly actor: Actor.Implementation;
  readonly dv: number;
  readonly facts: string[];
  readonly odds: number;
}

/** Whoever has the best chance, with a pry bar if that betters it. */
function bestPlan(actors: readonly Actor.Implementation[], door: { dv: number; width: number }): Plan | undefined {
  const shoulders = actors.map((actor) => ({ actor, phys: scoreOf(actor, "phys"), pryBar: carries(actor, "pryBar") }));
  const plans = shoulders.flatMap((first) =>
    [false, ...(first.pryBar ? [true] : [])].map((pryBar): Plan => {
      const { dv, helpers } = forceDoor({ ...door, pryBar, others: shoulders.filter((each) => each !== first) });
      const facts = [
        t("Calls.dv", { dv: numeral(dv) }),
        ...(pryBar ? [t("Hazard.Door.pryBar")] : []),
        ...(helpers.length ? [t("Errant.help", { names: listOf(helpers.map(({ actor }) => nameOf(actor))) })] : []),
      ];
      return { actor: first.actor, dv, facts, odds: checkOdds({ attribute: first.phys, dv }) };
    }),
  );
  return bestOf(plans, ({ odds }) => odds);
}

export const door: Procedure = {
  game: "errant",
  verb: "door",
  example: "/door dv=6 width=10",
  icon: "fa-solid fa-door-closed",
  name: () => t("Hazard.Door.name"),
  readWord: (word) => (/^\d+$/.test(word) ? { dv: word } : undefined),
  read(form) {
    const title = form.text({ name: "title", label: t("Hazard.title") }) || t("Hazard.Door.name");
    const { dv } = askDv(form, { usual: { label: t("Errant.dv"), value: DOOR_DV } });
    const question = { name: "width", label: t("Hazard.Door.width"), placeholder: String(SHOULDER) };
    const width = form.number(question, WIDTH, SHOULDER);
    const company = askCompany(form);
    const members = standingMembers(company);
    const label = (name: string): string => t("Hazard.Door.atHand", { name });
    const plan = bestPlan(askGroup(form, { name: "who", usual: members, listed: members, label }), { dv, width });
    const options = {
      attribute: "phys",
      dv: plan?.dv,
      approach: title,
      onSuccess: t("Hazard.Door.onSuccess"),
      onFailure: t("Hazard.Door.onFailure"),
      tags: "force",
      visibility: "public",
    };
    const request = { game: "errant", title, facts: plan?.facts, options, topic: TOPIC + momentOf(company) };
    return {
      title,
      subtitle: form.inDialog && plan ? [nameOf(plan.actor), ...plan.facts].join(" · ") : t("Calls.dv", { dv }),
      submit: t("Hazard.ask"),
      lacks: plan ? "" : t("Hazard.nobody"),
      open: () => postRequest({ ...request, actors: plan ? [plan.actor] : [] }),
    };
  },
};

const isDoor = (card: Card): card is RequestCard => card instanceof RequestCard && card.topic.startsWith(TOPIC);

/** The try takes a turn, however it goes. */
export const turnForDoors: CardAddon = {
  dependsOn: (card) => (isDoor(card) ? [{ setting: companies }] : []),
  extend(card, view) {
    if (isDoor(card) && card.members.some(({ answer }) => answer))
      offerTurn(view, card.topic.slice(TOPIC.length), t("Hazard.Door.costs"));
  },
};
