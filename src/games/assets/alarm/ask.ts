import { t } from "../../../foundry/i18n.ts";
import { askUser, opensDialog, readWithoutDialog, type Questions } from "../../../table/forms/ask-user.ts";
import type { Options } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";

/** Asks in a dialog, unless a macro gives `dialog: false`. Resolves to null if the dialog is closed. */
export async function askOrRead<Answer>(
  title: string,
  given: Options,
  read: Questions<Answer>,
): Promise<Answer | null> {
  // A macro may name an actor by the document itself.
  const plain = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(plain) : value instanceof Actor ? value.uuid : value;
  const options = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, plain(value)]));
  return opensDialog(given) ? askUser({ title, game: "assets" }, read, options) : readWithoutDialog(read, options);
}

/** The same, for what only a GM may do. */
export async function askGm<Answer>(title: string, given: Options, read: Questions<Answer>): Promise<Answer | null> {
  if (!game.user.isGM) throw new Refusal(t("Refusal.gmOnly"));
  return askOrRead(title, given, read);
}
