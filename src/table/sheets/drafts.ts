import { t } from "../../foundry/i18n.ts";
import { attempt, notify } from "../input.ts";
import { keepFocus, selectorFor } from "../windows/focus.ts";
import type { SheetContext } from "./context.ts";
import type { CoreSheet, RenderOptions, SheetOptions } from "./core-sheet.d.ts";
import { AMOUNT, NAMED, OURS, readInput, TYPED } from "./inputs.ts";

type FormConfiguration = foundry.applications.api.ApplicationV2.FormConfiguration;

const PORTRAIT = 'img[data-edit="img"]';
export const OPEN_EDITOR = "prose-mirror:is(.active, [open])";

interface Draft {
  readonly text: string;
  readonly state: "typed" | "saving" | "refused";
  /** The text before the typing began. Typing that ends where it began must not undo another user's change. */
  readonly from?: string;
}

/** An amount is selected while it has the focus, so that a step is typed over the number and not into it. */
function selectAmount(input: Element | null): void {
  if (input?.matches(AMOUNT) && input.ownerDocument.activeElement === input) (input as HTMLInputElement).select();
}

function showStored(input: HTMLInputElement): void {
  input.value = input.defaultValue;
  selectAmount(input);
}

/**
 * Saves a sheet one field at a time, where core would write them all over other users' changes. What is typed but not
 * yet saved lasts through every redraw.
 */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- A mixin's class has no name outside it.
export function DraftsMixin(Base: typeof CoreSheet) {
  return class DraftsSheet extends Base {
    // Core's `editImage` saves only on a sheet that has this option.
    static override DEFAULT_OPTIONS: SheetOptions = { form: { submitOnChange: true } };

    /** Settles when every save begun so far has. */
    saved: Promise<unknown> = Promise.resolve();

    /** By the input's selector. */
    readonly #drafts = new Map<string, Draft>();
    /** Each editor's text as the user first touched it. An editor rewrites its HTML, so the stored text is no guide. */
    readonly #untouched = new WeakMap<Element, string>();
    /** Whether the inputs are being taken out of the page, by a redraw or by closing. */
    #isDetaching = false;
    #refocus?: () => void;

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      const form = this.element;
      const onTyped = (type: string, handle: (input: HTMLInputElement, event: KeyboardEvent) => void): void =>
        form.addEventListener(type, (event) => {
          const input = event.target as HTMLInputElement;
          if (!this.#isDetaching && input.matches(TYPED)) handle(input, event as KeyboardEvent);
        });
      onTyped("input", (input) => {
        const last = this.#drafts.get(selectorFor(input));
        const from = last ? last.from : input.defaultValue;
        this.#drafts.set(selectorFor(input), { text: input.value, state: "typed", from });
      });
      onTyped("focusin", selectAmount);
      // Text that was put back after a redraw raises no change event, so these two stand in for it.
      onTyped("focusout", (input) => this.#finish(input));
      onTyped("keydown", (input, event) => {
        if (event.key !== "Enter" || event.isComposing || input.matches("textarea")) return;
        event.preventDefault();
        // What was refused may be possible by now.
        if (this.#drafts.get(selectorFor(input))?.state === "refused") this.#save(input);
        else this.#finish(input);
        selectAmount(input);
      });

      const touch = ({ target }: Event): void => {
        const editor = (target as Element).closest<HTMLInputElement>(OPEN_EDITOR);
        if (editor && !this.#untouched.has(editor)) this.#untouched.set(editor, editor.value);
      };
      for (const type of ["pointerdown", "keydown", "beforeinput", "drop"])
        form.addEventListener(type, touch, { capture: true });
      // The rich text may have changed elsewhere while its editor was open. The editor shuts just after this event.
      const catchUp = (): void => void this.saved.then(() => void (this.rendered && this.render()));
      form.addEventListener("save", () => setTimeout(catchUp));
    }

    protected override _onChangeForm(config: FormConfiguration, event: Event): void {
      super._onChangeForm({ ...config, submitOnChange: false }, event);
      const input = event.target as HTMLInputElement;
      // An input or an editor also reports a change when a redraw, or closing, takes it away.
      if (this.#isDetaching || !input.isConnected || !input.matches(NAMED)) return;
      // Leaving an amount after Enter reports a change too, when it again holds the number that was drawn.
      const isAsDrawn = input.matches(AMOUNT) && input.value === input.defaultValue;
      if (this.#drafts.has(selectorFor(input))) this.#finish(input);
      else if (!isAsDrawn && (!this.#untouched.has(input) || this.#isEdited(input))) this.#save(input);
    }

    /** The whole form is submitted only by `editImage` or by a module, and our own fields are then left out. */
    protected override _processFormData(
      event: SubmitEvent | null,
      form: HTMLFormElement,
      formData: foundry.applications.ux.FormDataExtended,
    ): object {
      const names = Array.from(form.querySelectorAll<HTMLInputElement>(OURS), ({ name }) => name);
      if (formData.object.img === this.document.img) names.push("img");
      for (const name of names) Reflect.deleteProperty(formData.object, name);
      return super._processFormData(event, form, formData);
    }

    protected override _replaceHTML(
      parts: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      const editing = this.#editors()
        .filter((editor) => editor.hasAttribute("toggled") || this.#isEdited(editor))
        .map((editor) => editor.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart);
      const portrait = content.querySelector<HTMLImageElement>(PORTRAIT);
      this.#refocus = keepFocus(content);
      this.#isDetaching = true;
      try {
        const idle = Object.entries(parts).filter(([partId]) => !editing.includes(partId));
        super._replaceHTML(Object.fromEntries(idle), content, options);
      } finally {
        this.#isDetaching = false;
      }
      // An open file picker will put its choice into the element that was clicked.
      const fresh = content.querySelector<HTMLImageElement>(PORTRAIT);
      if (portrait && fresh && portrait !== fresh) {
        portrait.setAttribute("src", fresh.getAttribute("src") ?? "");
        fresh.replaceWith(portrait);
      }
      this.#putBack();
    }

    /** Again, for the inputs that modules have just added in a render hook. */
    protected override async _postRender(context: SheetContext, options: RenderOptions): Promise<void> {
      await super._postRender(context, options);
      this.#putBack();
    }

    protected override async _preClose(options: object): Promise<void> {
      await super._preClose(options);
      // A sheet also closes when its document is deleted.
      if (this.document.pack || fromUuidSync(this.document.uuid)) this._saveWithin(this.element);
      this.#drafts.clear();
      this.#isDetaching = true;
    }

    /** Before an element leaves the page for good. */
    protected _saveWithin(element: HTMLElement): void {
      element.querySelectorAll<HTMLInputElement>(TYPED).forEach((input) => this.#finish(input));
      for (const editor of this.#editors()) if (element.contains(editor) && this.#isEdited(editor)) this.#save(editor);
    }

    #editors(): HTMLInputElement[] {
      return this.isEditable ? [...this.element.querySelectorAll<HTMLInputElement>(OPEN_EDITOR)] : [];
    }

    #isEdited(editor: HTMLInputElement): boolean {
      return (this.#untouched.get(editor) ?? editor.value) !== editor.value;
    }

    #putBack(): void {
      if (!this.isEditable) {
        for (const { text, state } of this.#drafts.values())
          if (state === "typed") notify("warn", t("Sheet.readOnlyNow", { text }));
        this.#drafts.clear();
      }
      for (const [selector, draft] of this.#drafts) {
        const input = this.element.ownerDocument.querySelector<HTMLInputElement>(selector);
        if (input) this.#hold(input, draft);
      }
      this.#refocus?.();
      const focused = this.element.querySelector(`${AMOUNT}:focus`);
      if (focused && this.#drafts.get(selectorFor(focused))?.state !== "typed") selectAmount(focused);
    }

    #finish(input: HTMLInputElement): void {
      const draft = this.#drafts.get(selectorFor(input));
      if (draft?.state !== "typed") return;
      if (draft.text !== draft.from) this.#save(input);
      else {
        this.#drafts.delete(selectorFor(input));
        input.ariaInvalid = null;
        showStored(input);
      }
    }

    #save(input: HTMLInputElement): void {
      if (!this.isEditable) return;
      if (this.#untouched.has(input)) this.#untouched.set(input, input.value);
      const saving = attempt(() => this.#write(input)).catch(reportError);
      this.saved = this.saved.then(() => saving);
    }

    async #write(input: HTMLInputElement): Promise<void> {
      const selector = selectorFor(input);
      const typed = input.value;
      // A redraw may have replaced the input by the time that the server answers.
      const current = (): HTMLInputElement => input.ownerDocument.querySelector(selector) ?? input;
      let draft = this.#drafts.get(selector);
      try {
        const { text, isStep, save } = readInput(input, this.document);
        draft = { text, state: "saving" };
        if (input.matches(TYPED)) this.#hold(input, draft);
        await save();
        if (isStep && this.#drafts.get(selector) === draft) showStored(current());
      } catch (error) {
        const isLatest = (this.#drafts.get(selector) ?? draft) === draft;
        if (isLatest && input.matches(TYPED))
          this.#hold(current(), { text: typed, state: "refused", from: current().defaultValue });
        throw error;
      } finally {
        if (this.#drafts.get(selector) === draft) this.#drafts.delete(selector);
      }
    }

    #hold(input: HTMLInputElement, draft: Draft): void {
      this.#drafts.set(selectorFor(input), draft);
      if (input.value !== draft.text) input.value = draft.text;
      input.ariaInvalid = draft.state === "refused" ? "true" : null;
    }
  };
}
