import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseArgs } from "node:util";
import { rootOf } from "./join.ts";
import { assets } from "./journeys/assets.ts";
import { errant } from "./journeys/errant.ts";
import { falchion } from "./journeys/falchion.ts";
import { ownership, selfCheck } from "./journeys/table.ts";
import { welcome } from "./journeys/welcome.ts";
import { drawReport, summaryOf, type Report } from "./report.ts";
import { Run, type RunOptions } from "./run.ts";

const JOURNEYS = [ownership, errant, assets, falchion, welcome, selfCheck];
const IDS = JOURNEYS.map(({ id }) => id);

export const USAGE = `Usage: npm run test:foundry -- --url URL [options]
Plays Errantry as a GM and two players in a new, empty world, and writes a report. See docs/foundry.md.
  --url URL      Where the world is running. There is no default.
  --gm NAME      Its GM, if not Gamemaster. FOUNDRY_PASSWORD holds their password, if they have one.
  --only ID      Plays just this journey: ${IDS.join(", ")}. May be repeated.
  --out FILE     Writes the report here, and not to foundry-report.html.
  --patience N   Waits about N seconds for each thing that should happen, and not 30.
  --headed       Shows the browser.`;

const OPTIONS = {
  url: { type: "string" },
  gm: { type: "string", default: "Gamemaster" },
  only: { type: "string", multiple: true },
  out: { type: "string", default: "foundry-report.html" },
  patience: { type: "string", default: "30" },
  headed: { type: "boolean", default: false },
} as const;

/** Asked before the journeys are played, since their report would be lost. */
function requireWritable(file: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
  } catch (cause) {
    throw new Error(`The report cannot be written to ${file}. Name another file with --out.`, { cause });
  }
  if (existsSync(file) && statSync(file).isDirectory())
    throw new Error(`--out must name a file, and ${file} is a folder.`);
}

/** All of `npm run test:foundry` but its signals and its exit code. */
export async function testFoundry(
  args: string[],
  given: Pick<RunOptions, "password" | "signal" | "say">,
): Promise<Report> {
  const { url, gm, only = IDS, out, patience, headed } = parseArgs({ args, options: OPTIONS }).values;
  if (url === undefined) throw new Error(`Give the address of a scratch world with --url.\n${USAGE}`);
  const unknown = only.find((id) => !IDS.includes(id));
  if (unknown !== undefined) throw new Error(`There is no journey "${unknown}". Choose from: ${IDS.join(", ")}.`);
  if (!/^[1-9]\d{0,2}$/.test(patience)) throw new Error(`--patience must be 1 to 999 seconds, not "${patience}".`);
  const [root, file] = [rootOf(url), resolve(out)];
  requireWritable(file);

  const journeys = JOURNEYS.filter(({ id }) => only.includes(id));
  const report = await new Run({ ...given, root, gm, journeys, patience: Number(patience), headed }).play();
  writeFileSync(file, drawReport(report));
  given.say(`\n${summaryOf(report)}\nThe report is ${file}.`);
  return report;
}
