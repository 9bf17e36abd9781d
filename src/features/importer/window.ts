import { openSheet } from "../../foundry/applications.ts";
import { plural, t } from "../../foundry/i18n.ts";
import { templatePath } from "../../foundry/templates.ts";
import { DAMAGE_TYPES } from "../../rules/errant/wounds.ts";
import { LIMITS, readPaste, StatBlockError, type Paste } from "../../rules/stat-blocks/parse.ts";
import { notify, Refusal } from "../../table/input.ts";
import { optionsFrom } from "../../table/windows/controls.ts";
import { Panel } from "../../table/windows/panel.ts";
import { blankAttack, fieldLabel, readTyped, typedFrom, type Correction, type Typed } from "./correction.ts";
import { draftOf, kindsOnOffer, type Draft, type Kind } from "./draft.ts";

const NOTHING: Paste = { entries: [], fragments: [] };

interface Row {
  readonly key: string;
  readonly draft: Draft;
  readonly source: string;
  readonly isWanted: boolean;
}

/** The one creature that is being corrected. */
interface Editor {
  readonly key: string;
  readonly typed: Typed;
  problem: string;
}

const editorContext = ({ typed, problem }: Editor, kind: Kind): object => ({
  problem,
  fields: Object.entries(typed.fields).map(([id, value]) => ({ id, value, label: fieldLabel(id) })),
  attacks: typed.attacks.map((attack, index) => ({
    ...attack,
    label: t("Importer.attackNumber", { number: index + 1 }),
  })),
  joins: optionsFrom(["and", "or"], (id) => t(`Importer.Join.${id}`)),
  damageTypes: kind === "errant" && optionsFrom(DAMAGE_TYPES, (id) => t(`Combat.Type.${id}`)),
});

/** Paste, preview, correct, create. */
export class Importer extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "errantry-importer",
    classes: ["e-columns", "e-importer"],
    window: { title: "ERRANTRY.Importer.title", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 900, height: 620 },
  };

  // Typing redraws only the preview, so that the caret stays put.
  static override PARTS = {
    paste: { template: templatePath("importer-paste") },
    preview: { template: templatePath("importer-preview"), scrollable: [".e-drafts"] },
  };

  #text = "";
  #paste = NOTHING;
  #refusal = "";
  #kind: Kind = kindsOnOffer()[0] ?? "errant";
  #editor: Editor | null = null;
  #isCreating = false;
  /** These two go by a creature's `key`, and so outlast changes to the rest of the text. */
  readonly #corrections = new Map<string, Correction>();
  readonly #wanted = new Map<string, boolean>();

  protected readonly commands = {
    kind: (kind: string): Promise<unknown> => this.#afterEditing(() => (this.#kind = kind as Kind)),
    correct: (index: string): Promise<unknown> =>
      this.#afterEditing(() => {
        const row = this.#rows()[Number(index)];
        if (row) this.#editor = { key: row.key, typed: typedFrom(row.draft.values), problem: "" };
      }),
    done: (): Promise<unknown> => this.#afterEditing(() => {}),
    cancel: (): Promise<unknown> => this.#change(() => (this.#editor = null)),
    addAttack: (): Promise<unknown> => this.#change(() => this.#editor?.typed.attacks.push(blankAttack())),
    removeAttack: (index: string): Promise<unknown> =>
      this.#change(() => this.#editor?.typed.attacks.splice(Number(index), 1)),
    toggle: (index: string): Promise<unknown> =>
      this.#change(() => {
        const row = this.#rows()[Number(index)];
        if (row) this.#wanted.set(row.key, !row.isWanted);
      }),
    create: (): Promise<unknown> => (this.#closeEditor() ? this.#create() : this.#redrawPreview()),
  };

  #rows(): Row[] {
    const seen = new Map<string, number>();
    return this.#paste.entries.map((entry) => {
      const text = `${entry.block.name}\n${entry.source}`;
      seen.set(text, (seen.get(text) ?? 0) + 1);
      const key = `${seen.get(text)} ${text}`;
      const correction = this.#corrections.get(`${this.#kind} ${key}`);
      // Nothing was read from another game's block, so it waits for the GM's figures.
      const isBlank = !correction && entry.block.unread.some(({ doubt }) => doubt === "foreign");
      const draft = draftOf(entry, this.#kind, correction);
      return { key, draft, source: entry.source, isWanted: this.#wanted.get(key) ?? !isBlank };
    });
  }

  #status(rows: readonly Row[]): string {
    if (this.#refusal) return this.#refusal;
    if (this.#paste.foreign) return t("Importer.foreign", { game: this.#paste.foreign });
    if (!rows.length) return t(this.#text.trim() ? "Importer.none" : "Importer.empty");
    const troubled = rows.filter(({ draft }) => draft.problems.length).length;
    return [plural("Importer.found", rows.length), troubled ? plural("Importer.troubled", troubled) : ""].join(" ");
  }

  protected context(): object {
    const [kind, editor, rows] = [this.#kind, this.#editor, this.#rows()];
    const kinds = optionsFrom(kindsOnOffer(), (id) => t(`Importer.Kind.${id}`));
    const wanted = rows.filter(({ isWanted }) => isWanted).length;
    const { fragments } = this.#paste;
    return {
      game: kind,
      text: this.#text,
      drafts: rows.map(({ key, draft, source, isWanted }) => ({
        ...draft,
        source,
        isWanted,
        editor: editor?.key === key && editorContext(editor, kind),
      })),
      fragments:
        fragments.length && plural("Importer.fragments", fragments.length, { text: fragments.slice(0, 5).join(" … ") }),
      status: this.#status(rows),
      refused: Boolean(this.#refusal),
      kinds: kinds.length > 1 && {
        kind: "scale",
        name: "kind",
        label: t("Importer.kind"),
        options: kinds,
        value: kind,
      },
      submit: wanted && plural(`Importer.Create.${kind}`, wanted),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    // Some ways of entering text report each line, so the reading waits for the last.
    const read = foundry.utils.debounce((box: HTMLTextAreaElement) => this.#read(box.value), 0);
    this.element.addEventListener("input", ({ target }) => {
      if ((target as Element).matches("textarea")) read(target as HTMLTextAreaElement);
      else this.#type(target as HTMLInputElement);
    });
    // A browser takes seconds to lay out megabytes of text, so these never reach the box.
    this.element.addEventListener("paste", (event) => {
      if ((event.clipboardData?.getData("text/plain").length ?? 0) <= LIMITS.tooLong) return;
      event.preventDefault();
      notify("warn", t("Importer.Refusal.tooLong"));
    });
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector("textarea")?.focus();
  }

  #redrawPreview(): Promise<unknown> {
    return this.render({ parts: ["preview"] });
  }

  #change(change: () => unknown): Promise<unknown> {
    change();
    return this.#redrawPreview();
  }

  /** Keeps what is typed into the editor. Nothing is redrawn, so a press on its way to a button is not lost. */
  #type({ dataset: { key, row }, value }: HTMLInputElement): void {
    const typed = this.#editor?.typed;
    const record = row ? typed?.attacks[Number(row)] : typed?.fields;
    if (record && key) Object.assign(record, { [key]: value });
  }

  /** Takes the editor's correction. If an input is wrong, the editor stays open to say so, and this is false. */
  #closeEditor(): boolean {
    const editor = this.#editor;
    if (!editor) return true;
    try {
      this.#corrections.set(`${this.#kind} ${editor.key}`, readTyped(editor.typed));
      this.#editor = null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      editor.problem = error.message;
    }
    return !this.#editor;
  }

  #afterEditing(change: () => unknown): Promise<unknown> {
    return this.#closeEditor() ? this.#change(change) : this.#redrawPreview();
  }

  #read(text: string): void {
    [this.#text, this.#paste, this.#refusal] = [text, NOTHING, ""];
    try {
      this.#paste = readPaste(text);
    } catch (error) {
      if (!(error instanceof StatBlockError)) throw error;
      this.#refusal = t(`Importer.Refusal.${error.reason}`, { most: LIMITS.tooMany });
    }
    if (!this.#rows().some(({ key }) => key === this.#editor?.key)) this.#editor = null;
    void this.#redrawPreview();
  }

  async #create(): Promise<void> {
    if (this.#isCreating) return;
    this.#isCreating = true;
    try {
      const data = this.#rows().flatMap(({ draft, isWanted }) => (isWanted ? draft.data() : []));
      const actors = await Actor.implementation.createDocuments(data as Actor.CreateData[]);
      notify("info", plural("Importer.created", actors.length));
      await this.close();
      if (actors.length === 1) await openSheet(actors[0]);
    } finally {
      this.#isCreating = false;
    }
  }
}
