// What a viewer would read in HTML that has no styles.
import { computeAccessibleName, getRole } from "dom-accessibility-api";

export type Text = string | RegExp;

/** A stylesheet may set any other element apart from its neighbours, so its text gets a space on each side. */
const WITHIN_WORDS = new Set(["a", "abbr", "em", "i", "s", "sub", "sup", "u"]);

const isFolded = (element: Element): boolean =>
  element.hasAttribute("hidden") ||
  (element.classList.contains("tab") && !element.classList.contains("active")) ||
  (element.localName !== "summary" && element.parentNode?.localName === "details" && !element.parentNode.open);

export const isShown = (element: Element | null): boolean =>
  !element || (!isFolded(element) && isShown(element.parentElement));

const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();

function textIn(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return node.data;
  if (node.nodeType !== node.ELEMENT_NODE || isFolded(node) || node.localName === "textarea") return "";
  const text = [...node.childNodes].map(textIn).join("");
  return WITHIN_WORDS.has(node.localName) ? text : ` ${text} `;
}

export const shownText = (element: Element): string => tidy([...element.childNodes].map(textIn).join(""));

/** Playwright's rule: a string is found anywhere and in any case, unless it must be exact. */
export function fits(text: string, wanted: Text, exact = false): boolean {
  if (typeof wanted !== "string") return wanted.test(tidy(text));
  return exact ? tidy(text) === tidy(wanted) : tidy(text).toLowerCase().includes(tidy(wanted).toLowerCase());
}

function getComputedStyle(element: Element) {
  const display = isFolded(element) ? "none" : WITHIN_WORDS.has(element.localName) ? "inline" : "block";
  return { display, getPropertyValue: (name: string) => (name === "display" ? display : "") };
}

export const nameOf = (element: Element): string => computeAccessibleName(element, { getComputedStyle });

export const hasRole = (element: Element, role: string): boolean =>
  getRole(element) === role && isShown(element) && !element.closest("[aria-hidden=true]");

export function labelsOf(element: Element): string[] {
  if (element.hasAttribute("aria-labelledby") || element.hasAttribute("aria-label")) return [nameOf(element)];
  return [...(element.labels ?? [])].map(({ textContent }) => textContent);
}
