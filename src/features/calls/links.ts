import { t } from "../../foundry/i18n.ts";
import { splitCommand } from "../../rules/commands.ts";
import { attempt, Refusal } from "../../table/input.ts";
import { calls } from "../../table/requests/call.ts";
import { procedures, type Procedure } from "../../table/requests/procedure.ts";
import { formatStakesInWords, stakesInWordsOf } from "../../table/rolls/stakes-in-words.ts";
import { guardButtons } from "../../table/windows/buttons.ts";
import { detailsOf, REQUEST_ICON, verbsOf } from "./called.ts";
import { readCommand, requestCommand, runCommand, type Command } from "./command.ts";
import { prepareProcedure, procedureFor } from "./procedures.ts";
import { keepLinksWhole } from "./whole-links.ts";

/** Commands with a hidden threshold or a seal. The page holds only the key. */
const kept = new Map<string, string>();

function keep(text: string): string {
  const key = [...kept].find(([, each]) => each === text)?.[0] ?? foundry.utils.randomID();
  kept.set(key, text);
  return key;
}

function element(tag: string, properties: Partial<HTMLElement>, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Not a button element, which core would disable on every sheet and journal page that the reader cannot edit. */
function pressable(does: string, icon: string, label: string, tooltip: string): HTMLElement {
  const link = element(
    "a",
    { role: "button", tabIndex: 0 },
    element("i", { className: icon, ariaHidden: "true" }),
    label,
  );
  if (!label) link.ariaLabel = tooltip;
  Object.assign(link.dataset, { does, tooltipText: tooltip });
  return link;
}

function drawLink(text: string, command: Command, label?: string): HTMLElement {
  const { call, title, secrets, options } = command;
  const words = [title, ...detailsOf(command)].join(" · ");
  const tooltip = [words, ...formatStakesInWords(stakesInWordsOf(options))].join(" · ");
  const link = element("span", { className: `errantry errantry-link game-${call.game}` });
  link.append(pressable("roll", "fa-solid fa-dice", label ?? words, tooltip));
  if (game.user.isGM) link.append(pressable("request", REQUEST_ICON, "", t("Calls.requestThis", { roll: title })));
  link.dataset.command = secrets.length || options.sealed ? keep(text) : text;
  if (label) link.dataset.label = label;
  return link;
}

/** A player gets its label or its kind, and nothing that was read from its options, not even a fault. */
function drawProcedure(text: string, procedure: Procedure, label?: string): HTMLElement {
  const { icon } = procedure;
  const link = element("span", { className: `errantry errantry-link game-${procedure.game}` });
  if (!game.user.isGM) {
    link.append(element("i", { className: icon, ariaHidden: "true" }), label ?? procedure.name());
    return link;
  }
  const { title, subtitle } = prepareProcedure(procedure, text);
  const words = [title, subtitle].filter(Boolean).join(" · ");
  link.append(pressable("open", icon, label ?? words, words));
  link.dataset.command = text;
  if (label) link.dataset.label = label;
  return link;
}

function enrich([, text = "", verb = "", label]: RegExpMatchArray): HTMLElement {
  try {
    const procedure = procedureFor(verb);
    return procedure ? drawProcedure(text, procedure, label) : drawLink(text, readCommand(text), label);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The fault may quote the sealed words.
    const problem = !game.user.isGM && /\bsealed\b/i.test(text) ? t("Calls.brokenSeal") : error.message;
    const icon = element("i", { className: "fa-solid fa-triangle-exclamation", ariaHidden: "true" });
    return element(
      "span",
      { className: "errantry errantry-link e-broken" },
      icon,
      t("Calls.broken", { verb, problem }),
    );
  }
}

function onPress(event: MouseEvent | KeyboardEvent): void {
  const link = (event.target as Element).closest<HTMLElement>("[data-does]");
  const pressed = !("key" in event) || (["Enter", " "].includes(event.key) && !event.repeat);
  if (!link || !pressed) return;
  // Space would also pause the game.
  event.preventDefault();
  event.stopPropagation();
  const { command: text = "", label } = link.parentElement?.dataset ?? {};
  void attempt(() => {
    const procedure = procedureFor(splitCommand(text)?.verb ?? "");
    if (procedure) return prepareProcedure(procedure, text).run({ dialog: event.shiftKey, label });
    const read = readCommand(kept.get(text) ?? text);
    const command = { ...read, typed: { ...(label && { title: label }), ...read.typed } };
    return link.dataset.does === "request" ? requestCommand(command) : runCommand(command, event);
  });
}

function listen(wrapper: HTMLElement): void {
  guardButtons(wrapper);
  wrapper.addEventListener("click", onPress);
  wrapper.addEventListener("keydown", onPress);
}

export function registerLinks(): void {
  const verbs = [...verbsOf(calls), ...procedures.map(({ verb }) => verb)].join("|");
  // Stakes in words may hold brackets of their own. A link that ended at one would show the rest, seal and all.
  const words = String.raw`(?:\[\[[^[\]]*\]\]|\[[^[\]]*\]|[^\]]){0,1000}`;
  const config = {
    id: "errantry-roll",
    pattern: new RegExp(String.raw`\[\[\s?(/(${verbs})\b${words})\]\](?:\{([^}]{1,200})\})?`, "gi"),
    enricher: async (match: RegExpMatchArray): Promise<HTMLElement> => enrich(match),
    onRender: listen,
  };
  CONFIG.TextEditor.enrichers.push(config);
  keepLinksWhole(config.pattern);
}
