import { t } from "../../../foundry/i18n.ts";
import { PRIMARIES, SECONDARIES, type Primary, type Secondary } from "../../../rules/falchion/check.ts";
import { choiceField, type Choice } from "../../../table/models/fields.ts";

/** F2: the two stats that make a Target Number. */
export interface Pair {
  readonly primary: Primary;
  readonly secondary: Secondary;
}

export type PairSchema = Record<"primary", Choice<Primary>> & Record<"secondary", Choice<Secondary>>;

/** F8: the pairs that the text's examples use for striking, dodging and resisting. */
export const ATTACK_PAIR: Pair = { primary: "tech", secondary: "foc" };
export const DEFENCE_PAIR: Pair = { primary: "tech", secondary: "ref" };
export const SAVE_PAIR: Pair = { primary: "wil", secondary: "ref" };
/** F10: the text's pair for casting. */
export const CAST_PAIR: Pair = { primary: "mnd", secondary: "foc" };

export const pairFields = ({ primary, secondary }: Pair): PairSchema => ({
  primary: choiceField(PRIMARIES, primary, { label: "Models.Falchion.primary", names: "Falchion.Stat" }),
  secondary: choiceField(SECONDARIES, secondary, { label: "Models.Falchion.secondary", names: "Falchion.Stat" }),
});

export const pairName = ({ primary, secondary }: Pair): string =>
  t("Sheet.Falchion.pair", { primary: t(`Falchion.Short.${primary}`), secondary: t(`Falchion.Short.${secondary}`) });
