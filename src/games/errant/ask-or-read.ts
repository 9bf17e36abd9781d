import { askUser, opensDialog, readWithoutDialog, type Questions } from "../../table/forms/ask-user.ts";
import type { Frame } from "../../table/forms/dialog.ts";
import type { Options } from "../../table/forms/form.ts";

/** Asks the form's questions in a dialog, or with `dialog: false` answers them from the options alone. */
export async function askOrRead<Answer>(
  frame: Omit<Frame, "game">,
  options: Options,
  read: Questions<Answer>,
): Promise<Answer | null> {
  if (!opensDialog(options)) return readWithoutDialog(read, options);
  await readWithoutDialog(read, options, {});
  return askUser({ ...frame, game: "errant" }, read, options);
}
