import { t } from "../../foundry/i18n.ts";
import { LONGEST_COMMAND, readOptions, splitCommand, type Typed } from "../../rules/commands.ts";
import { selectedActors } from "../../table/actors.ts";
import { Form } from "../../table/forms/form.ts";
import { pickActor } from "../../table/forms/pick-actor.ts";
import { attempt, readFlag, Refusal, requireGm } from "../../table/input.ts";
import { calls, fitOptions, type Call } from "../../table/requests/call.ts";
import { wordAmong } from "../../table/requests/questions.ts";
import { lockedBy } from "../../table/requests/request-card.ts";
import { rollFromClick, type Click } from "../../table/rolls/pipeline.ts";
import { stakesOptions } from "../../table/rolls/stakes.ts";
import { offeredCalls, readCall, verbsOf, visibilities, type Called } from "./called.ts";
import { request } from "./request.ts";

export interface Command extends Called {
  readonly typed: Typed;
}

/** `near` marks a command whose words all belong to this game, so that this game's complaint is the one to show. */
function readAs(call: Call, verb: string, rest: string): Command | { problem: string; near: boolean } {
  const shared = { position: stakesOptions("position"), impact: stakesOptions("impact"), visibility: visibilities() };
  const readWord = (word: string): Typed | undefined => wordAmong(word, shared) ?? call.readWord(word);
  const read = readOptions(rest, { readWord, phrase: call.phrase });
  if ("fault" in read) {
    const values = { word: read.word.slice(0, 40), max: LONGEST_COMMAND, example: call.example };
    return { problem: t(`Calls.Fault.${read.fault}`, values), near: read.fault !== "unknown" };
  }
  const typed = { ...(verb !== call.game && call.readWord(verb)), ...read.options };
  const form = new Form(typed, null);
  const called = readCall(call, form, "link");
  form.flag({ name: "dialog", label: "" }, false);
  form.refuseUnasked();
  const [problem] = form.problems;
  return problem ? { problem: problem.message, near: true } : { ...called, typed };
}

/** Where games share a verb, the first that understands the words takes it. Games that are off come last. */
export function readCommand(text: string): Command {
  const { verb = "", rest = "" } = splitCommand(text) ?? {};
  const candidates = [...new Set([...offeredCalls(), ...calls])].filter(({ verbs }) => verbs.includes(verb));
  const problems: { problem: string; near: boolean }[] = [];
  for (const call of candidates) {
    const read = readAs(call, verb, rest);
    if (!("problem" in read)) return read;
    problems.push(read);
  }
  const best = problems.find(({ near }) => near) ?? problems[0];
  throw new Refusal(best?.problem ?? t("Calls.Fault.verb", { verbs: verbsOf(offeredCalls()).join(", ") }));
}

export const requestCommand = ({ call, typed }: Command): Promise<unknown> => request({ ...typed, game: call.game });

/** A player rolls for their character. The GM rolls for the selected tokens, and with none asks the players. */
export async function runCommand(command: Command, how: Click | boolean): Promise<void> {
  const { call, typed } = command;
  const options = { ...command.options, approach: typed.title };
  const actors = game.user.isGM ? selectedActors().filter(call.suits) : [await pickActor(call.game, call.suits)];
  if (!actors.length) await requestCommand(command);
  const dialog = typed.dialog ? readFlag({ name: "dialog" }, typed.dialog) : how;
  for (const actor of actors) {
    if (actor) await rollFromClick(actor, fitOptions(actor, options), dialog, game.user.isGM ? [] : lockedBy(options));
  }
}

/** `/request`, alone or before another command. */
function runRequest(rest: string): Promise<unknown> {
  requireGm();
  return rest ? requestCommand(readCommand(rest.replace(/^\/?/, "/"))) : request();
}

/** v13 hands over what was typed, and v14 the HTML of its editor. */
function typedText(message: string): string {
  if (!/^\s*<p[ >]/.test(message)) return message;
  return new DOMParser().parseFromString(message.replace(/<br\b|<\/p>/g, " $&"), "text/html").body.textContent;
}

export function registerCommands(): void {
  Hooks.on("chatMessage", (_log, message) => {
    const text = typedText(message);
    const { verb = "", rest = "" } = splitCommand(text) ?? {};
    if (verb !== "request" && !verbsOf(offeredCalls()).includes(verb)) return true;
    void attempt(() => (verb === "request" ? runRequest(rest) : runCommand(readCommand(text), false)));
    return false;
  });
}
