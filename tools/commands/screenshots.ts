import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { launchBrowser } from "../lib/browser.ts";
import { inStudio, type Studio } from "../lib/studio.ts";
import build from "./build.ts";

export default async function screenshots(named: string[]): Promise<void> {
  const scripts = readdirSync("tools/screenshots").map((file) => basename(file, ".ts"));
  const unknown = named.find((name) => !scripts.includes(name));
  if (unknown) throw new Error(`There is no screenshot script "${unknown}". Choose from: ${scripts.join(", ")}.`);
  await build();
  const browser = await launchBrowser();
  try {
    for (const name of named.length > 0 ? named : scripts) {
      const script = (await import(`../screenshots/${name}.ts`)) as { default: (studio: Studio) => Promise<void> };
      await inStudio(browser, script.default);
    }
  } finally {
    await browser.close();
  }
}
