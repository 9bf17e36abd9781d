import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { buildSystem } from "../lib/build.ts";
import { generatedFiles } from "../lib/manifest.ts";

export default async function generate(): Promise<void> {
  await buildSystem();
  for (const [filepath, data] of Object.entries(await generatedFiles())) {
    const options = { ...(await resolveConfig(filepath)), filepath };
    writeFileSync(filepath, await format(JSON.stringify(data, null, 2), options));
    console.log(`Wrote ${filepath} from the data models.`);
  }
}
