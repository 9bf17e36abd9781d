import { plural, t } from "../../../foundry/i18n.ts";
import { buildPool, DICE_PER_GUARANTEE } from "../../../rules/assets/pool.ts";
import type { Standing } from "../../../rules/assets/standing.ts";
import type { CardView, Verdict } from "../../../table/cards/view.ts";
import { formatSum } from "../../../table/forms/terms.ts";
import type { PoolCard } from "./card.ts";
import { diceRow } from "./pictures.ts";
import { addThresholdControls, explainSurcharge } from "./threshold.ts";

/** A5: a fumble that meets the threshold still completes the action, and the card says both. */
function verdictOf(card: PoolCard, result: Standing, graded: Verdict | undefined): Verdict {
  const { successes, mistakes, ones, fumble } = result;
  const plain = { text: plural("Pool.successes", successes), tone: "neutral", ...graded } as const;
  if (card.isGmSide) return plain;
  const aside = mistakes ? plural("Pool.mistakes", mistakes) : ones ? t("Pool.noneStand") : "";
  if (!fumble) return { ...plain, aside };
  return card.success
    ? { text: t("Pool.doneButFumbled"), tone: "success", aside }
    : { text: t(graded ? "Pool.failedAndFumbled" : "Pool.fumble"), tone: "failure", aside };
}

function formatPool({ terms, guaranteed, faces }: PoolCard): string {
  const { size, lost } = buildPool({ parts: terms.map(({ value }) => value) });
  const [only] = terms;
  const sum =
    terms.length === 1 && only?.value === size
      ? plural("Pool.single", size)
      : plural("Pool.sum", size, { sum: formatSum(terms) });
  const left = guaranteed && !faces.length ? size - guaranteed * DICE_PER_GUARANTEE : 0;
  return [sum, lost && plural("Pool.lost", lost), left > 0 && plural("Pool.left", left)].filter(Boolean).join(" · ");
}

function formatTally({ knownThreshold: set, isRevealed }: PoolCard, result: Standing): string {
  const { threshold } = result;
  const successes = plural("Pool.successes", result.successes);
  if (set === null || threshold === null) return successes;
  const against = t(threshold < set ? "Pool.againstLowered" : "Pool.against", { successes, threshold, set });
  const left = isRevealed ? result.surplus : result.overage;
  return left ? `${against} · ${plural("Pool.surplus", left)}` : against;
}

/** A15: an effect happens on a success, so it waits with the verdict. */
function addEffects({ effects, success }: PoolCard, view: CardView): void {
  for (const { name, text, bypass } of success ? effects : []) {
    const said = t(bypass ? "Narrative.bypassed" : "Narrative.fired", { name });
    view.notes.push({ text: text ? t("Narrative.outcome", { name, text }) : said });
  }
}

/** The dice, the sum and the verdict. Spends, assists and contests add their own lines. */
export function describeTest(card: PoolCard, view: CardView): void {
  const { kind, result, guaranteed, ruling } = card;
  addEffects(card, view);
  if (kind === "bypass") {
    view.facts.push(t("Narrative.noTest"));
    return;
  }
  const graded = view.verdict;
  view.verdict = verdictOf(card, result, graded);
  const cancelled = card.isGmSide ? 0 : result.ones - result.mistakes;
  view.pictures.push(diceRow(result.faces, { guaranteed, cancelled }));
  view.facts.push(formatPool(card));
  if (graded || (result.fumble && !card.isGmSide)) view.facts.push(formatTally(card, result));
  if (kind !== "test") return;

  explainSurcharge(card, view);
  if (ruling.hint && !card.isRevealed) view.notes.push({ text: t("Pool.hinted", { hint: ruling.hint }) });
  if (game.user.isGM) addThresholdControls(card, view);
  else if (!graded) view.notes.push({ text: t("Pool.waiting") });
}
