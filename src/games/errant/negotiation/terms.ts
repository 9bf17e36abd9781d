// The DV, Position and Impact of one kind of exchange with one NPC. They are written as "4 dire strong".
import { numeral, t } from "../../../foundry/i18n.ts";
import { DEFAULT_STAKES, IMPACTS, POSITIONS, type Stakes } from "../../../rules/stakes.ts";
import { readText, Refusal, sameName, type Field } from "../../../table/input.ts";
import { readTypedDv } from "../rolls/dv.ts";

export interface Terms extends Stakes {
  readonly dv: number;
}

export const USUAL_TERMS: Terms = { dv: 0, ...DEFAULT_STAKES };

const stepName = (step: string): string => t(`Stakes.Step.${step}`);

export const formatTerms = ({ dv, position, impact }: Terms): string =>
  [numeral(dv), stepName(position), stepName(impact)].join(" ").toLowerCase();

/** In any order. Whatever is left out is as usual. */
export function readTerms(field: Field, raw: unknown): Terms {
  const text = readText(field, typeof raw === "number" ? String(raw) : raw);
  const words = text.split(/[\s,/]+/).filter(Boolean);
  const take = <Step extends string>(scale: readonly Step[]): Step | undefined => {
    const stepOf = (word: string): Step | undefined =>
      scale.find((step) => sameName(step, word) || sameName(stepName(step), word));
    const at = words.findIndex(stepOf);
    return at < 0 ? undefined : stepOf(words.splice(at, 1).join());
  };
  const stakes = { position: take(POSITIONS) ?? USUAL_TERMS.position, impact: take(IMPACTS) ?? USUAL_TERMS.impact };
  try {
    return { dv: words.length ? readTypedDv(field, words.join(" "), false).dv : USUAL_TERMS.dv, ...stakes };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(t("Parley.badTerms", { field: field.label ?? field.name, value: text }), field.name);
  }
}
