// The book's text: a journal for each chapter, one of contents, and one for the GM alone.
import { t } from "../../foundry/i18n.ts";
import { bookId } from "../../games/errant/models/book.ts";
import { SUMMARY } from "../../rules/errant/book/chapter.ts";
import { escaped, htmlOf, linker } from "../../rules/errant/book/markdown.ts";
import type { Draft } from "../../rules/errant/book/merge.ts";
import type { Book, Chapter, Page, Reference } from "../../rules/errant/book/types.ts";
import { credit, readableBy } from "./documents.ts";
import type { Batch } from "./store.ts";

const SORT_STEP = 100_000;
/** Titles that are also everyday words of the book's, and would be linked on every page. */
const COMMON = ["Errants", "Turns"];

export const CONTENTS = bookId("contents");
const SECRETS = bookId("secrets");

export const chapterId = (key: string): string => bookId(`chapter ${key}`);
const pageId = (key: string): string => bookId(`page ${key}`);
const pageUuid = (journal: string, page: string): string => `JournalEntry.${journal}.JournalEntryPage.${page}`;

const link = (uuid: string, label: string): string => `@UUID[${uuid}]{${escaped(label.replace(/[{}]/g, ""))}}`;

function referenceHtml({ to, key, label }: Reference): string {
  const id = bookId(`${to} ${key}`);
  if (to === "creature" || to === "covenant")
    return `<p>${link(`${to === "creature" ? "Actor" : "Item"}.${id}`, label)}</p>`;
  const uuid = to === "table" ? `RollTable.${id}` : pageUuid(SECRETS, pageId(key));
  return `<p>${t(`Book.${to}`, { link: link(uuid, label) })}</p>`;
}

interface Target {
  readonly journal: string;
  readonly page: string;
  readonly title: string;
}

/** The pages of these chapters, and of those that the world has from earlier. */
function targetsOf({ chapters }: Book): Target[] {
  const fresh = chapters.flatMap(({ key, pages }) =>
    pages.map((page) => ({ journal: chapterId(key), page: pageId(page.key), title: page.title })),
  );
  const earlier = game.journal
    .filter(({ id, flags }) => Boolean(flags.errantry?.extent) && fresh.every(({ journal }) => journal !== id))
    .flatMap(({ id: journal, pages }) =>
      pages
        .filter(({ flags }) => Boolean(flags.errantry?.book))
        .map(({ id, name }) => ({ journal, page: id ?? "", title: name })),
    );
  return [...fresh, ...earlier].filter(({ journal }) => journal !== chapterId(SUMMARY));
}

/** A title that several pages share leads to the one in the same chapter, or nowhere. */
function uuidsByTitle(targets: readonly Target[], own: string): Map<string, string> {
  const uuids = new Map<string, string>();
  for (const [title, sharing] of Map.groupBy(targets, (target) => target.title)) {
    const [only, other] = sharing;
    const target = other ? sharing.find(({ journal }) => journal === own) : only;
    if (target) uuids.set(title, pageUuid(target.journal, target.page));
  }
  return uuids;
}

const pageDraft = (key: string, name: string, place: number, html: string, level = 1): Draft => ({
  id: pageId(key),
  initial: { type: "text", sort: place * SORT_STEP, "title.level": level },
  fields: { name, "text.content": html },
});

function listOf(journal: string, pages: readonly Page[]): string {
  const lines = pages.map(({ key, title }) => `<li>${link(pageUuid(journal, pageId(key)), title)}</li>`);
  return lines.length ? `<ul>${lines.join("")}</ul>` : "";
}

/** Those of the following pages that come under a heading of this level. */
function pagesUnder(level: number, following: readonly Page[]): readonly Page[] {
  const end = following.findIndex((page) => page.level <= level);
  return end < 0 ? following : following.slice(0, end);
}

/** Most chapters open with a bare heading, whose page lists its sections instead. */
function pagesOf(journal: string, pages: readonly Page[], uuids: ReadonlyMap<string, string>, first = 1): Draft[] {
  return pages.map(({ key, title, level, blocks }, index) => {
    const others = [...uuids.keys()].filter((each) => each !== title && !COMMON.includes(each));
    const links = { within: linker(others, (each) => link(uuids.get(each) ?? "", each)), to: referenceHtml };
    const text = blocks.map((block) => htmlOf(block, links)).join("");
    const html = text || listOf(journal, pagesUnder(level, pages.slice(index + 1)));
    return pageDraft(key, title, first + index, html, level);
  });
}

const creditPage = (place: number): Draft => pageDraft("credit", t("Book.creditTitle"), place, credit());

const chapterDraft = ({ key, title, order, extent, pages }: Chapter, uuids: ReadonlyMap<string, string>): Draft => ({
  id: chapterId(key),
  initial: { sort: (order + 2) * SORT_STEP, ...readableBy("all") },
  fields: { name: title, "flags.errantry.extent": extent },
  children: [...pagesOf(chapterId(key), pages, uuids), creditPage(pages.length + 1)],
});

const contentsPage = ({ key, title, order, pages }: Chapter): Draft =>
  pageDraft(`contents of ${key}`, title, order + 1, listOf(chapterId(key), pages));

const sharedDraft = (id: string, name: string, who: "gm" | "all", children: readonly Draft[]): Draft => ({
  id,
  initial: { sort: who === "gm" ? SORT_STEP : 0, ...readableBy(who) },
  fields: { name },
  children,
  isShared: true,
});

export function journalsOf(book: Book): Batch[] {
  const targets = targetsOf(book);
  const secrets: Draft[] = [];
  const drafts = book.chapters.map((chapter) => {
    const uuids = uuidsByTitle(targets, chapterId(chapter.key));
    secrets.push(...pagesOf(SECRETS, chapter.secrets, uuids, chapter.order));
    return chapterDraft(chapter, uuids);
  });
  if (secrets.length) drafts.push(sharedDraft(SECRETS, t("Book.secrets"), "gm", [creditPage(-1), ...secrets]));
  drafts.push(sharedDraft(CONTENTS, t("Book.contents"), "all", [creditPage(0), ...book.chapters.map(contentsPage)]));
  return drafts.map((draft) => ({ kind: "JournalEntry", name: String(draft.fields.name), drafts: [draft] }));
}
