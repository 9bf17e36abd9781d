import { t } from "../../foundry/i18n.ts";
import { attempt, isBlank, readNumber, readText, Refusal } from "../input.ts";
import type { SheetDocument } from "./panels.ts";

const TEXT = 'input[type="text"][name]:not(prose-mirror *)';
const SAVED = ":is(input, select, prose-mirror)[name]:not(prose-mirror *)";
export const OPEN_EDITOR = "prose-mirror:is(.active, [open])";

interface Draft {
  readonly text: string;
  readonly state: "typed" | "saving" | "refused";
}

function readInput(input: HTMLInputElement): unknown {
  if (input.type === "checkbox") return input.checked;
  if (!input.matches(TEXT)) return input.value;
  const field = { name: input.name, label: input.ariaLabel ?? input.name };
  const { min, max } = input.dataset;
  if (min && max) return readNumber(field, input.value, { min: Number(min), max: Number(max) });
  if (input.required && isBlank(input.value)) throw new Refusal(t("Sheet.blank", { field: field.label }), field.name);
  return readText(field, input.value);
}

/** Saves a sheet one field at a time, and keeps what is typed but not yet saved through every redraw. */
export class Drafts {
  /** Settles when every save begun so far has. */
  saved: Promise<unknown> = Promise.resolve();

  readonly #document: SheetDocument;
  /** By input id. */
  readonly #drafts = new Map<string, Draft>();
  #isRedrawing = false;

  constructor(document: SheetDocument) {
    this.#document = document;
  }

  listen(form: HTMLElement): void {
    const on = (
      type: string,
      selector: string,
      handle: (input: HTMLInputElement, event: KeyboardEvent) => void,
    ): void =>
      form.addEventListener(type, (event) => {
        const input = event.target as HTMLInputElement;
        // A browser reports a change and a blur when a redraw takes away the input that is being typed in.
        if (!this.#isRedrawing && input.matches(selector)) handle(input, event as KeyboardEvent);
      });
    on("input", TEXT, (input) => this.#drafts.set(input.id, { text: input.value, state: "typed" }));
    on("change", `${SAVED}:not(${TEXT})`, (input) => this.#save(input));
    // Text that was put back after a redraw raises no change event, so these two stand in for it.
    on("focusout", TEXT, (input) => this.#finish(input));
    on("keydown", TEXT, (input, event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.#finish(input);
    });
  }

  /** Runs a redraw, then puts back the typed text, the focus and the caret. */
  through(form: HTMLElement, redraw: () => void): void {
    const find = (id: string): HTMLInputElement | null => form.querySelector(`#${CSS.escape(id)}`);
    const active = form.ownerDocument.activeElement as HTMLInputElement | null;
    const focused = active?.id && form.contains(active) ? active : null;
    const fallback = focused?.closest<HTMLElement>("[data-focus-fallback]")?.dataset.focusFallback;
    const { selectionStart, selectionEnd, selectionDirection } = focused ?? {};
    this.#isRedrawing = true;
    try {
      redraw();
    } finally {
      this.#isRedrawing = false;
    }
    for (const [id, draft] of this.#drafts) {
      const input = find(id);
      if (input) this.#hold(input, draft);
    }
    const successor = focused && (find(focused.id) ?? (fallback ? find(fallback) : null));
    successor?.focus({ preventScroll: true });
    if (successor?.matches(TEXT))
      successor.setSelectionRange(selectionStart ?? 0, selectionEnd ?? 0, selectionDirection ?? undefined);
  }

  /** Saves whatever is unfinished, as the sheet closes. */
  flush(form: HTMLElement): void {
    form.querySelectorAll<HTMLInputElement>(TEXT).forEach((input) => this.#finish(input));
    const editor = form.querySelector<HTMLInputElement>(OPEN_EDITOR);
    if (editor && editor.value !== editor.dataset.drawn) this.#save(editor);
    this.#drafts.clear();
  }

  #finish(input: HTMLInputElement): void {
    if (this.#drafts.get(input.id)?.state === "typed") this.#save(input);
  }

  #save(input: HTMLInputElement): void {
    const saving = attempt(() => this.#write(input)).catch(reportError);
    this.saved = this.saved.then(() => saving);
  }

  async #write(input: HTMLInputElement): Promise<void> {
    const { id, name, dataset } = input;
    const target = dataset.item ? (this.#document as Actor.Implementation).items.get(dataset.item) : this.#document;
    let value: unknown;
    try {
      value = readInput(input);
    } catch (refusal) {
      this.#hold(input, { text: input.value, state: "refused" });
      throw refusal;
    }
    const draft: Draft = { text: String(value), state: "saving" };
    if (input.matches(TEXT)) this.#hold(input, draft);
    try {
      await target?.update(foundry.utils.expandObject({ [name]: value }));
    } finally {
      if (this.#drafts.get(id) === draft) this.#drafts.delete(id);
    }
  }

  #hold(input: HTMLInputElement, draft: Draft): void {
    this.#drafts.set(input.id, draft);
    input.value = draft.text;
    input.ariaInvalid = draft.state === "refused" ? "true" : null;
  }
}
