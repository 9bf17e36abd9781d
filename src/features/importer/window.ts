import { openSheet } from "../../foundry/applications.ts";
import { plural, t } from "../../foundry/i18n.ts";
import { templatePath } from "../../foundry/templates.ts";
import { LIMITS, parseStatBlocks, StatBlockError } from "../../rules/stat-blocks/parse.ts";
import type { StatBlock } from "../../rules/stat-blocks/types.ts";
import { notify } from "../../table/input.ts";
import { optionsFrom } from "../../table/windows/controls.ts";
import { Panel } from "../../table/windows/panel.ts";
import { draftOf, kindsOnOffer, type Kind } from "./draft.ts";

/** Paste, preview, create. Its state is the text and the kind of actor. */
export class Importer extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "errantry-importer",
    classes: ["e-columns", "e-importer"],
    window: { title: "ERRANTRY.Importer.title", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 820, height: 560 },
  };

  // Typing redraws only the preview, so that the caret stays put.
  static override PARTS = {
    paste: { template: templatePath("importer-paste") },
    preview: { template: templatePath("importer-preview"), scrollable: [".e-drafts"] },
  };

  #text = "";
  #blocks: readonly StatBlock[] = [];
  #refusal = "";
  #kind: Kind = kindsOnOffer()[0] ?? "errant";
  #isCreating = false;

  protected readonly commands = {
    kind: (kind: string): Promise<unknown> => {
      this.#kind = kind as Kind;
      return this.#redrawPreview();
    },
    create: (): Promise<void> => this.#create(),
  };

  protected context(): object {
    const kind = this.#kind;
    const kinds = optionsFrom(kindsOnOffer(), (id) => t(`Importer.Kind.${id}`));
    const drafts = this.#blocks.map((block) => draftOf(block, kind));
    const troubled = drafts.filter(({ problems }) => problems.length).length;
    const found = [plural("Importer.found", drafts.length), troubled ? plural("Importer.troubled", troubled) : ""];
    return {
      game: kind,
      text: this.#text,
      drafts,
      status:
        this.#refusal || (drafts.length ? found.join(" ") : t(this.#text.trim() ? "Importer.none" : "Importer.empty")),
      refused: Boolean(this.#refusal),
      kinds: kinds.length > 1 && {
        kind: "scale",
        name: "kind",
        label: t("Importer.kind"),
        options: kinds,
        value: kind,
      },
      submit: plural(`Importer.Create.${kind}`, drafts.length),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    // Some ways of entering text report each line, so the reading waits for the last.
    const read = foundry.utils.debounce((box: HTMLTextAreaElement) => this.#read(box.value), 0);
    this.element.addEventListener("input", ({ target }) => read(target as HTMLTextAreaElement));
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

  #read(text: string): void {
    [this.#text, this.#blocks, this.#refusal] = [text, [], ""];
    try {
      this.#blocks = parseStatBlocks(text);
    } catch (error) {
      if (!(error instanceof StatBlockError)) throw error;
      this.#refusal = t(`Importer.Refusal.${error.reason}`, { most: LIMITS.tooMany });
    }
    void this.#redrawPreview();
  }

  async #create(): Promise<void> {
    if (this.#isCreating) return;
    this.#isCreating = true;
    try {
      const data = this.#blocks.map((block) => draftOf(block, this.#kind).data());
      const actors = await Actor.implementation.createDocuments(data as Actor.CreateData[]);
      notify("info", plural("Importer.created", actors.length));
      await this.close();
      if (actors.length === 1) await openSheet(actors[0]);
    } finally {
      this.#isCreating = false;
    }
  }
}
