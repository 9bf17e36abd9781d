/** What a migration step is, and which parts of a document's data it is shown. All of it works on plain data. */

export type Data = Record<string, unknown>;

/** The collections that each kind of document embeds. */
export const EMBEDDED = {
  ActiveEffect: {},
  Actor: { items: "Item", effects: "ActiveEffect" },
  ChatMessage: {},
  Combat: { combatants: "Combatant" },
  Combatant: {},
  Item: { effects: "ActiveEffect" },
  Scene: { tokens: "Token" },
  Setting: {},
  Token: {},
} as const;

export type Kind = keyof typeof EMBEDDED;

/** What a step may need to know of the world. */
export interface World {
  readonly actor: (id: string) => Data | undefined;
  /** Whether any subtype's model has this path within `system` today. */
  readonly hasField: (kind: Kind, path: string) => boolean;
}

export interface Context extends Pick<World, "hasField"> {
  /**
   * The document's subtype. A token and an effect get their actor's, an edit gets that of what it edits, and a setting
   * gets its key. It is unknown for a token whose actor is gone, an effect that no actor holds, and some updates.
   */
  readonly type: string | undefined;
}

/**
 * Changes the data that it is given, in place, and must change nothing the second time. `Actor` also gets a token's
 * delta, `Token` a prototype token, `Edit` each edit of an undo record, and `Setting` `{ value }`, parsed.
 */
export type Step = { readonly [Name in Kind | "Edit"]?: (data: Data, context: Context) => void } & {
  /**
   * Runs only when the world is upgraded, for a step that cannot tell old data from new. Any other step also runs
   * whenever a document is loaded or updated, so it must touch only keys that are present.
   */
  readonly once?: true;
};

/** The actor that some data belongs to. A token's has its delta first, and then its base if that still exists. */
export type Owner = readonly Data[];

export const isData = (value: unknown): value is Data => foundry.utils.getType(value) === "Object";

/** The objects in a list, or under the keys of a record. */
export const dataIn = (list: unknown): Data[] =>
  Array.isArray(list) || isData(list) ? Object.values(list).filter(isData) : [];

export const valueAt = (data: unknown, path: string): unknown =>
  path.split(".").reduce((parent, key) => (isData(parent) ? parent[key] : undefined), data);

const typeAmong = (sources: readonly Data[]): string | undefined =>
  sources.map(({ type }) => type).find((type) => typeof type === "string");

/** A document's data, and its place in the world. */
export interface Visit {
  readonly kind: Kind;
  readonly data: Data;
  readonly owner: Owner;
}

export function embeddedIn({ kind, data, owner }: Visit): Visit[] {
  return Object.entries<Kind>(EMBEDDED[kind]).flatMap(([collection, child]) =>
    dataIn(data[collection])
      .filter(({ _tombstone }) => !_tombstone)
      .map((each) => ({ kind: child, data: each, owner: kind === "Actor" ? [data, ...owner] : owner })),
  );
}

function applyThroughout(step: Step, visit: Visit, world: World): void {
  applyStep(step, visit, world);
  for (const child of embeddedIn(visit)) applyThroughout(step, child, world);
}

function applyToUndoRecords(step: Step, actor: Data, owner: Owner, world: World): void {
  const record = dataIn(valueAt(actor, "flags.errantry.record"));
  const own = record.flatMap((change) => [change.edits, valueAt(change, "result.moves")].flatMap(dataIn));
  const edits = [...own, ...own.flatMap(({ places }) => dataIn(places))];
  const deleted = edits.flatMap(({ create, path, from, to }) => (path ? [] : [create, from, to])).filter(isData);
  const items = [...owner.flatMap((each) => dataIn(each.items)), ...deleted];
  for (const edit of edits) {
    const type = typeAmong(edit.item ? items.filter(({ _id }) => _id === edit.item) : owner);
    step.Edit?.(edit, { type, hasField: world.hasField });
  }
  for (const data of deleted) applyThroughout(step, { kind: "Item", data, owner }, world);
}

/** Runs a step on all that is stored with one document. Its embedded documents are stored by themselves. */
export function applyStep(step: Step, { kind, data, owner }: Visit, world: World): void {
  const run = (typed: readonly Data[]): void =>
    step[kind]?.(data, { type: typeAmong(typed), hasField: world.hasField });
  if (kind === "Actor") {
    const actor = [data, ...owner];
    run(actor);
    if (isData(data.prototypeToken)) applyStep(step, { kind: "Token", data: data.prototypeToken, owner: actor }, world);
    if (step.Edit ?? step.Item ?? step.ActiveEffect) applyToUndoRecords(step, data, actor, world);
  } else if (kind === "Token") {
    const base = typeof data.actorId === "string" && world.actor(data.actorId);
    const actor = base ? [base] : owner;
    run(actor);
    if (isData(data.delta)) applyThroughout(step, { kind: "Actor", data: data.delta, owner: actor }, world);
  } else if (kind === "Setting") run([{ type: data.key }]);
  else run(kind === "ActiveEffect" ? owner : [data]);
}

/** A document's top-level values as JSON, but a delta's one by one, such as `delta.flags`. */
function partsOf({ kind, data }: Visit): [string, string][] {
  const { delta, ...own } = data;
  const within = Object.entries(isData(delta) ? delta : {}).map(([key, value]) => [`delta.${key}`, value] as const);
  return [...Object.entries(own).filter(([key]) => !(key in EMBEDDED[kind])), ...within].map(([key, value]) => [
    key,
    JSON.stringify(value),
  ]);
}

/** Runs steps on one document, and gives the keys of the parts that they changed. */
export function applySteps(steps: readonly Step[], visit: Visit, world: World): string[] {
  // An actor and a token hold data of other kinds. Any other document is of concern only to a step that names its kind.
  const concerned = steps.filter((step) => visit.kind === "Actor" || visit.kind === "Token" || step[visit.kind]);
  if (!concerned.length) return [];
  const before = new Map(partsOf(visit));
  for (const step of concerned) applyStep(step, visit, world);
  return partsOf(visit).flatMap(([key, json]) => (json === before.get(key) ? [] : key));
}
