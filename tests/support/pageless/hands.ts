// The events that a browser sends for a click, a key or typed text.
import type { Window } from "happy-dom";

const FOCUSABLE = "button, input, select, textarea, summary, a[href], [tabindex]";
const SENT = { bubbles: true, cancelable: true };

export class Hands {
  readonly #window: Window;
  /** The box whose `change` is due when the user leaves it. */
  #typedIn: HTMLInputElement | undefined;

  constructor(window: Window) {
    this.#window = window;
  }

  send(element: Element, type: string, init = {}): boolean {
    const kind = /^key/.test(type) ? "KeyboardEvent" : /click|pointer|menu/.test(type) ? "PointerEvent" : "Event";
    return element.dispatchEvent(new this.#window[kind](type, { ...SENT, ...init }));
  }

  #commit(): void {
    const box = this.#typedIn;
    this.#typedIn = undefined;
    if (box?.isConnected) this.send(box, "change");
  }

  focus(element: Element | null): void {
    const { activeElement } = this.#window.document;
    if (element === activeElement) return;
    this.#commit();
    if (element) element.focus();
    else activeElement?.blur();
  }

  click(element: Element, { button = "left", modifiers = [], detail = 1 } = {}): void {
    const keys = Object.fromEntries(
      modifiers.map((key) => [`${key.replace("Control", "ctrl").toLowerCase()}Key`, true]),
    );
    const init = { ...keys, detail, button: button === "right" ? 2 : 0 };
    this.send(element, "pointerdown", init);
    this.focus(element.closest(FOCUSABLE));
    this.send(element, "pointerup", init);
    this.send(element, button === "right" ? "contextmenu" : "click", init);
    if (detail === 2) this.send(element, "dblclick", init);
  }

  fill(box: HTMLInputElement, text: string): void {
    this.focus(box);
    if (box.value !== text) this.#typedIn = box;
    box.value = text;
    this.send(box, "input");
  }

  select(list: HTMLSelectElement, choice: string | { label: string }): void {
    const options = [...list.options];
    const option =
      options.find(({ value }) => value === choice) ??
      options.find(({ textContent }) => textContent.trim() === (choice.label ?? choice));
    if (!option) throw new Error(`There is no option ${JSON.stringify(choice)} in ${list.outerHTML}`);
    list.value = option.value;
    this.send(list, "input");
    this.send(list, "change");
  }

  press(key: string): void {
    if (key !== "Enter" && key !== "Escape") throw new Error(`Only a browser test can press ${key}.`);
    const element = this.#window.document.activeElement;
    const taken = !this.send(element, "keydown", { key, code: key });
    if (taken || key !== "Enter") return;
    if (element.matches("button, summary, a[href]")) this.send(element, "click");
    if (element.localName !== "input") return;
    this.#commit();
    const submit = [...(element.form?.elements ?? [])].find(({ type }) => type === "submit");
    if (submit) this.send(submit, "click");
    else element.form?.requestSubmit();
  }
}
