import { signed, t } from "../../../foundry/i18n.ts";
import { DIFFICULTIES, DIFFICULTY_BONUS, type Difficulty } from "../../../rules/falchion/check.ts";
import type { Term } from "../../../table/forms/terms.ts";
import type { Option } from "../../../table/windows/controls.ts";

const label = (difficulty: Difficulty): string => t(`Falchion.Difficulty.${difficulty}`);

export const difficultyOptions = (): Option[] =>
  DIFFICULTIES.map((value) => ({ value, label: label(value), aside: signed(DIFFICULTY_BONUS[value]) }));

/** F4, F7: the parts of the target that the GM sets, as far as they move it. */
export function situationTerms(difficulty: Difficulty, threat: number): Term[] {
  const terms = [
    { label: label(difficulty), value: DIFFICULTY_BONUS[difficulty] },
    // "+ Threat 1" would read as a danger that helps.
    { label: t(threat < 0 ? "Falchion.weakerFoe" : "Falchion.threat"), value: -threat },
  ];
  return terms.filter(({ value }) => value);
}
