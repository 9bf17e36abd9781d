import { t } from "../../../foundry/i18n.ts";
import { askUser, type Preview } from "../../../table/forms/dialog.ts";
import { Form, type Options } from "../../../table/forms/form.ts";
import { isBlank, readFlag, Refusal } from "../../../table/input.ts";

type Reader<Answer> = (form: Form) => { answer: Answer } & Preview;

/** Asks in a dialog, unless a macro gives `dialog: false`. Resolves to null if the dialog is closed. */
export async function askOrRead<Answer>(title: string, given: Options, read: Reader<Answer>): Promise<Answer | null> {
  const asks = isBlank(given.dialog) || readFlag({ name: "dialog" }, given.dialog);
  // A macro may name an actor by the document itself.
  const plain = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(plain) : value instanceof Actor ? value.uuid : value;
  const options = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, plain(value)]));
  if (asks) return askUser({ title, game: "assets" }, read, options);
  const form = new Form(options, null);
  const { answer } = read(form);
  form.refuseUnasked();
  if (form.problems[0]) throw form.problems[0];
  return answer;
}

/** The same, for what only a GM may do. */
export async function askGm<Answer>(title: string, given: Options, read: Reader<Answer>): Promise<Answer | null> {
  if (!game.user.isGM) throw new Refusal(t("Refusal.gmOnly"));
  return askOrRead(title, given, read);
}
