// Where commands are found in text. What reads them is loaded when the first one turns up.
import { splitCommand } from "../../rules/commands.ts";
import { attempt } from "../../table/input.ts";
import { allCalls } from "../../table/requests/call.ts";
import { offeredCalls, verbsOf } from "./verbs.ts";

export function registerLinks(): void {
  const verbs = verbsOf(allCalls()).join("|");
  const config = {
    id: "errantry-roll",
    pattern: new RegExp(String.raw`\[\[\s?(/(${verbs})\b[^\]]{0,1000})\]\](?:\{([^}]{1,200})\})?`, "gi"),
    enricher: async (match: RegExpMatchArray): Promise<HTMLElement> => (await import("./links.ts")).enrich(match),
    onRender: (wrapper: HTMLElement): void => void import("./links.ts").then(({ listen }) => listen(wrapper)),
  };
  CONFIG.TextEditor.enrichers.push(config);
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
    void attempt(async () => {
      const { readCommand, runCommand, runRequest } = await import("./command.ts");
      await (verb === "request" ? runRequest(rest) : runCommand(readCommand(text), false));
    });
    return false;
  });
}
