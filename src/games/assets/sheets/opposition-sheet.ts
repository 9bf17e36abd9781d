import { t } from "../../../foundry/i18n.ts";
import { deleting } from "../../../foundry/version.ts";
import { Refusal } from "../../../table/input.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { SheetContext } from "../../../table/sheets/context.ts";
import { field } from "../../../table/sheets/fields.ts";
import { rollButton, tiles, vitals } from "../../../table/sheets/figures.ts";
import { ownerActions, part, primaryTabs, type RenderOptions, type SheetOptions } from "../../../table/sheets/sheet.ts";
import { confirmDeletion } from "../../../table/windows/dialogs.ts";
import type { OppositionModel } from "../models/opposition.ts";
import { valueOf } from "./trackers.ts";

const MOST_POOLS = 6;

export class OppositionSheet extends ErrantryActorSheet<OppositionModel> {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["game-assets", "e-opposition-sheet"],
    position: { width: 540, height: 570 },
    actions: ownerActions<OppositionSheet>({
      addPool({ actor, system }) {
        if (Object.keys(system.pools).length >= MOST_POOLS)
          throw new Refusal(t("Opposition.tooManyPools", { max: MOST_POOLS }));
        const pool = { name: t("Opposition.freshPool"), dice: 5, skill: 2 };
        return actor.update({ system: { pools: { [foundry.utils.randomID()]: pool } } });
      },
      async deletePool({ actor, system }, target) {
        const id = valueOf(target);
        if (await confirmDeletion("ERRANTRY.Opposition.deleteTitle", system.pools[id]?.name ?? ""))
          await actor.update({ system: { pools: { ...deleting(id) } } });
      },
    }),
  };

  static override PARTS = {
    header: part("runner/header"),
    tabs: part("tabs"),
    notes: part("prose"),
    pools: part("opposition/pools"),
    effects: part("effects"),
  };

  static override TABS = primaryTabs("notes", "pools", "effects");

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: RenderOptions,
  ): Promise<SheetContext> {
    await super._preparePartContext(partId, context, options);
    const pools = Object.entries(this.system.pools).map(([id, pool]) => ({ ...pool, id }));
    const labelOf = (key: string, name: string): { label: string } => ({
      label: t("Sheet.fieldOf", { field: t(key), name }),
    });
    if (partId === "header") {
      context.vitals = vitals({ value: field(this, "savvy") });
      context.tiles = tiles(
        pools.map(({ id, name, dice }) => ({
          name,
          value: field(this, `pools.${id}.dice`, labelOf("Pool.dice", name)),
          roll: rollButton(this, name, { pool: id }),
          picture: { dice },
        })),
      );
    }
    if (partId === "pools") {
      // A token stores only how it differs from its actor, and so cannot lack one of the actor's pools.
      context.canDelete = this.isEditable && !this.actor.isToken;
      context.pools = pools.map(({ id, name }) => ({
        id,
        name,
        nameInput: field(this, `pools.${id}.name`, labelOf("Sheet.name", name)),
        skillInput: field(this, `pools.${id}.skill`, labelOf("Roll.skill", name)),
      }));
    }
    return context;
  }

  protected override _takesItem(): boolean {
    return false;
  }
}
