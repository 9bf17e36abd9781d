// The commands that open a procedure, in a link or in the chat. Only a GM's client ever reads their options.
import { t } from "../../foundry/i18n.ts";
import { LONGEST_COMMAND, readOptions, splitCommand, type Typed } from "../../rules/commands.ts";
import { readOptionsAlone } from "../../table/forms/ask-user.ts";
import { readFlag, Refusal, requireGm } from "../../table/input.ts";
import { openProcedure, procedures, type Opening, type Procedure } from "../../table/requests/procedure.ts";

export const procedureFor = (verb: string): Procedure | undefined =>
  procedures.find((procedure) => procedure.verb === verb.toLowerCase());

interface Prepared extends Pick<Opening, "title" | "subtitle"> {
  /** A label becomes its title, unless it has one. */
  readonly run: (how?: { readonly dialog?: boolean; readonly label?: string }) => Promise<unknown>;
}

/** Checks the whole command, and throws its first fault. */
export function prepareProcedure(procedure: Procedure, text: string): Prepared {
  requireGm();
  const read = readOptions(splitCommand(text)?.rest ?? "", procedure);
  if ("fault" in read) {
    const values = { word: read.word.slice(0, 40), max: LONGEST_COMMAND, example: procedure.example };
    throw new Refusal(t(`Calls.Fault.${read.fault}`, values));
  }
  const typed: Typed = read.options;
  const asks = typed.dialog ? readFlag({ name: "dialog" }, typed.dialog) : false;
  const { title, subtitle, lacks } = readOptionsAlone(procedure.read, typed);
  return {
    title,
    subtitle,
    run: ({ dialog = false, label } = {}) =>
      openProcedure(procedure, { title: label, ...typed, dialog: dialog || asks || Boolean(lacks) }),
  };
}
