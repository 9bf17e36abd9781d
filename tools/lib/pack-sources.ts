// The shape of the sources in packs/.
import { SYSTEM_ID } from "./paths.ts";

export const COLLECTIONS = {
  Actor: "actors",
  Adventure: "adventures",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
} as const;
export const EMBEDDED = ["items", "effects", "pages", "results"] as const;
/** The collections that an Adventure holds. */
export const HELD = ["actors", "items", "tables", "journal", "folders"] as const;

export type Lines = string | string[];

/** A document as it is written in a pack's source. */
export type Entry = {
  id?: string;
  /** `<pack>/<id>`: starts as a copy of that entry. */
  from?: string;
  name?: string;
  type?: string;
  /** Left out, it is chosen by name and type. */
  img?: string;
  system?: { archetype?: string; ancestry?: string };
  command?: Lines;
  text?: { content: Lines };
  /** A journal's pages, as a file in packs/. */
  markdown?: string;
  title?: object;
  flags?: object;
  prototypeToken?: object;
  /** A table's result: how many faces of the die it has, and the `<pack>/<id>` that it links to. */
  weight?: number;
  link?: string;
  formula?: string;
} & { [Name in (typeof EMBEDDED)[number] | (typeof HELD)[number]]?: Entry[] };

export interface Pack {
  name: string;
  label: string;
  type: keyof typeof COLLECTIONS;
  game?: string;
  gmOnly?: boolean;
  documents: Entry[];
}

/** The entry that `<pack>/<id>` names. */
export function findEntry(
  reference: string,
  packs: readonly Pack[],
): { entry: Entry; name?: string; id: string; uuid: string } {
  const [name, shortId = ""] = reference.split("/");
  const pack = packs.find((each) => each.name === name);
  const entry = pack?.documents.find((each) => each.id === shortId);
  if (!pack || !entry) throw new Error(`No pack has the entry "${reference}".`);
  const id = shortId.padEnd(16, "0");
  return { entry, name: entry.name, id, uuid: `Compendium.${SYSTEM_ID}.${pack.name}.${pack.type}.${id}` };
}
