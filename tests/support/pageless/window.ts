// The DOM library's window, and the little that it lacks.
import { format } from "node:util";
import { Element, HTMLElement, HTMLSelectElement, PropertySymbol, Window } from "happy-dom";
import type { Clock } from "./clock.ts";

const ARIA = "Busy Checked Current Description Disabled Expanded Hidden Invalid Label Live Pressed Selected".split(" ");
const GETTERS = ["location", "history", "navigator", "innerWidth", "innerHeight", "CSS"];
const METHODS = ["matchMedia", "addEventListener", "removeEventListener"];

for (const name of ARIA) {
  const attribute = `aria-${name.toLowerCase()}`;
  Object.defineProperty(Element.prototype, `aria${name}`, {
    configurable: true,
    get() {
      return this.getAttribute(attribute);
    },
    set(value) {
      if (value === null) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}

HTMLElement.prototype.attachInternals = function () {
  return Object.defineProperty({}, "form", { get: () => this.closest("form") });
};

// Of several selected options a browser keeps the last. The library keeps the list's second, whichever they are.
const { updateSelectedness } = PropertySymbol;
const keepOneSelected = HTMLSelectElement.prototype[updateSelectedness];
HTMLSelectElement.prototype[updateSelectedness] = function (chosen) {
  const selected = this.multiple ? [] : [...this.querySelectorAll("option")].filter((option) => option.selected);
  keepOneSelected.call(this, chosen ?? (selected.length > 1 ? selected.at(-1) : undefined));
};

export function createWindow(url: URL, clock: Clock, report: (problem: string) => void): Window {
  const error = (...parts: unknown[]) => report(format(...parts));
  const window = new Window({ url: url.href, console: { ...console, error, warn() {}, debug() {} } });
  // The library asks every event target for a parent, and an application throws for a member that it lacks.
  Object.assign(window.EventTarget.prototype, { parentNode: null });
  // No stylesheet is read, so each counts as loaded.
  window.document.head.append = (style) => clock.after(0, () => style.dispatchEvent(new window.Event("load")));
  return window;
}

/** The window's own members, such as `document` and the DOM's classes, without the language's or any real timer. */
export function membersOf(window: Window, builtIn: object): object {
  const names = [...Object.keys(window), ...GETTERS].filter((name) => !(name in builtIn || name === "setInterval"));
  return Object.fromEntries([
    ...names.map((name) => [name, window[name]]),
    ...METHODS.map((name) => [name, window[name].bind(window)]),
  ]);
}
