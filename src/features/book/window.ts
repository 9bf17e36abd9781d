import { openSheet } from "../../foundry/applications.ts";
import { plural, t } from "../../foundry/i18n.ts";
import { templatePath } from "../../foundry/templates.ts";
import { COUNTED, countsOf } from "../../rules/errant/book/book.ts";
import type { Book } from "../../rules/errant/book/types.ts";
import { Refusal } from "../../table/input.ts";
import { Panel } from "../../table/windows/panel.ts";
import { problemsOf, readBook, writeBook } from "./import.ts";
import { CONTENTS } from "./journals.ts";

/** Choose, see what was found, import. */
export class BookImporter extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "errantry-book",
    classes: ["e-book"],
    window: { title: "ERRANTRY.Book.title", icon: "fa-solid fa-book" },
    position: { width: 480, top: 80 },
  };

  static override PARTS = { book: { template: templatePath("book") } };

  #book: Book | null = null;
  #chosen = "";
  #refusal = "";
  #report = "";
  #isBusy = false;

  protected readonly commands = {
    choose: (): void => this.#input?.click(),
    files: (): Promise<void> => this.#read([...(this.#input?.files ?? [])]),
    import: (): Promise<void> =>
      this.#work(async () => {
        if (this.#book) this.#report = await writeBook(this.#book);
      }),
    open: (): Promise<unknown> => openSheet(game.journal.get(CONTENTS)),
  };

  get #input(): HTMLInputElement | null {
    return this.element.querySelector("input");
  }

  async #read(files: readonly File[]): Promise<void> {
    const [first] = files;
    if (!first) return;
    await this.#work(async () => {
      [this.#book, this.#chosen] = [null, plural("Book.chosen", files.length, { name: first.name })];
      this.#book = await readBook(files);
    });
  }

  async #work(work: () => Promise<void>): Promise<void> {
    if (this.#isBusy) return;
    [this.#isBusy, this.#refusal, this.#report] = [true, "", ""];
    try {
      await Promise.all([work(), this.render()]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refusal = error.message;
    } finally {
      this.#isBusy = false;
      await this.render();
    }
  }

  protected context(): object {
    const book = this.#book;
    const counts = book?.chapters.length ? countsOf(book) : null;
    const next = game.journal.has(CONTENTS) ? "Book.again" : "Book.first";
    return {
      isBusy: this.#isBusy,
      found: counts && t("Book.found", { files: this.#chosen }),
      counts: counts && COUNTED.map((id) => ({ label: t(`Book.Count.${id}`), value: counts[id] })),
      problems: [...(book ? problemsOf(book) : []), this.#refusal].filter(Boolean),
      status: this.#isBusy ? t("Book.busy") : this.#report || (counts && t(next)),
      isDone: Boolean(this.#report),
    };
  }
}
