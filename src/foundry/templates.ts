export const templatePath = (name: string): string => `systems/errantry/templates/${name}.hbs`;

const PARTIALS = Object.keys(import.meta.glob("../../templates/parts/*.hbs", { query: "?raw" })).map((file) =>
  file.replace(/^.*\/|\.hbs$/g, ""),
);

let loading: Promise<unknown> | undefined;

/** Registers each file in `templates/parts/` as the partial `errantry.<name>`, once. */
export function loadPartials(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`errantry.${name}`, templatePath(`parts/${name}`)]));
  return (loading ??= foundry.applications.handlebars.loadTemplates(paths));
}

/** The chat log is drawn during start-up, possibly before the partials have arrived. */
export async function render(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), context as Record<string, unknown>);
}
