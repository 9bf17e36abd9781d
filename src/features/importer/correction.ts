// What the GM may change about a pasted creature before it is created, as it is typed and once it is read.
import { t } from "../../foundry/i18n.ts";
import { DAMAGE_TYPES } from "../../rules/errant/wounds.ts";
import { readDamage } from "../../rules/stat-blocks/damage.ts";
import type { Attack } from "../../rules/stat-blocks/types.ts";
import { isBlank, readNumber, Refusal } from "../../table/input.ts";

const MOST = { threat: 99, hd: 99, hp: 9999, movement: 99, morale: 12 } as const;
const COUNT = { min: 1, max: 99 };

export type Figure = keyof typeof MOST;
export type Figures = Partial<Record<Figure, number | null>>;

export interface Correction {
  readonly name: string;
  readonly figures: Figures;
  readonly attacks: readonly Attack[];
}

type TypedAttack = Record<"join" | "count" | "name" | "formula" | "damageType" | "effect", string>;

/** The text of each input. */
export interface Typed {
  readonly fields: Record<string, string>;
  readonly attacks: TypedAttack[];
}

export const fieldLabel = (field: string): string => t(`Importer.Field.${field}`);

export const blankAttack = (): TypedAttack => ({
  join: "and",
  count: "1",
  name: "",
  formula: "",
  damageType: "physical",
  effect: "",
});

export const typedFrom = ({ name, figures, attacks }: Correction): Typed => ({
  fields: { name, ...Object.fromEntries(Object.entries(figures).map(([id, value]) => [id, String(value ?? "")])) },
  attacks: attacks.map(({ alternative, count, name, formula, damageType = "physical", effect }) => ({
    join: alternative ? "or" : "and",
    count: String(count ?? ""),
    name,
    formula: formula ?? "",
    damageType,
    effect,
  })),
});

function readFormula(text: string): string | null {
  if (isBlank(text)) return null;
  const { formula, effect, damageType } = readDamage(text.toLowerCase(), true);
  if (!formula || effect || damageType) throw new Refusal(t("Importer.badDamage", { text }));
  return formula;
}

function readAttack(typed: TypedAttack, index: number): Attack {
  const damageType = DAMAGE_TYPES.find((type) => type === typed.damageType);
  return {
    name: typed.name.trim(),
    count: readNumber({ name: "count", label: t("Combat.count") }, typed.count, COUNT),
    formula: readFormula(typed.formula),
    ...(damageType !== "physical" && { damageType }),
    effect: typed.effect.trim(),
    alternative: index > 0 && typed.join === "or",
  };
}

/** Throws a Refusal that names the first input that is wrong. A blank figure stays unknown. */
export function readTyped({ fields: { name = "", ...figures }, attacks }: Typed): Correction {
  const read = (id: Figure, text: string): number | null =>
    isBlank(text) ? null : readNumber({ name: id, label: fieldLabel(id) }, text, { min: 0, max: MOST[id] });
  return {
    name: name.trim(),
    figures: Object.fromEntries(Object.entries(figures).map(([id, text]) => [id, read(id as Figure, text)])),
    attacks: attacks.map(readAttack),
  };
}
