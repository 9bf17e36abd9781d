import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readModels, type Models, type Subtype } from "./models.ts";
import { declarePacks, readPacks } from "./packs.ts";
import { BUNDLE, ROOT, readJson } from "./paths.ts";

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** No gmOnlyFields: on v14 they stop players from creating the document at all (foundryvtt#14252). */
export function documentTypes(models: Models): object {
  const declare = ({ htmlFields }: Subtype): object => (htmlFields.length > 0 ? { htmlFields } : {});
  return mapValues(models, (subtypes) => mapValues(subtypes, declare));
}

export function template({ Actor = {}, Item = {} }: Models): object {
  return mapValues({ Actor, Item }, (subtypes) => ({
    types: Object.keys(subtypes),
    ...mapValues(subtypes, ({ initial }) => initial),
  }));
}

/** What the two checked-in files should hold, given the bundle that was last built. */
export async function generatedFiles(): Promise<Record<"system.json" | "template.json", object>> {
  const models = await readModels(readFileSync(BUNDLE, "utf8"));
  const { version } = readJson(join(ROOT, "package.json"));
  return {
    "system.json": {
      ...readJson(join(ROOT, "system.json")),
      version,
      documentTypes: documentTypes(models),
      ...declarePacks(readPacks()),
    },
    "template.json": template(models),
  };
}
