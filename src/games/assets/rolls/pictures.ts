import { percent, plural, t } from "../../../foundry/i18n.ts";
import { poolOdds } from "../../../rules/assets/odds.ts";
import { isMistake, isSuccess, THRESHOLD } from "../../../rules/assets/pool.ts";
import { span } from "../../../rules/numbers.ts";
import type { Picture } from "../../../table/windows/controls.ts";

interface DiceRow extends Picture {
  readonly dice: readonly { face: number; kind: "guaranteed" | "success" | "blank" | "mistake" | "cancelled" }[];
}

/** Dice with pips, best first. In an alarm roll only the 1s matter, so nothing shows as a success. */
export function diceRow(faces: readonly number[], { guaranteed = 0, cancelled = 0, alarm = false } = {}): DiceRow {
  const sorted = faces.toSorted((one, other) => other - one);
  const rolled = sorted.map((face, place) => {
    if (place >= sorted.length - cancelled) return { face, kind: "cancelled" } as const;
    const kind = isMistake(face) ? "mistake" : isSuccess(face) && !alarm ? "success" : "blank";
    return { face, kind } as const;
  });
  const bought = Array.from({ length: guaranteed }, () => ({ face: 0, kind: "guaranteed" }) as const);
  const said = [
    guaranteed ? plural("Pool.guaranteedSaid", guaranteed) : "",
    faces.length ? t("Dice.rolled", { faces: sorted.join(", ") }) : t("Dice.none"),
    cancelled ? plural("Pool.cancelledSaid", cancelled) : "",
  ];
  return { partial: "errantry.dice", dice: [...bought, ...rolled], description: said.join(" ").trim() };
}

interface OddsChart extends Picture {
  readonly bars: readonly { threshold: number; text: string; height: number; marked: boolean }[];
}

/** The chance of meeting each threshold that this pool can reach. It shows nothing of a hidden one. */
export function oddsChart(dice: number, guaranteed: number, marked: number | null): OddsChart | null {
  const bars = span({ min: THRESHOLD.min, max: Math.min(THRESHOLD.max, dice + guaranteed) }).map((threshold) => {
    const chance = poolOdds({ dice, guaranteed, threshold }).success ?? 0;
    return { threshold, text: percent(chance), height: Math.round(chance * 100), marked: threshold === marked };
  });
  const description = bars.map(({ threshold, text }) => t("Pool.atLeast", { threshold, odds: text })).join(" ");
  return bars.length ? { partial: "errantry.odds", bars, description } : null;
}
