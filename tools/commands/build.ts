import { buildSystem, bundle, declareRules } from "../lib/build.ts";

export default async function build(): Promise<void> {
  await bundle("playground");
  await bundle("rules");
  await Promise.all([buildSystem(), declareRules()]);
  console.log("Built dist/errantry/, dist/errantry.zip, dist/rules.js and dist/playground/.");
}
