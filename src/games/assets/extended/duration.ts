import { DURATION_UNITS } from "../../../rules/assets/extended.ts";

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
