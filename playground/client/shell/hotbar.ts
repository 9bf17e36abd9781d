import { DOCUMENTS } from "../../protocol.ts";
import type { Data } from "../../protocol.ts";
import { ContextMenu, menuEntry } from "../applications/context-menu.ts";
import { closest, h } from "../applications/dom.ts";
import type { GivenOptions } from "../applications/types.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { fromUuid, Macro } from "../documents/index.ts";
import type { Document } from "../documents/index.ts";
import { changesTo, onDrop, Panel } from "./panel.ts";

function macroAt(slot: HTMLElement): Macro | undefined {
  return game.macros.get(game.user.hotbar[Number(slot.dataset.slot)]);
}

/** Any document but a macro gets a new macro that opens its sheet. */
async function macroFor({ type, uuid }: Data): Promise<Document | undefined> {
  const dropped = Object.hasOwn(DOCUMENTS, String(type)) ? await fromUuid(String(uuid)) : null;
  if (!dropped) return undefined;
  if (dropped instanceof Macro)
    return dropped.inCompendium ? Macro.create(game.macros.fromCompendium(dropped)) : dropped;
  const command = `(await fromUuid("${dropped.uuid}")).sheet.render({ force: true });`;
  return Macro.create({ name: `Open ${dropped.name}`, type: "script", img: dropped._source.img, command });
}

function renderSlot({ slot, macro }: { slot: number; macro: Macro | null }): HTMLElement {
  const named = { "aria-label": macro?.name ?? `Empty slot ${String(slot)}`, "data-tooltip-text": macro?.name };
  return h(
    "button",
    {
      type: "button",
      id: `slot-${String(slot)}`,
      class: `slot ${macro ? "full" : "open"}`,
      "data-slot": slot,
      "data-action": "execute",
      ...named,
    },
    macro && h("img", { src: macro.img, alt: "", draggable: "false" }),
  );
}

/** The first page of the user's hotbar. */
export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "hotbar",
    actions: { execute: (_event, slot) => macroAt(slot)?.execute() },
  };

  protected override _renderHTML(): HTMLElement[] {
    return game.user.getHotbarMacros().map(renderSlot);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.redrawOn("updateUser", ...changesTo("Macro"));
    const entries = [
      menuEntry("Edit", "fa-solid fa-pen-to-square", true, (slot) => macroAt(slot)?.sheet?.render({ force: true })),
      menuEntry("Remove", "fa-solid fa-xmark", true, (slot) => game.user.assignHotbarMacro(null, slot.dataset.slot)),
    ];
    new ContextMenu(this.element, ".slot.full", entries, { jQuery: false });
    onDrop(this.element, async (data, event) => {
      // Text, as it comes from the element. The types say a number, and a system should be right with either.
      const slot = closest(event, "[data-slot]")?.dataset.slot;
      if (!slot || !Hooks.call("hotbarDrop", this, data, slot)) return;
      const macro = await macroFor(data);
      if (macro instanceof Macro) await game.user.assignHotbarMacro(macro, slot);
    });
  }
}
