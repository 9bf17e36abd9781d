import sanitizeHtml from "sanitize-html";
import { getProperty, setProperty } from "../objects.ts";
import { DOCUMENTS, embeddedNames } from "../protocol.ts";
import type { Data, DocumentName, Manifest } from "../protocol.ts";

/** Our own allow-list. Foundry's differs in detail, but it too drops scripts and inline handlers. */
const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: [...sanitizeHtml.defaults.allowedTags, "img", "button", "details", "summary", "del", "ins", "label"],
  allowedAttributes: {
    "*": ["class", "id", "title", "style", "role", "data-*", "aria-*"],
    a: ["href", "target"],
    img: ["src", "alt", "width", "height"],
    button: ["type", "disabled"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
};

/** Cleans the HTML fields of a source or a difference, in place. */
export function sanitise(name: DocumentName, type: unknown, data: Data, manifest: Manifest): void {
  const declared = manifest.documentTypes?.[name]?.[String(type)]?.htmlFields ?? [];
  const inSystem = declared.flatMap((path) => [`system.${path}`, `==system.${path}`]);
  for (const path of [...(DOCUMENTS[name].html ?? []), ...inSystem]) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, sanitizeHtml(html, ALLOWED));
  }
  for (const child of embeddedNames(name)) {
    for (const entry of (data[DOCUMENTS[child].collection] ?? []) as Data[])
      sanitise(child, entry.type, entry, manifest);
  }
}
