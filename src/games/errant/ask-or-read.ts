import { askUser, type Frame, type Preview } from "../../table/forms/dialog.ts";
import { Form, type Options } from "../../table/forms/form.ts";
import { isBlank, readFlag } from "../../table/input.ts";

/** Asks the form's questions in a dialog, or with `dialog: false` answers them from the options alone. */
export async function askOrRead<Answer>(
  frame: Omit<Frame, "game">,
  options: Options,
  read: (form: Form) => { answer: Answer } & Preview,
): Promise<Answer | null> {
  const dialog = isBlank(options.dialog) || readFlag({ name: "dialog" }, options.dialog);
  const form = new Form(options, dialog ? {} : null);
  const { answer } = read(form);
  form.refuseUnasked();
  if (form.problems[0]) throw form.problems[0];
  return dialog ? askUser({ ...frame, game: "errant" }, read, options) : answer;
}
