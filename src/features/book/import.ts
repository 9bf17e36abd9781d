// The two halves of an import. Reading changes nothing, so the window can show what was found in between.
import { plural, t } from "../../foundry/i18n.ts";
import { bindBook, countsOf, hasLostSome, type Counts } from "../../rules/errant/book/book.ts";
import { readChapter } from "../../rules/errant/book/chapter.ts";
import { checkSizes, TooMuch, unpack, type Bytes } from "../../rules/errant/book/files.ts";
import type { Book, Chapter, Extent, Problem } from "../../rules/errant/book/types.ts";
import { atTheDesk } from "../../table/gm-desk.ts";
import { notify, Refusal, requireGm } from "../../table/input.ts";
import { documentsOf } from "./documents.ts";
import { chapterId, journalsOf } from "./journals.ts";
import { store, type Tally } from "./store.ts";
import { whileMarked } from "./unfinished.ts";

const MOST_PROBLEMS = 20;
const MOST_PAUSES = 20;

const describe = ({ file, fault, values }: Problem): string => t(`Book.Fault.${fault}`, { file, ...values });

export function problemsOf({ problems }: Book): string[] {
  const more = problems.length - MOST_PROBLEMS;
  return [...problems.slice(0, MOST_PROBLEMS).map(describe), ...(more > 0 ? [plural("Book.more", more)] : [])];
}

/** Does each step in turn under Foundry's progress bar. */
async function inSteps<Step>(
  steps: readonly Step[],
  label: (step: Step) => string,
  run: (step: Step) => unknown,
): Promise<void> {
  const bar = ui.notifications.info(t("Book.title"), { progress: true, console: false });
  try {
    for (const [index, step] of steps.entries()) {
      bar.update({ pct: index / steps.length, message: foundry.utils.escapeHTML(label(step)) });
      await run(step);
    }
  } finally {
    bar.remove();
  }
}

/** Lets the page draw. */
const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

async function bytesOf(file: File): Promise<Bytes> {
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal(t("Book.unreadable", { file: file.name }));
  });
  return { name: file.name, bytes: new Uint8Array(buffer) };
}

async function readAll(files: readonly File[]): Promise<(Chapter | Problem)[]> {
  checkSizes(files);
  const libraries = await import("./libraries.ts").catch(() => {
    throw new Refusal(t("Book.noLibraries"));
  });
  const { sources, problems } = unpack(await Promise.all(files.map(bytesOf)), libraries);
  const readings: (Chapter | Problem)[] = problems;
  let pauses = 0;
  await inSteps(
    sources,
    ({ file }) => t("Book.reading", { file }),
    async (source) => {
      // A hidden tab's timers are slow, so a heap of small files must not wait on one each.
      if (pauses++ < MOST_PAUSES) await breathe();
      readings.push(readChapter(source, libraries.lexer));
    },
  );
  return readings;
}

const extentHeld = (key: string): Extent | undefined => game.journal.get(chapterId(key))?.flags.errantry?.extent;

export async function readBook(files: readonly File[]): Promise<Book> {
  const readings = await readAll(files).catch((error: unknown) => {
    throw error instanceof TooMuch ? new Refusal(describe(error.problem)) : error;
  });
  return bindBook(readings, extentHeld);
}

async function storeAll(book: Book, tally: Tally): Promise<void> {
  // Another GM may have imported the whole of a chapter since this part of it was read.
  const part = book.chapters.find((chapter) => hasLostSome(chapter, extentHeld(chapter.key)));
  if (part) throw new Refusal(t("Book.overtaken", { file: part.file }));
  await inSteps(
    [...documentsOf(book), ...journalsOf(book)],
    ({ name }) => t("Book.writing", { name }),
    (batch) =>
      store(batch, tally).catch((error: unknown) => {
        const reason = error instanceof Error ? error.message : String(error);
        throw new Refusal(t("Book.stopped", { name: batch.name, reason }));
      }),
  );
}

/** Resolves to what the GM should be told. Imports take turns, so the second finds what the first made. */
export async function writeBook(book: Book): Promise<string> {
  requireGm();
  const tally: Tally = { created: 0, updated: 0, unchanged: 0, kept: [] };
  await atTheDesk(() => whileMarked(() => storeAll(book, tally)));
  const { kept, ...counts } = tally;
  const names = game.i18n.getListFormatter().format(kept);
  return [t("Book.done", counts), ...(kept.length ? [t("Book.kept", { names })] : [])].join(" ");
}

const isFile = (given: unknown): given is File =>
  typeof given === "object" && given !== null && "arrayBuffer" in given && "name" in given;

export async function importBook(given: unknown): Promise<Counts & { problems: string[] }> {
  requireGm();
  const isList = typeof given === "object" && given !== null && Symbol.iterator in given;
  const files = isList ? [...(given as Iterable<unknown>)] : [given];
  if (!files.length || !files.every(isFile)) throw new Refusal(t("Book.noFiles"), "files");
  const book = await readBook(files);
  const problems = problemsOf(book);
  if (!book.chapters.length) throw new Refusal(problems.join(" ") || t("Book.noFiles"), "files");
  notify("info", await writeBook(book));
  if (problems.length) notify("warn", problems.join(" "), { permanent: true });
  return { ...countsOf(book), problems };
}
