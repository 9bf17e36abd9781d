import { t } from "../../foundry/i18n.ts";

const STATES = ["calm", "uneasy", "suspicious", "searching", "alerted", "hunting", "lockdown"];
const HINTS = ["routine", "tricky", "hard", "daunting"];

/** A9, house: calm, then each state above it. */
export const alarmStates = (): string[] => STATES.map((id) => t(`Alarm.State.${id}`));

/** A4, house: what a perception test may reveal of a threshold. */
export const thresholdHints = (): string[] => HINTS.map((id) => t(`Pool.Hint.${id}`));
