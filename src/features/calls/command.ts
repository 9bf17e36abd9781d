import { t } from "../../foundry/i18n.ts";
import { LONGEST_COMMAND, readOptions, splitCommand, type Typed } from "../../rules/commands.ts";
import { selectedActors } from "../../table/actors.ts";
import { Form } from "../../table/forms/form.ts";
import { candidates, pickActor } from "../../table/forms/pick-actor.ts";
import { gameIsOn } from "../../table/games.ts";
import { attempt, notify, readFlag, Refusal, requireGm } from "../../table/input.ts";
import { calls, fitOptions, type Call } from "../../table/requests/call.ts";
import { wordAmong } from "../../table/requests/questions.ts";
import { lockedBy } from "../../table/requests/request-card.ts";
import { rollFromClick, type Click } from "../../table/rolls/pipeline.ts";
import { stakesOptions } from "../../table/rolls/stakes.ts";
import { offeredCalls, readCall, verbsOf, visibilities, type Called } from "./called.ts";
import { prepareProcedure, procedureFor } from "./procedures.ts";
import { request } from "./request.ts";

export interface Command extends Called {
  readonly typed: Typed;
}

interface Misreading {
  readonly problem: string;
  /** How many words the game knew before one that it did not. The game that got furthest is the one that was meant. */
  readonly reach: number;
}

/** A command's options are read in lower case. */
const SPELT: Typed = { onsuccess: "onSuccess", success: "onSuccess", onfailure: "onFailure", failure: "onFailure" };

function readAs(call: Call, verb: string, rest: string): Command | Misreading {
  const shared = { position: stakesOptions("position"), impact: stakesOptions("impact"), visibility: visibilities() };
  let known = 0;
  const readWord = (word: string): Typed | undefined => {
    const meant = (/^sealed$/i.test(word) ? { sealed: "true" } : wordAmong(word, shared)) ?? call.readWord(word);
    if (meant) known++;
    return meant;
  };
  const read = readOptions(rest, { readWord, phrase: call.phrase });
  if ("fault" in read) {
    const values = { word: read.word.slice(0, 40), max: LONGEST_COMMAND, example: call.example };
    return {
      problem: t(`Calls.Fault.${read.fault}`, values),
      reach: read.fault === "unknown" ? known : LONGEST_COMMAND,
    };
  }
  const given = Object.entries(read.options).map(([name, value]) => [SPELT[name] ?? name, value] as const);
  const typed = { ...(verb !== call.game && call.readWord(verb)), ...Object.fromEntries(given) };
  const form = new Form(typed, null);
  const called = readCall(call, form, "link");
  form.flag({ name: "dialog", label: "" }, false);
  form.refuseUnasked();
  const [problem] = form.problems;
  return problem ? { problem: problem.message, reach: LONGEST_COMMAND } : { ...called, typed };
}

/** Where games share a verb, the first that understands the words takes it. Games that are off come last. */
export function readCommand(text: string): Command {
  const { verb = "", rest = "" } = splitCommand(text) ?? {};
  const sharing = [...new Set([...offeredCalls(), ...calls])].filter(({ verbs }) => verbs.includes(verb));
  const problems: Misreading[] = [];
  for (const call of sharing) {
    const read = readAs(call, verb, rest);
    if (!("problem" in read)) return read;
    problems.push(read);
  }
  const [best] = problems.sort((one, other) => other.reach - one.reach);
  throw new Refusal(best?.problem ?? t("Calls.Fault.verb", { verbs: verbsOf(offeredCalls()).join(", ") }));
}

export const requestCommand = ({ call, typed }: Command): Promise<unknown> => request({ ...typed, game: call.game });

/** A player rolls for their character. The GM rolls for the selected tokens, and with none asks the players. */
export async function runCommand(command: Command, how: Click | boolean): Promise<void> {
  const { call, typed } = command;
  const options = { ...command.options, approach: typed.title };
  const actors = game.user.isGM ? selectedActors().filter(call.suits) : [await pickActor(call.game, call.suits)];
  if (!actors.length) await requestCommand(command);
  // Whoever clicks a link reads its stakes before they roll.
  const hasWords = typeof how !== "boolean" && Boolean(typed.onSuccess ?? typed.onFailure);
  const dialog = typed.dialog ? readFlag({ name: "dialog" }, typed.dialog) : hasWords || how;
  for (const actor of actors) {
    if (actor) await rollFromClick(actor, fitOptions(actor, options), dialog, game.user.isGM ? [] : lockedBy(options));
  }
}

/** Checks all that can be checked at once, and gives what to run. `/request` may stand alone or before a command. */
function prepare(text: string, verb: string, rest: string): () => Promise<unknown> {
  const procedure = procedureFor(verb);
  if (procedure) return prepareProcedure(procedure, text).run;
  if (verb === "request") requireGm();
  if (verb === "request" && !rest) return () => request();
  const command = readCommand(verb === "request" ? rest.replace(/^\/?/, "/") : text);
  if (!game.user.isGM) candidates(command.call.suits);
  return () => (verb === "request" ? requestCommand(command) : runCommand(command, false));
}

/** v13 hands over what was typed, and v14 the HTML of its editor. */
function typedText(message: string): string {
  if (!/^\s*<p[ >]/.test(message)) return message;
  return new DOMParser().parseFromString(message.replace(/<br\b|<\/p>/g, " $&"), "text/html").body.textContent;
}

function isOurs(verb: string): boolean {
  const procedure = procedureFor(verb);
  return procedure ? gameIsOn(procedure.game) : verb === "request" || verbsOf(offeredCalls()).includes(verb);
}

export function registerCommands(): void {
  Hooks.on("chatMessage", (_log, message) => {
    const text = typedText(message);
    const { verb = "", rest = "" } = splitCommand(text) ?? {};
    if (!isOurs(verb)) return true;
    try {
      void attempt(prepare(text, verb, rest));
      return false;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify("warn", error.message);
      // Core empties the box when a hook takes the text, and not when it refuses a command itself. Formatted text is
      // no command to core, which would post it, hidden threshold and all.
      return /^(?:<p>)?\/[^<\n]*(?:<\/p>)?$/.test(message);
    }
  });
}
