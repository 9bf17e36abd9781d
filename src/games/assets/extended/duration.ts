import { t } from "../../../foundry/i18n.ts";
import { DURATION_UNITS, readDuration } from "../../../rules/assets/extended.ts";
import { Refusal, type Field } from "../../../table/input.ts";

export function readMinutes({ name, label = name }: Field, raw: unknown): number {
  const minutes = typeof raw === "string" || typeof raw === "number" ? readDuration(String(raw)) : null;
  if (minutes === null) throw new Refusal(t("Extended.badDuration", { field: label }), name);
  return minutes;
}

/** "1 hr 30 min", in the user's language. */
export function spellMinutes(total: number): string {
  let left = total;
  const parts = Object.entries(DURATION_UNITS).flatMap(([unit, minutes]) => {
    const count = Math.floor(left / minutes);
    left -= count * minutes;
    return count ? count.toLocaleString(game.i18n.lang, { style: "unit", unit }) : [];
  });
  return parts.join(" ");
}
