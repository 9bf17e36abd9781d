import { buildSystem } from "../lib/build.ts";
import { releaseStamp } from "../lib/release.ts";

export default async function release([tag, repository]: string[]): Promise<void> {
  const stamp = releaseStamp(tag, repository);
  await buildSystem(stamp);
  console.log(`Built dist/errantry/system.json and dist/errantry.zip as version ${stamp.version} of ${stamp.url}.`);
}
