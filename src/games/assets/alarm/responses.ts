// What an alarm state means at a location: its own word if it has one, and otherwise the house's.
import { t } from "../../../foundry/i18n.ts";
import { sum } from "../../../rules/numbers.ts";
import type { OutcomeEffect } from "../../../rules/outcomes.ts";
import type { Proposal } from "../../../table/outcomes/effects.ts";
import { allOutcomes } from "../../../table/outcomes/library.ts";
import { locationOf } from "../models/location.ts";
import type { StateResponse } from "../models/security.ts";
import { RESPONSE } from "./house-responses.ts";

export function ownResponse(location: Actor.Implementation | null, state: string): StateResponse | undefined {
  const own = location ? locationOf(location).alarm[state] : undefined;
  return own && (own.text || own.dice || own.threshold || own.guards || own.countdown) ? own : undefined;
}

function proposalOf(state: string, { text, dice, threshold, guards, countdown, atZero }: StateResponse): Proposal {
  const effects = [
    { type: "alarm", amount: dice },
    { type: "threshold", amount: threshold },
    { type: "guards", amount: guards },
    { type: "countdown", amount: countdown, what: atZero || t("Measures.timeUp") },
  ];
  return {
    id: `location-${state}`,
    label: text || t("Measures.tightens"),
    effects: effects.filter(({ amount }) => amount),
  };
}

export function responsesAt(location: Actor.Implementation | null, state: string): Proposal[] {
  const own = ownResponse(location, state);
  if (own) return [proposalOf(state, own)];
  const tag = `${RESPONSE} ${state.toLowerCase()}`;
  return allOutcomes().filter(({ game, isOn, tags }) => isOn && game === "assets" && tags.includes(tag));
}

/** Amounts of one kind add up. An outcome has room for one countdown, so the last stands. */
function together(effects: readonly OutcomeEffect[]): OutcomeEffect[] {
  const alike = Map.groupBy(effects, ({ type, what }) => (type === "countdown" ? type : `${type} ${what ?? ""}`));
  return [...alike.values()].flatMap((same) => {
    const amount = sum(same.map((each) => each.amount ?? 0));
    return same.slice(-1).map((last) => (last.type === "countdown" ? last : { ...last, amount }));
  });
}

/** A14: tiers are cumulative, so a leap over several states first offers all that they bring, as one outcome. */
export function responsesTo(location: Actor.Implementation | null, states: readonly string[]): Proposal[] {
  const top = responsesAt(location, states.at(-1) ?? "");
  const each = states.flatMap((state) => responsesAt(location, state).slice(0, 1));
  if (each.length < 2) return top.length ? top : each;
  const label = each.map((proposal) => proposal.label).join(" ");
  const effects = each.flatMap((proposal) => proposal.effects);
  // The last state's first response is part of that one, and is not offered again.
  return [{ id: "every-state", label, effects: together(effects) }, ...top.slice(1)];
}
