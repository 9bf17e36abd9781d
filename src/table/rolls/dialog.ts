import { numeral, signed, t } from "../../foundry/i18n.ts";
import { templatePath } from "../../foundry/templates.ts";
import { portraitOf } from "../cards/view.ts";
import { listenToControls, type ControlEvent } from "../controls.ts";
import { Window } from "../window.ts";
import { Ask, type RollOptions } from "./ask.ts";
import { planRoll, rollAddons, type FullPlan } from "./roller.ts";

/** Shows a roll's questions and its exact odds, for any game. Its only state is what the user has changed. */
export class RollDialog extends Window {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["errantry-roll"],
    window: { icon: "fa-solid fa-dice" },
    position: { width: 660 },
    form: { handler: RollDialog.#onSubmit },
  };

  // Typing redraws only the result, so that the caret stays put.
  static override PARTS = {
    inputs: { template: templatePath("roll-inputs") },
    result: { template: templatePath("roll-result") },
  };

  readonly #actor: Actor.Implementation;
  readonly #given: RollOptions;
  readonly #edits: Record<string, unknown> = {};
  #answer: FullPlan | null = null;

  private constructor(actor: Actor.Implementation, given: RollOptions, game: string) {
    super({ classes: [`game-${game}`] });
    this.#actor = actor;
    this.#given = given;
  }

  /** Resolves to null if the user closes the dialog. */
  static async ask(actor: Actor.Implementation, given: RollOptions, game: string): Promise<FullPlan | null> {
    const dialog = new RollDialog(actor, given, game);
    const closed = new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
    await dialog.render({ force: true });
    dialog.element.querySelector<HTMLElement>("[type=submit]")?.focus();
    await closed;
    return dialog.#answer;
  }

  override get title(): string {
    return t("Roll.title", { name: this.#actor.name });
  }

  #read(): { ask: Ask; plan: FullPlan } {
    const ask = new Ask(this.#actor, this.#given, this.#edits);
    return { ask, plan: planRoll(ask) };
  }

  protected context(): object {
    const { ask, plan } = this.#read();
    const { terms, total, ...preview } = plan.preview();
    return {
      ...preview,
      warnings: [...preview.warnings, ...rollAddons().flatMap((addon) => addon.warnings?.(ask) ?? [])],
      title: plan.title,
      portrait: portraitOf(this.#actor.name, this.#actor.img),
      terms: terms.map(({ label, value }, index) => ({ label, value: index ? signed(value) : numeral(value) })),
      total: { label: total.label, value: numeral(total.value) },
      inputs: ask.controls.filter(({ place }) => place === "input"),
      results: ask.controls.filter(({ place }) => place === "result"),
      shortcuts: ask.shortcuts,
      problems: ask.problems.map(({ message }) => message),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToControls(this.element, "input", (used) => void this.#onControl(used));
  }

  async #onControl({ name, value, element }: ControlEvent): Promise<void> {
    const { ask } = this.#read();
    const shortcut = ask.shortcuts.find((each) => each.name === name);
    const rows = ask.controls.find((each) => each.name === name)?.rows;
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
    await this.render();
    if (rows && !row)
      this.element.querySelector<HTMLElement>(`[data-control="${name}"][data-row="${rows.length}"]`)?.focus();
  }

  /** Marks inputs in place, since the ones being typed in are not redrawn. */
  #markProblems(): void {
    const { controls } = this.#read().ask;
    for (const input of this.element.querySelectorAll<HTMLElement>("input[type=text]:not([data-key=label])")) {
      const control = controls.find(({ name }) => name === input.dataset.control);
      input.ariaInvalid = String((control?.rows?.[Number(input.dataset.row)] ?? control)?.invalid ?? false);
    }
  }

  static async #onSubmit(this: RollDialog): Promise<void> {
    const { ask, plan } = this.#read();
    if (ask.problems.length) {
      await this.render();
      this.element.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
      return;
    }
    this.#answer = plan;
    await this.close({ animate: false });
  }
}
