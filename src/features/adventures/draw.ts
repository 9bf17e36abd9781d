// Rolls a table from a journal's link. Only GMs see the card, since an adventure's results are written for them.
import { t } from "../../foundry/i18n.ts";
import type { Posted } from "../../table/cards/post.ts";
import { postReport } from "../../table/cards/report-card.ts";
import { readText, Refusal, type Field } from "../../table/input.ts";
import { readTitle, type Procedure } from "../../table/requests/procedure.ts";
import { rollTable, tableNamed } from "../../table/tables.ts";

type Named = NonNullable<ReturnType<typeof tableNamed>>;

function readTable(field: Field, raw: unknown): Named {
  const name = readText(field, raw);
  const table = tableNamed(name);
  if (!table) throw new Refusal(t("Draw.unknown", { name }), field.name);
  return table;
}

async function drawFrom({ uuid }: Named, title: string): Posted {
  const { name, roll, rows } = await rollTable(uuid);
  const line = rows.map(({ text }) => text).join(" ");
  return postReport({ game: "", title: title || name, line, rolls: [roll], visibility: "gm" });
}

export const draw: Procedure = {
  game: "",
  verb: "draw",
  example: '/draw "Rumours"',
  icon: "fa-solid fa-table-list",
  name: () => t("Draw.name"),
  readWord: (table) => ({ table }),
  read(form) {
    const title = readTitle(form);
    const table = form.parsed<Named | null>({ name: "table", label: t("Draw.table") }, readTable, null);
    return {
      title: table?.name ?? t("Draw.name"),
      submit: t("Draw.submit"),
      lacks: form.raw("table") ? "" : t("Draw.which"),
      open: async () => table && drawFrom(table, title),
    };
  },
};
