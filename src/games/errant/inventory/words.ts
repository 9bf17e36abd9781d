import { plural, t } from "../../../foundry/i18n.ts";
import { QUARTERS_PER_SLOT } from "../../../rules/errant/inventory.ts";

/** Slots as people write them: "0", "¼", "2½". */
export const fraction = (slots: number): string =>
  `${Math.floor(slots) || ""}${["", "¼", "½", "¾"][(slots % 1) * QUARTERS_PER_SLOT]}` || "0";

export function slotsText(quarters: number): string {
  const slots = quarters / QUARTERS_PER_SLOT;
  return slots ? plural("Sheet.Errant.slots", Math.ceil(slots), { slots: fraction(slots) }) : t("Inventory.noRoom");
}
