import { t } from "../../../foundry/i18n.ts";
import { alarm, shownEntries, stateName, topLevel } from "../alarm/run.ts";
import { alarmStates } from "../house.ts";
import { alarmShown } from "../settings.ts";
import type { Meter } from "./meters.ts";

/** A14: the alarm state is a tracker, with a tier for each state. */
export function alarmMeter(): Meter {
  const { level } = alarm(shownEntries());
  return {
    id: "alarm",
    name: t("Alarm.term", { state: stateName(level) }),
    value: level,
    cap: topLevel(),
    spillover: "",
    hidden: alarmShown.value === "none",
    tiers: alarmStates().map(({ text, dice }, at) => ({ at, text, dice, attribute: "" })),
  };
}
