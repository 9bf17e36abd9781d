// The chapters that were read, as one book.
import type { Book, Chapter, Extent, Problem } from "./types.ts";

/** An edit may shorten a chapter, but then it keeps its parts and has no new fault. */
export const hasLostSome = ({ extent }: Chapter, before: Extent | undefined): boolean =>
  before !== undefined &&
  extent.characters < before.characters &&
  (extent.parts < before.parts || extent.faults > before.faults);

/** Leaves out, and names, whatever is not the book's or would spoil a chapter that the world has whole. */
export function bindBook(
  readings: readonly (Chapter | Problem)[],
  extentBefore: (key: string) => Extent | undefined = () => undefined,
): Book {
  const problems = readings.filter((each) => "fault" in each);
  const read = readings.filter((each) => "key" in each);
  const isErrant = read.some(({ isSure }) => isSure);
  const chapters: Chapter[] = [];
  for (const chapter of read.toSorted((a, b) => a.order - b.order || b.extent.characters - a.extent.characters)) {
    const { file, key } = chapter;
    const before = extentBefore(key);
    const twin = chapters.find((other) => other.key === key || sharesEntries(chapter, other));
    if (!isErrant && !before) problems.push({ file, fault: "notTheBook" });
    else if (twin) problems.push({ file, fault: "twice", values: { other: twin.file } });
    else if (hasLostSome(chapter, before)) problems.push({ file, fault: "shorter" });
    else chapters.push(chapter);
  }
  return { chapters, problems: [...problems, ...chapters.flatMap((chapter) => chapter.problems)] };
}

const sharesEntries = (one: Chapter, other: Chapter): boolean =>
  (["grimoires", "creatures", "covenants"] as const).some((kind) => one[kind].length && other[kind].length) ||
  one.tables.some(({ key }) => other.tables.some((table) => table.key === key));

export const COUNTED = [
  "chapters",
  "pages",
  "grimoires",
  "miscasts",
  "covenants",
  "keepsakes",
  "professions",
  "tables",
  "creatures",
] as const;
export type Counts = Record<(typeof COUNTED)[number], number>;

export function countsOf({ chapters }: Book): Counts {
  const sum = (count: (chapter: Chapter) => number): number => chapters.reduce((all, each) => all + count(each), 0);
  const entries = (key: string): number =>
    sum(({ tables }) => tables.find((table) => table.key === key)?.entries.length ?? 0);
  return {
    chapters: chapters.length,
    pages: sum(({ pages }) => pages.length),
    grimoires: sum(({ grimoires }) => grimoires.length),
    miscasts: sum(({ grimoires }) => grimoires.flatMap(({ miscasts }) => miscasts).length),
    covenants: sum(({ covenants }) => covenants.length),
    keepsakes: entries("keepsakes"),
    professions: entries("professions"),
    tables: sum(({ tables, grimoires }) => tables.length + Number(grimoires.length > 0)),
    creatures: sum(({ creatures }) => creatures.length),
  };
}
