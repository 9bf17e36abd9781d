// What the system can draw, as read from its source, and how much of that the gallery has shown.
import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { filesIn } from "../../../tools/lib/build.ts";
import { BUNDLE, readJson, ROOT, SYSTEM_DIR } from "../../../tools/lib/paths.ts";

/** What the gallery leaves out, and why. A dialog goes by its file and its place among that file's dialogs. */
export const EXEMPT: Record<string, string> = {
  "dialog games/errant/encounters/turns.ts 1":
    "It is asked only after a yes to the turn's own Undo, in the same dialog.",
};

const OPENS_DIALOG =
  /(?<!function )\b(askUser|askOrRead|askToConfirm|confirmDeletion|pickItem|FormDialog\.open)(<.*>)?\(/;
const BASE_WINDOWS = ["BaseApplication", "ErrantryActorSheet", "ErrantryItemSheet"];

const sources = filesIn(join(ROOT, "src"))
  .filter((path) => path.endsWith(".ts"))
  .map((path) => ({ path, text: readFileSync(join(ROOT, "src", path), "utf8") }));

const allMatches = (pattern: RegExp): string[][] =>
  sources.flatMap(({ text }) => [...text.matchAll(pattern)].map((match) => match.slice(1)));

/** Each call that opens a dialog, by its file and line. */
const DIALOGS = new Map(
  sources.flatMap(({ path, text }) => {
    const lines = text.split("\n").flatMap((line, at) => (OPENS_DIALOG.test(line) ? at : []));
    return lines.map((line, place) => [`${path}:${line}`, `dialog ${path} ${place + 1}`]);
  }),
);

function windowClasses(): string[] {
  const parents = new Map(allMatches(/class (\w+)(?:<.*?>)? extends (\w+)/g));
  const isWindow = (name?: string): boolean =>
    Boolean(name) && (BASE_WINDOWS.includes(name) || isWindow(parents.get(name)));
  return [...parents.keys()].filter(isWindow);
}

export const drawable = (): string[] => [
  ...Object.entries(readJson(join(SYSTEM_DIR, "system.json")).documentTypes).flatMap(([name, types]) =>
    Object.keys(types).map((type) => `type ${name}.${type}`),
  ),
  ...filesIn(join(ROOT, "templates")).map((path) => `template ${path}`),
  ...windowClasses().map((name) => `window ${name}`),
  // All procedures open their dialogs by one call.
  ...allMatches(/: Procedure = \{[^]*?verb: "(\w+)"/g).map(([verb]) => `class errantry-${verb}`),
  ...DIALOGS.values(),
];

/** From now on the page notes each template that it fills, and the calls that open each window. */
export const watchDrawing = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    const { api, handlebars } = foundry.applications;
    const [{ render }, { renderTemplate }] = [api.ApplicationV2.prototype, handlebars];
    Object.assign(globalThis, { filled: new Set(), openedBy: new WeakMap() });
    Error.stackTraceLimit = 30;
    api.ApplicationV2.prototype.render = function (...given) {
      if (!openedBy.has(this)) openedBy.set(this, new Error().stack);
      return render.apply(this, given);
    };
    handlebars.renderTemplate = (path, data) => filled.add(path) && renderTemplate(path, data);
    for (const [id, partial] of Object.entries(Handlebars.partials)) {
      const path = id.replace(/^errantry\.(.*)/, "systems/errantry/templates/parts/$1.hbs");
      Handlebars.registerPartial(id, (...given) => filled.add(path) && partial(...given));
    }
    await Promise.all([ui.players.render(), ...game.messages.map((message) => message.renderHTML())]);
  });

let map: SourceMap | undefined;

/** What the page shows now, in the words of `drawable`. A tab counts only while it is in view. */
export async function onShow(page: Page): Promise<string[]> {
  const { paths, names, stack } = await page.evaluate(() => {
    const open = [...foundry.applications.instances.values()].filter((app) => app.hasFrame && app.rendered);
    const lineOf = (kind) => (kind.name ? [`window ${kind.name}`, ...lineOf(Object.getPrototypeOf(kind))] : []);
    const partsOf = (app) =>
      [...app.element.querySelectorAll("[data-application-part]")]
        .filter((part) => part.checkVisibility())
        .flatMap(({ dataset }) => app._configureRenderParts?.({})[dataset.applicationPart]?.template ?? []);
    return {
      paths: [...filled, ...open.flatMap(partsOf)],
      names: open.flatMap((app) => [
        ...lineOf(app.constructor),
        ...[...app.element.classList].map((each) => `class ${each}`),
      ]),
      stack: open.map((app) => openedBy.get(app)).join("\n"),
    };
  });
  map ??= new SourceMap(readJson(`${BUNDLE}.map`));
  const dialogs = [...stack.matchAll(/errantry\.js:(\d+):(\d+)/g)].flatMap(([, line, column]) => {
    const { originalSource = "", originalLine } = map.findEntry(line - 1, column - 1);
    return DIALOGS.get(`${originalSource.replace(/^.*?src\//, "")}:${originalLine}`) ?? [];
  });
  return [...paths.map((path) => path.replace(/^.*templates\//, "template ")), ...names, ...dialogs];
}
