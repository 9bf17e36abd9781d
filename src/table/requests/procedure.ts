import type { Vocabulary } from "../../rules/commands.ts";
import type { Posted } from "../cards/post.ts";
import { askOrRead } from "../forms/ask-user.ts";
import type { Preview } from "../forms/dialog.ts";
import type { Form, Options } from "../forms/form.ts";
import { forMacros, Refusal, requireGm } from "../input.ts";

/** A link's label arrives as the title. A procedure that has no use for it must still read it, or it is refused. */
export const readTitle = (form: Form): string => form.text({ name: "title", label: "", place: "none" });

/** A procedure's options, checked. `title` and `subtitle` label the GM's link, and head the dialog. */
export interface Opening extends Preview {
  readonly title: string;
  /** What the table lacks just now, such as someone to fall. A link is still sound, and opens the dialog. */
  readonly lacks?: string;
  readonly open: () => Posted;
}

/** Something that the GM opens from a link, a chat command, a macro or a button, such as a lock. */
export interface Procedure extends Vocabulary {
  readonly game: string;
  /** The command, as in `/lock`. No other procedure or roll may have it. */
  readonly verb: string;
  /** A command to show a GM who has mistyped theirs. */
  readonly example: string;
  readonly icon: string;
  /** The dialog's title, and all that a player reads of a link. */
  readonly name: () => string;
  /**
   * Must change nothing: it runs whenever a GM's link is drawn, and on every keystroke in the dialog. It must ask for a
   * `title`, which a link's label fills.
   */
  readonly read: (form: Form) => Opening;
}

export const procedures: Procedure[] = [];

/** By way of a dialog, unless `dialog` is false. Resolves to its card, or to null if it is cancelled. */
export async function openProcedure(procedure: Procedure, options: Options = {}): Posted {
  requireGm();
  const { game, icon, name, verb } = procedure;
  const open = await askOrRead({ title: name(), game, icon, classes: [`errantry-${verb}`] }, options, (form) => {
    const { open: answer, lacks, ...preview } = procedure.read(form);
    if (lacks) form.problems.push(new Refusal(lacks));
    // The window has the name already.
    return { answer, ...preview, ...(preview.title === name() && !preview.subtitle && { title: "" }) };
  });
  return open ? open() : null;
}

/** Members of `game.errantry`, each named by its verb. */
export const macrosFor = (...some: Procedure[]): Record<string, unknown> =>
  Object.fromEntries(some.map((each) => [each.verb, forMacros((options?: Options) => openProcedure(each, options))]));
