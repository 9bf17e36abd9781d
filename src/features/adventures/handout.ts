// Lets the players read a journal entry, and puts a card in the chat that opens it.
import { openSheet } from "../../foundry/applications.ts";
import { t } from "../../foundry/i18n.ts";
import { Card, withFields, type Dependency } from "../../table/cards/card.ts";
import { postCard, type Posted } from "../../table/cards/post.ts";
import { blankView, button, type CardView } from "../../table/cards/view.ts";
import { readText, Refusal, sameName, type Field } from "../../table/input.ts";
import { lineField } from "../../table/models/fields.ts";
import { isOpenToAll } from "../../table/ownership.ts";
import { readTitle, type Procedure } from "../../table/requests/procedure.ts";

type Entry = JournalEntry.Implementation;

async function setShown(entry: Entry, shown: boolean): Promise<void> {
  const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  if (isOpenToAll(entry) !== shown) await entry.update({ ownership: { default: shown ? OBSERVER : NONE } });
}

const Fields = withFields(Card, () => ({ gameId: lineField(), entryId: lineField(), name: lineField() }));

export class HandoutCard extends Fields {
  get game(): string {
    return this.gameId;
  }

  override get dependsOn(): Dependency[] {
    return [`JournalEntry.${this.entryId}`];
  }

  view(): CardView {
    const entry = game.journal.get(this.entryId);
    const view = blankView(this.name, t("Handout.name"));
    const isKept = entry && (game.user.isGM ? isOpenToAll(entry) : entry.visible);
    view.facts.push(t(isKept ? "Handout.kept" : entry ? "Handout.hidden" : "Handout.gone"));
    if (entry?.visible) view.buttons.push(button("read", t("Handout.read"), () => openSheet(entry), true));
    if (entry && game.user.isGM) {
      const shown = isOpenToAll(entry);
      view.buttons.push(button("show", t(shown ? "Handout.hide" : "Handout.show"), () => setShown(entry, !shown)));
    }
    return view;
  }
}

/** What is taken back leaves the screen of a player who is reading it. */
export function closeHiddenHandouts(): void {
  Hooks.on("updateJournalEntry", (entry, changes) => {
    const isTaken = Object.keys(changes).some((key) => key.endsWith("ownership")) && !entry.visible;
    if (isTaken) for (const app of Object.values(entry.apps)) void app.close();
  });
}

async function showHandout({ id, name }: Entry): Posted {
  const entry = game.journal.get(id ?? "");
  if (!entry) throw new Refusal(t("Handout.unknown", { name }));
  await setShown(entry, true);
  const system = { gameId: entry.flags.errantry?.game ?? "", entryId: entry.id, name: entry.name };
  return postCard({ type: "handout", system, visibility: "public" });
}

function readEntry(field: Field, raw: unknown): Entry {
  const name = readText(field, raw);
  const entry = game.journal.find((each) => each.uuid === name || sameName(each.name, name));
  if (!entry) throw new Refusal(t("Handout.unknown", { name }), field.name);
  return entry;
}

export const handout: Procedure = {
  game: "",
  verb: "handout",
  example: '/handout "The letter"',
  icon: "fa-solid fa-scroll",
  name: () => t("Handout.name"),
  readWord: (entry) => ({ entry }),
  read(form) {
    readTitle(form);
    const entry = form.parsed<Entry | null>({ name: "entry", label: t("Handout.entry") }, readEntry, null);
    return {
      title: entry?.name ?? t("Handout.name"),
      submit: t("Handout.show"),
      lacks: form.raw("entry") ? "" : t("Handout.which"),
      open: async () => entry && showHandout(entry),
    };
  },
};
