import type { ModelClass } from "../models/system.ts";
import { rollFromClick, type Click } from "./pipeline.ts";

type Use = (click: Click) => unknown;

/** What a character's item does from the hotbar, or null if this has nothing to say of it. */
export type ItemUse = (system: unknown, actor: Actor.Implementation) => Use | null;

export const itemUses: ItemUse[] = [];

export const itemUse =
  <System>(
    model: ModelClass<System>,
    find: (system: NoInfer<System>, actor: Actor.Implementation) => Use | null,
  ): ItemUse =>
  (system, actor) =>
    system instanceof model ? find(system, actor) : null;

/** Makes an item roll, with its id as this option. */
export const itemRoll = <System extends { parent: Item.Implementation }>(
  model: ModelClass<System>,
  option: string,
  rolls: (system: System) => boolean = () => true,
): ItemUse =>
  itemUse(model, (system, actor) =>
    rolls(system) ? (click): unknown => rollFromClick(actor, { [option]: system.parent.id }, click) : null,
  );

export const useOf = ({ system, actor }: Item.Implementation): Use | undefined =>
  actor ? itemUses.flatMap((find) => find(system, actor) ?? [])[0] : undefined;
