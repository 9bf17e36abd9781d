// The changes that any feature may make to gear and Exhaustion, as edits that a card can undo.
import { t } from "../../../foundry/i18n.ts";
import { useUp } from "../../../rules/errant/inventory.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { EXHAUSTION } from "../models/errant.ts";
import { QUALITY_RANGE, type ErrantGearModel } from "../models/gear.ts";

/** Lowers Depletion or Burn. A light that runs out goes dark. */
export function depleteEdits(gear: ErrantGearModel, loss = 1): Edit[] {
  const { id: item, quantity, depletion } = gear;
  const after = useUp({ ...depletion, quantity, loss });
  const opened = after.quantity - quantity;
  return [
    { item, path: "depletion.value", add: after.value - depletion.value, range: { max: depletion.max } },
    ...(opened ? [{ item, path: "quantity", add: opened }] : []),
    ...(gear.lit && loss >= depletion.value ? [{ item, path: "lit", set: false }] : []),
  ];
}

export const qualityEdits = ({ id }: ErrantGearModel, loss = 1): Edit[] => [
  { item: id, path: "quality", add: -loss, range: QUALITY_RANGE },
];

/** Refuses the whole change if the piece has too few Blocks left. */
export function blockEdits({ id, blocks, parent }: ErrantGearModel, spent = 1): Edit[] {
  const orRefuse = t("Inventory.tooFewBlocks", { name: parent.name });
  return [{ item: id, path: "blocks.value", add: -spent, range: { max: blocks.max }, orRefuse }];
}

/** For an Errant. Negative points take Exhaustion away. */
export const exhaustionEdits = (points = 1): Edit[] => [{ path: "exhaustion", add: points, range: EXHAUSTION }];
