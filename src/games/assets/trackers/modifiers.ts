import { t } from "../../../foundry/i18n.ts";
import { filledTiers } from "../../../rules/assets/trackers.ts";
import { sum } from "../../../rules/numbers.ts";
import type { Term } from "../../../table/forms/terms.ts";
import type { RollForm } from "../../../table/rolls/roll-form.ts";
import { runLocation } from "../models/run.ts";
import { alarmIsOn } from "../models/settings.ts";
import { alarmMeter, metersOf, type Meter } from "./meters.ts";

/** A14: the dice of the runner's own trackers, the location's and the alarm state. A card names no hidden one. */
export function trackerTerms(form: RollForm, tags: readonly string[]): Term[] {
  if (!tags.includes("assets.test")) return [];
  // The alarm and the house's heat tiers hinder the crew, and not the guards.
  const isCrew = form.actor.hasPlayerOwner;
  const diceOf = ({ tiers, value }: Meter): number =>
    sum(
      filledTiers(tiers, value).map(({ dice, attribute, crewOnly }) =>
        tags.includes(`assets.${attribute || "test"}`) && (isCrew || !crewOnly) ? dice : 0,
      ),
    );
  const alarm = alarmIsOn() && isCrew ? [alarmMeter()] : [];
  const meters = [...metersOf(form.actor), ...metersOf(runLocation()), ...alarm];
  const named = meters.filter(({ hidden }) => !hidden);
  const offers = named.map((meter, index) => ({
    id: `meter${index}-${meter.id}`,
    label: meter.name,
    value: diceOf(meter),
    on: true,
  }));
  const unseen = sum(meters.filter(({ hidden }) => hidden).map(diceOf));
  return [
    ...form.offers(offers.filter(({ value }) => value)),
    ...(unseen ? [{ label: t("Tracker.unseen"), value: unseen }] : []),
  ];
}
