type Attributes = Record<string, string | number | boolean | null | undefined>;
type Child = Node | string | false | null | undefined;

/** Builds an element. Strings become text, and a false or missing attribute or child is left out. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => child !== false && child !== null && child !== undefined));
  return element;
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes, "aria-hidden": "true" });
}

export function iconButton(label: string, classes: string, attributes: Attributes = {}): HTMLButtonElement {
  const named = { type: "button", class: "pg-icon-button", "aria-label": label, "data-tooltip-text": label };
  return h("button", { ...named, ...attributes }, icon(classes));
}

export function select(attributes: Attributes, choices: [string, string][], chosen?: string): HTMLSelectElement {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", { class: "pg-field", ...attributes }, ...options);
}

export function formRow(label: string, control: HTMLElement, hint?: string): HTMLElement {
  return h("label", { class: "pg-form-row" }, label, control, hint ? h("span", { class: "hint" }, hint) : null);
}

/** Parses markup without running or loading anything in it. */
export function parseHTML(html: string): DocumentFragment {
  return Object.assign(h("template"), { innerHTML: html }).content;
}

/** Parses markup and drops its scripts, styles, frames and inline handlers. */
export function cleanHTML(html: string): DocumentFragment {
  const fragment = parseHTML(html);
  for (const element of fragment.querySelectorAll("*")) {
    if (element.matches("script, style, iframe, object, embed")) element.remove();
    for (const { name, value } of [...element.attributes]) {
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
    }
  }
  return fragment;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

/** Replaces an element's children and keeps the keyboard on the control that has the same id. */
export function redraw(parent: HTMLElement, ...children: Node[]): void {
  const focused = parent.querySelector(":focus")?.id;
  parent.replaceChildren(...children);
  if (focused) document.getElementById(focused)?.focus();
}
