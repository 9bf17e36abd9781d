import { plural, t } from "../../foundry/i18n.ts";
import { templatePath } from "../../foundry/templates.ts";
import { searchOver, type Searchable } from "../../rules/search.ts";
import { attempt } from "../input.ts";
import { BaseApplication } from "./application.ts";
import { ignoreDoubleClicks } from "./buttons.ts";
import { runDialog } from "./dialogs.ts";

export interface SearchEntry extends Searchable {
  /** Unique in its list. */
  readonly id: string;
}

/** How an entry is drawn. All of it is plain text. */
export interface SearchRow {
  readonly name: string;
  readonly img?: string;
  /** Font Awesome classes, in place of a picture. */
  readonly icon?: string;
  /** One line about it. */
  readonly line?: string;
  /** At the row's end, such as a price or where it comes from. */
  readonly aside?: string;
  /** A tag after the name, such as "Has it". */
  readonly mark?: string;
  /** Keeps the last row in view, however long the list. */
  readonly pinned?: boolean;
}

/** Nobody reads further, and drawing thousands of rows would slow the typing. */
const MOST_ROWS = 250;
const PAGE_ROWS = 8;

/**
 * A dialog with a search box over a list. The focus stays in the box: the arrows move through the list, and Enter or a
 * click chooses. A subclass may add `PARTS` of its own after these, and members to `context()`.
 */
export abstract class SearchList<Entry extends SearchEntry> extends BaseApplication {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["e-search-list"],
    window: { resizable: true },
    position: { width: 520, height: 560 },
  } as foundry.applications.api.ApplicationV2.DefaultOptions;

  // Typing redraws only the results, so that the caret stays put.
  static override PARTS: Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart> = {
    search: { template: templatePath("search-box") },
    results: { template: templatePath("search-results"), scrollable: ["[role=listbox]"] },
  };

  readonly #search: (text: string) => Entry[];
  #text = "";
  /** The place in the list of the row that Enter chooses. */
  #active = 0;
  /** The entries on the page, which lag behind the typing until the next drawing. */
  #drawn: readonly Entry[] = [];

  constructor(entries: readonly Entry[], options: foundry.applications.api.ApplicationV2.DefaultOptions = {}) {
    super(options);
    this.#search = searchOver(entries);
  }

  /** It is asked at each drawing, so it may show what has changed since the dialog opened. */
  protected abstract row(entry: Entry): SearchRow;

  /** A refusal is shown, and the dialog stays open until this closes it. */
  protected abstract choose(entry: Entry): unknown;

  /** The entries that are listed for what has been typed. Override it to leave some out. */
  protected matching(text: string): Entry[] {
    return this.#search(text);
  }

  /** Entries that follow the matches, however many of those there are. */
  protected lastEntries(_text: string): Entry[] {
    return [];
  }

  /** Opens the dialog with the focus in its search box, and resolves when it closes. */
  run(): Promise<void> {
    return runDialog(this, "[role=combobox]");
  }

  #list(): { listed: Entry[]; found: number } {
    const text = this.#text.trim();
    const matches = this.matching(text);
    return { listed: [...matches.slice(0, MOST_ROWS), ...this.lastEntries(text)], found: matches.length };
  }

  #status(found: number): string {
    const text = this.#text.trim();
    if (found > MOST_ROWS) return t("Search.first", { shown: MOST_ROWS, found });
    return found ? plural("Search.found", found) : text ? t("Search.none", { text }) : t("Search.empty");
  }

  /** A subclass may add `intro`, a line above the box. */
  protected context(): object {
    const { listed, found } = this.#list();
    this.#drawn = listed;
    return { text: this.#text, rows: listed.map((entry) => this.row(entry)), status: this.#status(found) };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(parts, content, options);
    this.#markActive(content);
  }

  #markActive(root: HTMLElement): HTMLElement | undefined {
    const rows = [...root.querySelectorAll<HTMLElement>("[role=listbox] > [role=option]")];
    this.#active = Math.max(0, Math.min(this.#active, rows.length - 1));
    const active = rows[this.#active];
    for (const row of rows) row.setAttribute("aria-selected", String(row === active));
    const box = root.querySelector("[role=combobox]");
    box?.setAttribute("aria-expanded", String(rows.length > 0));
    box?.setAttribute("aria-activedescendant", active?.id ?? "");
    return active;
  }

  #moveTo(place: number): void {
    this.#active = place;
    this.#markActive(this.element)?.scrollIntoView({ block: "nearest" });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    const isBox = ({ target }: Event): boolean => (target as Element).matches("[role=combobox]");
    const rowAt = ({ target }: Event): HTMLElement | null => (target as Element).closest("[role=option]");
    element.addEventListener("submit", (event) => event.preventDefault());
    element.addEventListener("input", (event) => isBox(event) && void this.#onType(event.target as HTMLInputElement));
    element.addEventListener("keydown", (event) => isBox(event) && this.#onKey(event));
    // A press on a row would take the focus from the box.
    element.addEventListener("mousedown", (event) => rowAt(event) && event.preventDefault());
    element.addEventListener("click", (event) => {
      const row = rowAt(event);
      if (!row || event.detail > 1) return;
      this.#moveTo(Number(row.dataset.place));
      this.#choose(this.#drawn[this.#active]);
    });
  }

  /** The focus stays in a dialog after a click, so that Escape reaches it. */
  protected override _guardButtons(): void {
    ignoreDoubleClicks(this.element);
  }

  async #onType({ value }: HTMLInputElement): Promise<void> {
    [this.#text, this.#active] = [value, 0];
    await this.render({ parts: ["results"] });
    if (this.rendered) this.#moveTo(this.#active);
  }

  #onKey(event: KeyboardEvent): void {
    const count = this.#drawn.length;
    const places: Partial<Record<string, number>> = {
      ArrowDown: (this.#active + 1) % count,
      ArrowUp: (this.#active + count - 1) % count,
      PageDown: this.#active + PAGE_ROWS,
      PageUp: this.#active - PAGE_ROWS,
    };
    const place = places[event.key];
    if (event.isComposing || (place === undefined && event.key !== "Enter")) return;
    event.preventDefault();
    if (place !== undefined) this.#moveTo(count && place);
    // It searches again, since a quick typist's Enter may come before the drawing.
    else if (!event.repeat) this.#choose(this.#list().listed[this.#active]);
  }

  #choose(entry: Entry | undefined): void {
    if (entry) void attempt(() => this.choose(entry));
  }
}
