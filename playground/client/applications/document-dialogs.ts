import type { Data, DocumentName } from "../../protocol.ts";
import { DialogV2 } from "./dialog.ts";
import { typeLabel } from "./document-sheet.ts";
import { formRow, h, select } from "./dom.ts";

export async function confirm(title: string, question: string): Promise<boolean> {
  return Boolean(await DialogV2.confirm({ window: { title }, content: h("div", {}, h("p", {}, question)) }));
}

export async function askToCreate(documentName: DocumentName, data: Data, types: string[]): Promise<Data | null> {
  const choices = types.map((type): [string, string] => [type, typeLabel(documentName, type)]);
  choices.sort(([, a], [, b]) => a.localeCompare(b));
  const given = data as { name?: string; type?: string };
  const rows = h(
    "div",
    { class: "pg-form" },
    formRow("Name", h("input", { class: "pg-field", name: "name", value: given.name, autofocus: true })),
    types.length > 0 && formRow("Type", select({ name: "type" }, choices, given.type)),
  );
  const title = `Create ${typeLabel(documentName)}`;
  const answer = await DialogV2.input({ window: { title }, content: h("div", {}, rows), ok: { label: title } });
  return answer && { ...answer, name: String(answer.name).trim() || typeLabel(documentName, answer.type) };
}
