import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";
import { ROOT } from "./paths.ts";

/** Debian's Chromium without its window, which runs the tests a tenth faster. */
const HEADLESS = "chromium-headless-shell";
const COMMANDS = [HEADLESS, "chromium", "google-chrome", "google-chrome-stable", "microsoft-edge", "chromium-browser"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

// This list replaces Playwright's own, so it repeats those that matter here.
const DISABLED_FEATURES = [
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding"],
  ...["AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "Translate"],
  // Each starts another process for every window, and together they double what a page costs to open.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "SpareRendererForSitePerProcess"],
];

function within(folders: (string | undefined)[], files: string[]): string[] {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])));
}

/** The path of an installed Chrome, Chromium or Edge. CHROME_PATH chooses one. */
export function findBrowser(env = process.env, { headed = false } = {}): string | undefined {
  if (env.CHROME_PATH) {
    if (!existsSync(env.CHROME_PATH)) throw new Error(`CHROME_PATH is "${env.CHROME_PATH}", which does not exist.`);
    return env.CHROME_PATH;
  }
  const commands = COMMANDS.filter((command) => !headed || command !== HEADLESS);
  return [
    ...within(env.PATH?.split(delimiter) ?? [], commands),
    ...within(
      ["/", env.HOME],
      MAC_APPS.map((app) => `Applications/${app}.app/Contents/MacOS/${app}`),
    ),
    ...within([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function succeeds(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { cwd: ROOT, env, stdio: "inherit" }).status === 0;
}

/** Finds a browser, or gets one: Debian's for root, otherwise Playwright's download. */
export function ensureBrowser({ find = findBrowser, run = succeeds, isRoot = process.getuid?.() === 0 } = {}): string {
  let path = find();
  if (!path && isRoot && run("apt-get", "update")) {
    run("apt-get", "install", "--yes", "--no-install-recommends", HEADLESS, "fonts-dejavu-core");
    path = find();
  }
  if (!path) {
    run(process.execPath, "node_modules/playwright-core/cli.js", "install", "--no-shell", "chromium");
    path = find();
  }
  if (path) return path;
  throw new Error(
    "The browser tests need Chrome, Chromium or Edge. None was found, and none could be fetched. " +
      "Install one, or set CHROME_PATH to its program. `npm run test:unit` needs no browser.",
  );
}

export function launchBrowser(flags: string[] = []): Promise<Browser> {
  const args = [...flags, "--disable-gpu", "--disable-quic", `--disable-features=${DISABLED_FEATURES.join()}`];
  return chromium.launch({ executablePath: ensureBrowser(), args });
}
