import Handlebars from "handlebars";
import { HELPERS } from "./handlebars-helpers.ts";

export { Handlebars };

Handlebars.registerHelper(HELPERS);

// Handlebars reads an inherited property as undefined, and logs that once. Here it throws, every time.
Handlebars.logger.log = (_level, message): never => {
  (Handlebars as unknown as { resetLoggedPropertyAccesses(): void }).resetLoggedPropertyAccesses();
  throw new Error(message);
};

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`There is no template at ${path}.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** Loading a template also makes it a partial, named by `id` or else by its path. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const loading = templates.get(path) ?? compile(path);
  templates.set(path, loading);
  // Only a template that has arrived is cached.
  const template = await loading.catch((error: unknown) => {
    templates.delete(path);
    throw error;
  });
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(data);
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}
