import type { DeepPartial } from "fvtt-types/utils";

interface Model {
  readonly _source: object;
  readonly parent: { update(changes: never): Promise<unknown> };
}

/** Updates the document that holds a model, with the changes checked against the model's own schema. */
export async function updateSystem<System extends Model>(
  model: System,
  changes: DeepPartial<System["_source"]>,
): Promise<void> {
  await model.parent.update({ system: changes } as never);
}

export type ModelClass<System> = abstract new (...parameters: never) => System;

/** The models of an actor's items of one kind, in the order of the sheet. Each one's item is its `parent`. */
export function itemsOf<System>(actor: Actor.Implementation, kind: ModelClass<System>): System[] {
  return actor.items
    .filter(({ system }) => system instanceof kind)
    .sort((one, other) => one.sort - other.sort)
    .map(({ system }) => system as System);
}
