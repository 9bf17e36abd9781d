import type { Data } from "../../protocol.ts";
import { game } from "../core/game.ts";
import { mergeOptions } from "./application-options.ts";
import { ApplicationV2 } from "./application.ts";
import { cleanHTML, h, icon, parseHTML } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import type { GivenOptions } from "./types.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends GivenOptions {
  content?: string | HTMLDivElement;
  buttons?: Button[];
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => void;
  close?: (event: Event, dialog: DialogV2) => unknown;
  rejectClose?: boolean;
}

type Shortcut<Name extends string> = DialogOptions & Partial<Record<Name, Partial<Button>>>;

/** Foundry cleans a string. It takes an element as markup, so listeners on it are lost. */
function contentOf(content: string | HTMLDivElement): DocumentFragment {
  return typeof content === "string" ? cleanHTML(content) : parseHTML(content.innerHTML);
}

function withButtons(buttons: Button[], config: DialogOptions): DialogOptions {
  return mergeOptions({ position: { width: 400 }, buttons }, config);
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  readonly #config = this.options as DialogOptions;

  protected override _renderHTML(): HTMLFormElement {
    const { buttons = [], content = "" } = this.#config;
    if (buttons.length === 0) throw new Error("A dialog needs at least one button.");
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const form = h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      h("div", { class: "dialog-content standard-form" }, contentOf(content)),
      h("footer", { class: "form-footer" }, ...buttons.map((button) => this.#button(button, button === preferred))),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
    });
    return form;
  }

  /** As in Foundry, the click is what submits, so the browser checks no constraint on the inputs. */
  #button(button: Button, autofocus: boolean): HTMLButtonElement {
    const element = h(
      "button",
      { type: button.type ?? "submit", class: button.class, "data-action": button.action, autofocus },
      button.icon ? icon(button.icon) : null,
      h("span", {}, game.i18n.localize(button.label)),
    );
    element.addEventListener("click", (event) => {
      event.preventDefault();
      event.stopPropagation();
      void this.#choose(button, element, event);
    });
    return element;
  }

  async #choose(button: Button, element: HTMLButtonElement, event: Event): Promise<void> {
    const result = (await button.callback?.(event, element, this)) ?? button.action;
    await this.#config.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", this._onKeyDown.bind(this));
  }

  protected _onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    void this.close();
  }

  protected override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  protected override _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    element.show();
  }

  static wait({ render, close, rejectClose = false, ...config }: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog: DialogV2 = new this({
        ...config,
        async submit(result: unknown): Promise<void> {
          await config.submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, ...config }: Shortcut<"yes" | "no"> = {}): Promise<unknown> {
    const buttons = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: (): boolean => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: (): boolean => false, ...no },
    ];
    return this.wait(withButtons(buttons, config));
  }

  static prompt({ ok, ...config }: Shortcut<"ok"> = {}): Promise<unknown> {
    return this.wait(withButtons([{ action: "ok", label: "Confirm", icon: "fa-solid fa-check", ...ok }], config));
  }

  static input({ ok, ...config }: Shortcut<"ok"> = {}): Promise<Data | null> {
    const callback: Button["callback"] = (_event, { form }) => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } }) as Promise<Data | null>;
  }
}
