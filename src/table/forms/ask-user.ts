// The way in to forms for code that loads at start. The forms themselves load with the first question.
import { isBlank, readFlag } from "../input.ts";
import type { Frame, Preview } from "./dialog.ts";
import type { Form, Options } from "./form.ts";

export type Questions<Answer> = (form: Form) => { answer: Answer } & Preview;

/** A dialog of plain questions. */
export async function askUser<Answer>(
  frame: Frame,
  read: Questions<Answer>,
  given: Options = {},
): Promise<Answer | null> {
  return (await import("./dialog.ts")).FormDialog.ask(frame, read, given);
}

/** Answers the questions from the options alone, and throws the first problem. `edits` is as for a Form. */
export async function readWithoutDialog<Answer>(
  read: Questions<Answer>,
  given: Options,
  edits: Options | null = null,
): Promise<Answer> {
  const form = new (await import("./form.ts")).Form(given, edits);
  const { answer } = read(form);
  form.refuseUnasked();
  if (form.problems[0]) throw form.problems[0];
  return answer;
}

/** A dialog opens unless a macro gives `dialog: false`. */
export const opensDialog = ({ dialog }: Options): boolean => isBlank(dialog) || readFlag({ name: "dialog" }, dialog);
