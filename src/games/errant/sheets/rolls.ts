// The rolls that Errants and NPCs share.
import { numeral, t } from "../../../foundry/i18n.ts";
import { ATTRIBUTES, type Attribute } from "../../../rules/errant/check.ts";
import type { ActorSheet } from "../../../table/sheets/context.ts";
import type { SheetField } from "../../../table/sheets/fields.ts";
import { rollButton, tiles } from "../../../table/sheets/figures.ts";
import { ownerActions } from "../../../table/sheets/sheet.ts";
import { rollMovement } from "../combat/movement-card.ts";
import type { ErrantModel } from "../models/errant.ts";
import type { NpcModel } from "../models/npc.ts";
import { askFate } from "../rolls/fate.ts";
import { forceSave } from "../rolls/force-save.ts";

/** A tile for each attribute, and the rolls that have none. `figure` gives a tile's input, where the score is stored. */
export function drawRolls(
  sheet: ActorSheet<ErrantModel | NpcModel>,
  figure?: (attribute: Attribute) => SheetField,
): object {
  const scores = ATTRIBUTES.map((attribute) => {
    const name = t(`Errant.Attribute.${attribute}`);
    const score = sheet.system.score(attribute);
    const value = figure?.(attribute) ?? numeral(score);
    return { name, value, roll: rollButton(sheet, name, { attribute }), picture: { faces: score } };
  });
  const rolls = ["save", "opposed"].map((action) => {
    const name = t(`Errant.Long.${action}`);
    return { ...rollButton(sheet, name, { action }), name };
  });
  return { tiles: tiles(scores), rolls };
}

export const rollActions = ownerActions<ActorSheet>({
  askFate: ({ actor }) => askFate(actor),
  forceSave: ({ actor }) => forceSave(actor),
  rollMovement: ({ actor }) => rollMovement(actor),
});
