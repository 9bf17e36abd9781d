import { DOCUMENTS } from "../../protocol.ts";
import { Document, fromUuid } from "../documents/index.ts";
import type { RollTable, TableResult } from "../documents/index.ts";
import { CoreSheet, textField } from "./core-sheets.ts";
import { formRow, h, iconButton, parseHTML } from "./dom.ts";
import { TextEditor } from "./text-editor.ts";
import type { GivenOptions } from "./types.ts";

/** These inputs have no name, since a result is written apart from its table. */
function input(result: TableResult, label: string, value: string | number, write: (typed: string) => object): Element {
  const type = typeof value === "number" ? "number" : "text";
  const id = `${result.uuid}-${label}`;
  const field = h("input", { class: "pg-field", id, type, value, "aria-label": label, placeholder: label });
  field.addEventListener("change", () => void result.update({ ...write(field.value) }));
  return field;
}

async function resultRow(result: TableResult): Promise<HTMLElement> {
  const { documentUuid, name, description, weight } = result;
  const [low, high] = result.range;
  const link = documentUuid && (await TextEditor.implementation.enrichHTML(`@UUID[${documentUuid}]`));
  return h(
    "div",
    { class: "pg-result", "data-result-id": result.id },
    input(result, "From", low, (typed) => ({ range: [Number(typed), Math.max(Number(typed), high)] })),
    input(result, "To", high, (typed) => ({ range: [Math.min(Number(typed), low), Number(typed)] })),
    input(result, "Weight", weight, (typed) => ({ weight: Math.max(1, Number(typed)) })),
    link ? h("span", {}, parseHTML(link)) : input(result, "Result", name, (typed) => ({ name: typed })),
    iconButton("Delete result", "fa-solid fa-trash", { "data-action": "deleteResult" }),
    input(result, "Description", description, (typed) => ({ description: typed })),
  );
}

export class RollTableSheet extends CoreSheet {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["roll-table-sheet"],
    position: { height: 600 },
    window: { resizable: true },
    actions: {
      createResult(this: RollTableSheet) {
        return this.#add({});
      },
      deleteResult(this: RollTableSheet, _event, target) {
        return this.#table.results.get(target.closest<HTMLElement>(".pg-result")?.dataset.resultId)?.delete();
      },
      normalizeResults(this: RollTableSheet) {
        return this.#table.normalize();
      },
    },
  };

  get #table(): RollTable {
    return this.options.document as RollTable;
  }

  #add(data: object): Promise<unknown> {
    const next = Math.max(0, ...this.#table.results.map(({ range }) => range[1])) + 1;
    return this.#table.createEmbeddedDocuments("TableResult", [{ range: [next, next], ...data }]);
  }

  async #drop(event: DragEvent): Promise<void> {
    const dropped = await fromUuid(TextEditor.implementation.getDragEventData(event).uuid as string | undefined);
    if (!this.isEditable || !(dropped instanceof Document) || !DOCUMENTS[dropped.documentName].primary) return;
    await this.#add({ type: "document", name: dropped.name, img: dropped._source.img, documentUuid: dropped.uuid });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => {
      event.preventDefault();
    });
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      void this.#drop(event);
    });
  }

  protected override async _renderHTML(): Promise<HTMLElement[]> {
    const { name, formula = "", description = "", results } = this.#table;
    const button = (action: string, label: string): HTMLElement =>
      h("button", { type: "button", class: "pg-button", "data-action": action }, label);
    return [
      formRow("Name", textField("name", name)),
      formRow("Description", textField("description", description)),
      formRow("Formula", textField("formula", formula), "Left blank, each result is as likely as its weight."),
      h(
        "p",
        { class: "hint" },
        "Each row is a range, a weight and a result. Drop an actor or a table here to link it.",
      ),
      ...(await Promise.all(results.contents.sort((a, b) => a.range[0] - b.range[0]).map(resultRow))),
      button("createResult", "Add result"),
      ...(results.size > 0 ? [button("normalizeResults", "Set the ranges by weight")] : []),
    ];
  }
}
