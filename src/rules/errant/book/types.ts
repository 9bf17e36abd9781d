import type { MarkedToken } from "marked";
import type { ErrantNpc } from "../../stat-blocks/types.ts";

/** How many the book has. */
export const GRIMOIRES = 100;
export const CREATURES = 10;

export type BookTable =
  | "keepsakes"
  | "professions"
  | "essences"
  | "spheres"
  | "woes"
  | "exampleWoes"
  | "mishaps"
  | "complications"
  | "trends"
  | "institutionSetbacks"
  | "voyageSetbacks"
  | "chaseDevelopments";

export type Fault =
  | "tooLarge"
  | "tooMuchText"
  | "damagedZip"
  | "emptyZip"
  | "notText"
  | "notTheBook"
  | "twice"
  | "stopsEarly"
  | "shorter"
  | "count"
  | "grimoire"
  | "creature";

/** What is wrong with one file. */
export interface Problem {
  readonly file: string;
  readonly fault: Fault;
  readonly values?: Readonly<Record<string, string | number>>;
}

/** Stands in a page for a document that was made from it. */
export interface Reference {
  readonly type: "reference";
  readonly to: "table" | "creature" | "covenant" | "secret";
  readonly key: string;
  readonly label: string;
}

export type Block = MarkedToken | Reference;

export interface Page {
  /** The same in every edition that keeps the heading. */
  readonly key: string;
  readonly title: string;
  readonly level: number;
  readonly blocks: readonly Block[];
}

export interface Table {
  readonly key: BookTable;
  readonly name: string;
  readonly formula: string;
  /** The total that gives the first entry. */
  readonly first: number;
  readonly entries: readonly string[];
  readonly isSecret: boolean;
}

export interface Grimoire {
  readonly number: number;
  readonly name: string;
  readonly description: string;
  readonly condition: string;
  readonly themes: string;
  readonly miscasts: readonly string[];
}

export interface Covenant {
  readonly name: string;
  readonly description: string;
  readonly eminences: string;
  readonly blessings: readonly string[];
  readonly doctrines: readonly string[];
  readonly woes: readonly string[];
}

/** How much a chapter holds. A later copy that holds less has lost something. */
export interface Extent {
  readonly characters: number;
  /** Headings and the entries of lists. */
  readonly parts: number;
  readonly faults: number;
}

/** All text here is plain, and cannot be taken for a link or an inline roll. */
export interface Chapter {
  readonly file: string;
  readonly key: string;
  readonly title: string;
  readonly order: number;
  /** False for a page that any site might have, which counts only beside a chapter that is surely Errant's. */
  readonly isSure: boolean;
  readonly extent: Extent;
  readonly pages: readonly Page[];
  /** Pages for the GM alone. */
  readonly secrets: readonly Page[];
  readonly tables: readonly Table[];
  readonly grimoires: readonly Grimoire[];
  readonly covenants: readonly Covenant[];
  readonly creatures: readonly ErrantNpc[];
  readonly problems: readonly Problem[];
}

export interface Book {
  readonly chapters: readonly Chapter[];
  readonly problems: readonly Problem[];
}
