// What the games' own types of effect are made of.
import { addition, changesData, rollKey, tokenIconData } from "../../foundry/effects.ts";
import { t } from "../../foundry/i18n.ts";
import { tidyText } from "../../rules/numbers.ts";
import { placeOf } from "../../rules/outcomes.ts";
import type { ItemModel } from "../models/item.ts";
import type { Circumstances, Consequence, EffectType } from "./effects.ts";

const wordsOf = (text: string): string =>
  tidyText(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();

/** A test of whether any of these comma-separated names begins a word of a text. Punctuation counts for nothing. */
export function namesAny(names: string): (text: string) => boolean {
  const wanted = names.split(/[,;]/).map(wordsOf).filter(Boolean);
  return (text) => {
    const said = ` ${wordsOf(text)}`;
    return wanted.some((name) => said.includes(` ${name}`));
  };
}

/** The same one for as long as it is there, and not always the first on the sheet. */
export function pickFor<Gear extends { readonly parent: Item.Implementation }>(
  { card }: Circumstances,
  among: readonly Gear[],
): Gear | undefined {
  const places = among.map(({ parent }) => placeOf(`${card.id} ${parent.id}`));
  return among[places.indexOf(Math.min(...places))];
}

/** One from a stack, or else the thing itself. */
export function losing({ parent: { id, name }, portable }: Pick<ItemModel, "parent" | "portable">): Consequence {
  const item = id ?? "";
  const from = portable?.quantity ?? 1;
  return from > 1
    ? { text: t("Outcomes.losesOne", { name, from, to: from - 1 }), edits: [{ item, path: "quantity", add: -1 }] }
    : { text: t("Outcomes.loses", { name }), edits: [{ remove: item }] };
}

/** House ruling: an outcome never takes the last HP. What happens at 0 is for the game's own rules of damage. */
export function hurting(hp: { value: number; max: number }, amount: number): Consequence | null {
  const damage = Math.min(amount, hp.value - 1);
  if (damage < 1) return null;
  return {
    text: t("Outcomes.damage", { damage }),
    edits: [
      { path: "hp.value", expect: { min: damage + 1 } },
      { path: "hp.value", add: -damage, range: { max: hp.max } },
    ],
  };
}

export const HARM = { min: 1, max: 99 };

/** A bonus or a penalty that the next roll with this tag uses up. `asRolled` gives the number that the roll adds. */
export const nextRollEffect = (
  tag: string,
  makesRolls: (actor: Actor.Implementation) => boolean,
  asRolled: (bonus: number) => { value: number; text: string },
): EffectType => ({
  type: "nextRoll",
  amount: { min: -20, max: 20 },
  plan({ amount }, { actor, card, label }) {
    if (!makesRolls(actor)) return null;
    const { value, text } = asRolled(amount);
    const effect = {
      name: t(amount > 0 ? "Outcomes.edge" : "Outcomes.setback"),
      // Whoever can open the sheet reads this.
      description: card.isPublic ? `<p>${foundry.utils.escapeHTML(label)}</p>` : "",
      img: amount > 0 ? "icons/svg/upgrade.svg" : "icons/svg/downgrade.svg",
      flags: { errantry: { once: true } },
      ...changesData([addition(rollKey(tag), value)]),
      ...tokenIconData(true),
    };
    return { text, edits: [{ create: effect }] };
  },
});
