import { t } from "./i18n.ts";

export const templatePath = (name: string): string => `systems/errantry/templates/${name}.hbs`;

const NAMES = Object.keys(import.meta.glob("../../templates/**/*.hbs", { query: "?raw" })).map((file) =>
  file.replace(/^.*\/templates\/|\.hbs$/g, ""),
);

/** Each file in `templates/parts/` is the partial `errantry.<name>`. The rest go by their paths. */
const idOf = (name: string): string =>
  name.startsWith("parts/") ? name.replace("parts/", "errantry.") : templatePath(name);

let loading: Promise<unknown> | undefined;

function giveUp(error: unknown): never {
  loading = undefined;
  const tell = (): void => void ui.notifications.error(t("Build.notLoaded"), { console: false });
  // The types are set to describe a game that is always ready.
  if ((game as { ready: boolean }).ready) tell();
  else Hooks.once("ready", tell);
  throw error;
}

/**
 * Loads every template at start-up, so that a system which is updated under an open page never gives this script a
 * later version's. A failure is tried again at once, and then at the next use.
 */
export function loadTemplates(): Promise<unknown> {
  const load = (): Promise<unknown> =>
    foundry.applications.handlebars.loadTemplates(
      Object.fromEntries(NAMES.map((name) => [idOf(name), templatePath(name)])),
    );
  return (loading ??= load().catch(load).catch(giveUp));
}

/** The chat log is drawn during start-up, possibly before the templates have arrived. */
export async function render(name: string, context: object): Promise<string> {
  await loadTemplates();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), context as Record<string, unknown>);
}
