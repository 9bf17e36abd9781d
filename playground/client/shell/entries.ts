/** The rows of a directory or a compendium. */
import type { Data, DocumentName } from "../../protocol.ts";
import { typeLabel } from "../applications/document-sheet.ts";
import { closest, h } from "../applications/dom.ts";

function renderEntry(documentName: DocumentName, entry: Data, control: HTMLElement | false): HTMLElement {
  const { _id, uuid, name, type, img = "icons/svg/book.svg" } = entry as Record<string, string | undefined>;
  return h(
    "li",
    { class: "directory-item pg-entry", "data-entry-id": _id, draggable: "true" },
    h(
      "button",
      { type: "button", id: `entry-${String(uuid ?? _id)}`, class: "pg-entry-name", "data-action": "activateEntry" },
      h("img", { src: img, alt: "", draggable: "false" }),
      h(
        "span",
        {},
        h("span", { class: "entry-name" }, name),
        " ",
        type && h("small", {}, typeLabel(documentName, type)),
      ),
    ),
    control,
  );
}

export function entryList(
  documentName: DocumentName,
  entries: Data[],
  control: (name: string) => HTMLElement | false,
): HTMLElement {
  const sorted = entries.toSorted((a, b) => String(a.name).localeCompare(String(b.name)));
  return h(
    "ol",
    { class: "directory-list pg-list" },
    ...sorted.map((entry) => renderEntry(documentName, entry, control(String(entry.name)))),
  );
}

export function entryId(element: HTMLElement | null): string {
  return element?.closest<HTMLElement>("[data-entry-id]")?.dataset.entryId ?? "";
}

export function dragEntries(element: HTMLElement, type: DocumentName, uuidOf: (id: string) => string): void {
  element.addEventListener("dragstart", (event) => {
    const id = entryId(closest(event, "li"));
    if (id) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid: uuidOf(id) }));
  });
}
