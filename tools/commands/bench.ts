import { cpus } from "node:os";
import { launchBrowser } from "../lib/browser.ts";
import type { Figure, Measure } from "../lib/figures.ts";
import build from "./build.ts";

const MEASURES = ["size", "traffic", "reads", "time", "state"];

function line({ what, value, unit = "", limit }: Figure): string {
  const amount = (number: number): string => `${Number(number.toFixed(1))} ${unit}`.trim();
  const verdict = limit === undefined ? "" : `${value <= limit ? "✓ within" : "✗ OVER"} ${amount(limit)}`;
  return `${what.padEnd(78)}${amount(value).padStart(10)}  ${verdict}`;
}

export default async function bench(named: string[]): Promise<void> {
  const unknown = named.find((name) => !MEASURES.includes(name));
  if (unknown) throw new Error(`There is no measure "${unknown}". Choose from: ${MEASURES.join(", ")}.`);
  await build();
  const browser = await launchBrowser();
  console.log(`${cpus().length} × ${cpus()[0]?.model ?? "CPU"}, browser ${browser.version()}`);
  try {
    for (const name of named.length > 0 ? named : MEASURES) {
      const { default: measure } = (await import(`../bench/${name}.ts`)) as { default: Measure };
      for (const figure of await measure(browser)) console.log(line(figure));
    }
  } finally {
    await browser.close();
  }
}
