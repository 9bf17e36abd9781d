import { buildSystem, bundle, declareRules } from "../lib/build.ts";
import { writeSample } from "../lib/sample.ts";

export default async function build(): Promise<void> {
  await bundle("playground");
  await bundle("rules");
  await bundle("cli");
  writeSample();
  await Promise.all([buildSystem(), declareRules()]);
  console.log("Built dist/errantry/, dist/errantry.zip, dist/rules.js, dist/cli/ and dist/playground/.");
}
