import { numeral, signed } from "../../foundry/i18n.ts";
import { templatePath } from "../../foundry/templates.ts";
import { portraitOf } from "../actors.ts";
import type { Help } from "../cards/view.ts";
import { attempt } from "../input.ts";
import { BaseApplication } from "../windows/application.ts";
import { ignoreDoubleClicks } from "../windows/buttons.ts";
import { listenToControls, type ControlEvent, type Picture } from "../windows/controls.ts";
import { runDialog } from "../windows/dialogs.ts";
import type { Form, Options } from "./form.ts";
import type { Term } from "./terms.ts";

/** What follows from the answers so far. With a total or a picture it gets a column of its own. */
export interface Preview {
  readonly submit: string;
  readonly title?: string;
  readonly subtitle?: string;
  /** For someone who is not yet an actor. */
  readonly portrait?: { readonly img: string };
  /** For a dialog in which the game itself is chosen. */
  readonly game?: string;
  readonly terms?: readonly Term[];
  readonly total?: Term;
  readonly picture?: Picture | null;
  readonly odds?: readonly { readonly label: string; readonly value: string }[];
  readonly warnings?: readonly string[];
  readonly help?: Help;
  /** What submitting does, in a dialog that stays open for more. */
  readonly act?: () => Promise<void>;
}

export interface Frame {
  readonly title: string;
  readonly game: string;
  readonly actor?: Actor.Implementation;
  readonly icon?: string;
  /** Two columns, even with no total or picture. */
  readonly wide?: boolean;
  readonly classes?: readonly string[];
  /** The name of the control that has the focus at first, in place of the submit button. */
  readonly focus?: string;
}

/** Reads the form afresh with the user's changes. It runs on every keystroke, so it must change nothing. */
type Reader<Answer> = (edits: Options) => { form: Form; answer: Answer; preview: Preview };

/** Shows a form's questions and what follows from them. Its only state is what the user has changed. */
export class FormDialog<Answer> extends BaseApplication {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["errantry-form"],
    form: { handler: FormDialog.#onSubmit },
  };

  // Typing redraws only the result, so that the caret stays put.
  static override PARTS = {
    inputs: { template: templatePath("form-inputs") },
    result: { template: templatePath("form-result") },
  };

  readonly #frame: Frame;
  readonly #reader: Reader<Answer>;
  readonly #edits: Record<string, unknown> = {};
  #answer: Answer | null = null;
  /** Undefined until the user has opened or shut it. */
  #isHelpOpen: boolean | undefined;
  /** The answers that are being acted on, as JSON. */
  readonly #underWay = new Set<string>();

  private constructor(frame: Frame, reader: Reader<Answer>) {
    const { form, preview } = reader({});
    const hasInputs = form.controls.some(({ place }) => place === "input");
    const wide = frame.wide ?? (hasInputs && Boolean(preview.total ?? preview.picture));
    const classes = [`game-${frame.game}`, ...(frame.classes ?? []), ...(wide ? ["e-columns"] : [])];
    super({ classes, window: { icon: frame.icon ?? "" }, position: { width: wide ? 660 : 380 } });
    this.#frame = frame;
    this.#reader = reader;
  }

  /** Resolves to the answer as it stood on submitting, or to null if the user closes the dialog. */
  static async open<Answer>(frame: Frame, reader: Reader<Answer>): Promise<Answer | null> {
    const dialog = new FormDialog(frame, reader);
    await runDialog(dialog, frame.focus ? `[data-control="${frame.focus}"]` : "[type=submit]");
    return dialog.#answer;
  }

  override get title(): string {
    return this.#frame.title;
  }

  #read(): ReturnType<Reader<Answer>> {
    return this.#reader(this.#edits);
  }

  protected context(): object {
    const { form, preview } = this.#read();
    const { terms = [], total } = preview;
    const { actor } = this.#frame;
    return {
      ...preview,
      portrait: preview.portrait ?? (actor && portraitOf(actor.name, actor.img)),
      folds: { help: this.#isHelpOpen, lesson: this.#isHelpOpen ?? true },
      terms: terms.map(({ label, value }, index) => ({ label, value: index ? signed(value) : numeral(value) })),
      total: total && { label: total.label, value: numeral(total.value) },
      inputs: form.controls.filter(({ place }) => place === "input"),
      results: form.controls.filter(({ place }) => place === "result"),
      notes: form.notes,
      shortcuts: form.shortcuts,
      problems: form.problems.map(({ message }) => message),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToControls(this.element, "input", (used) => void attempt(() => this.#onControl(used)));
    this.element.addEventListener("click", ({ target }) => {
      const fold = (target as Element).closest(".e-help > summary")?.closest("details");
      if (fold) this.#isHelpOpen = !fold.open;
    });
  }

  /** The focus stays in a dialog after a click, so that Escape reaches it. */
  protected override _guardButtons(): void {
    ignoreDoubleClicks(this.element);
  }

  async #onControl({ name, value, element }: ControlEvent): Promise<void> {
    const { form, preview } = this.#read();
    const helping = preview.help?.controls.find((each) => each.name === name);
    if (helping) {
      await helping.run(value);
      // Only if the help has changed, or the dialog would take the focus back from the rules.
      if (this.#read().preview.help?.isOpen !== preview.help?.isOpen) await this.render({ parts: ["result"] });
      return;
    }
    const shortcut = form.shortcuts.find((each) => each.name === name);
    const rows = form.controls.find((each) => each.name === name)?.rows;
    const { row, key } = element.dataset;
    if (shortcut) Object.assign(this.#edits, shortcut.sets);
    else if (!rows) this.#edits[name] = value;
    else if (!row) this.#edits[name] = [...rows, {}];
    else if (!key) this.#edits[name] = rows.toSpliced(Number(row), 1);
    else this.#edits[name] = rows.map((each, index) => (String(index) === row ? { ...each, [key]: value } : each));

    if (element.type === "text") {
      this.#markProblems();
      await this.render({ parts: ["result"] });
      return;
    }
    if (preview.game) this.element.classList.replace(`game-${preview.game}`, `game-${this.#read().preview.game}`);
    await this.render();
    if (rows && !row)
      this.element.querySelector<HTMLElement>(`[data-control="${name}"][data-row="${rows.length}"]`)?.focus();
  }

  /** Marks inputs in place, since the ones being typed in are not redrawn. */
  #markProblems(): void {
    const { controls } = this.#read().form;
    for (const input of this.element.querySelectorAll<HTMLElement>("input[type=text]:not([data-key=label])")) {
      const control = controls.find(({ name }) => name === input.dataset.control);
      input.ariaInvalid = String((control?.rows?.[Number(input.dataset.row)] ?? control)?.invalid ?? false);
    }
  }

  /** A reader may refuse outright, if what it reads has been deleted since the dialog opened. */
  static #onSubmit(this: FormDialog<unknown>): Promise<void> {
    return attempt(() => this.#submit());
  }

  async #submit(): Promise<void> {
    const { form, answer, preview } = this.#read();
    if (form.problems.length) {
      await this.render();
      this.element.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
      return;
    }
    if (preview.act) return this.#act(preview.act);
    this.#answer = answer;
    await this.close({ animate: false });
  }

  /** The same answers count once until they have been acted on, however often Enter is pressed. */
  async #act(act: () => Promise<void>): Promise<void> {
    const answers = JSON.stringify(this.#edits);
    if (this.#underWay.has(answers)) return;
    this.#underWay.add(answers);
    await attempt(act).finally(() => this.#underWay.delete(answers));
    if (this.rendered) await this.render({ parts: ["result"] });
  }
}
