import type { ModelClass } from "../models/system.ts";
import { rollFromClick, type Click } from "../rolls/pipeline.ts";

type Use = (click: Click) => unknown;
type FindUse<System> = (system: System, actor: Actor.Implementation) => Use | null;

const uses: { model: ModelClass<unknown>; find: FindUse<never> }[] = [];

/** Says what a character's item of this model does from the hotbar. `find` gives null for one that does nothing. */
export function addItemUse<System>(model: ModelClass<System>, find: FindUse<NoInfer<System>>): void {
  uses.push({ model, find });
}

export function useOf({ system, actor }: Item.Implementation): Use | undefined {
  if (!actor) return undefined;
  return uses.flatMap(({ model, find }) => (system instanceof model && find(system as never, actor)) || [])[0];
}

/** Makes an item roll from the hotbar, with its id as this option. */
export function addItemRoll<System extends { parent: Item.Implementation }>(
  model: ModelClass<System>,
  option: string,
  rolls: (system: System) => boolean = () => true,
): void {
  addItemUse(model, (system, actor) =>
    rolls(system) ? (click): unknown => rollFromClick(actor, { [option]: system.parent.id }, click) : null,
  );
}
