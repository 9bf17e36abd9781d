import { t } from "../../../foundry/i18n.ts";
import { GENERAL_WOES } from "../../../rules/errant/miracles.ts";
import { rollDice } from "../../../table/dice.ts";
import { bookEntry } from "../models/book.ts";
import { covenantOf } from "../models/covenant.ts";

/** One line for each face. A Covenant with no woes written in it, or none at all, uses the general table. */
function tableFor(zealot: Actor.Implementation): string[] {
  const covenant = covenantOf(zealot);
  const name = covenant?.parent.name ?? "";
  const own = Object.values(covenant?.woes ?? {}).filter(Boolean);
  if (own.length) return own.map((text, index) => t("Covenant.woe", { name, face: index + 1, text }));
  return GENERAL_WOES.map((kind, index) =>
    t("Covenant.generalWoe", { face: index + 1, text: bookEntry("woes", index + 1) ?? t(`Covenant.Woe.${kind}`) }),
  );
}

/** The lines say what befalls, and for how long. A card stores them, since the table may later be edited. */
export async function rollWoe(zealot: Actor.Implementation, favour: number): Promise<{ roll: Roll; lines: string[] }> {
  const table = tableFor(zealot);
  const roll = await rollDice(`1d${table.length}`);
  const lasts = t(favour ? "Covenant.permanent" : "Covenant.passing");
  return { roll, lines: [table[(roll.total ?? 1) - 1] ?? "", lasts] };
}
