import { buildSystem, bundle } from "../lib/build.ts";

export default async function build(): Promise<void> {
  await Promise.all([buildSystem(), bundle("rules"), bundle("playground")]);
  console.log("Built dist/errantry/, dist/errantry.zip, dist/rules.js and dist/playground/.");
}
