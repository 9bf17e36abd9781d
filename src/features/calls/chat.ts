import { t } from "../../foundry/i18n.ts";
import { splitCommand } from "../../rules/commands.ts";
import { attempt, Refusal } from "../../table/input.ts";
import { offeredCalls } from "./called.ts";
import { readCommand, requestCommand, runCommand, verbsOf } from "./command.ts";
import { request } from "./request.ts";

/** v13 hands over what was typed, and v14 the HTML of its editor. */
function typedText(message: string): string {
  if (!/^\s*<p[ >]/.test(message)) return message;
  return new DOMParser().parseFromString(message.replace(/<br\b|<\/p>/g, " $&"), "text/html").body.textContent;
}

function askFor(rest: string): Promise<unknown> {
  if (!game.user.isGM) throw new Refusal(t("Refusal.gmOnly"));
  return rest ? requestCommand(readCommand(rest.replace(/^\/?/, "/"))) : request();
}

export function registerCommands(): void {
  Hooks.on("chatMessage", (_log, message) => {
    const text = typedText(message);
    const { verb = "", rest = "" } = splitCommand(text) ?? {};
    if (verb !== "request" && !verbsOf(offeredCalls()).includes(verb)) return true;
    void attempt(() => (verb === "request" ? askFor(rest) : runCommand(readCommand(text), false)));
    return false;
  });
}
