import { ensureBrowser } from "../../tools/lib/browser.ts";

/** Runs once before any worker starts, so that two workers never install a browser at the same time. */
export function setup(): void {
  ensureBrowser();
}
