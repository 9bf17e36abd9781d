import { isBlank, readFlag } from "../input.ts";
import { FormDialog, type Frame, type Preview } from "./dialog.ts";
import { copyOfOptions, Form, type Options } from "./form.ts";

export type Questions<Answer> = (form: Form) => { answer: Answer } & Preview;

/** A dialog of plain questions. Resolves to null if it is closed. */
export function askUser<Answer>(frame: Frame, read: Questions<Answer>, given: Options = {}): Promise<Answer | null> {
  return FormDialog.open(frame, (edits) => {
    const form = new Form(given, edits);
    const { answer, ...preview } = read(form);
    return { form, answer, preview };
  });
}

/** Answers the questions from the options alone, and throws the first problem. `edits` is as for a Form. */
export function readOptionsAlone<Answer>(
  read: (form: Form) => Answer,
  given: Options,
  edits: Options | null = null,
): Answer {
  const form = new Form(copyOfOptions(given), edits);
  const answer = read(form);
  form.refuseUnasked();
  if (form.problems[0]) throw form.problems[0];
  return answer;
}

/** A macro may name an actor by the document itself. */
const plain = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(plain) : value instanceof Actor ? value.uuid : value;

export const opensDialog = ({ dialog }: Options): boolean => isBlank(dialog) || readFlag({ name: "dialog" }, dialog);

/** Asks in a dialog, unless a macro gives `dialog: false`. */
export async function askOrRead<Answer>(frame: Frame, given: Options, read: Questions<Answer>): Promise<Answer | null> {
  const options = Object.fromEntries(Object.entries(copyOfOptions(given)).map(([name, value]) => [name, plain(value)]));
  if (!opensDialog(given)) return readOptionsAlone(read, options).answer;
  // The dialog has no place to show a misspelt option.
  const form = new Form(options, {});
  read(form);
  form.problems.length = 0;
  form.refuseUnasked();
  if (form.problems[0]) throw form.problems[0];
  return askUser(frame, read, options);
}
