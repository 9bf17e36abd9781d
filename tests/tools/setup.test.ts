import { lstatSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ensureBrowser, findBrowser } from "../../tools/lib/browser.ts";
import { dependenciesAreCurrent, installDependencies } from "../../tools/lib/dependencies.js";
import { tempFolder } from "../support/files.ts";

describe("dependencies", () => {
  const lockfile = (packages) => JSON.stringify({ packages });
  const VITE = { "node_modules/vite": { version: "8.0.0" } };
  const LOCKED = {
    "package-lock.json": lockfile({ "": {}, ...VITE, "node_modules/fsevents": { version: "2.0.0", optional: true } }),
  };

  test.each([
    ["match the lockfile, less another system's optional packages", VITE, true],
    ["hold another version", { "node_modules/vite": { version: "7.0.0" } }, false],
    ["lack a package", {}, false],
  ])("that %s", (_case, installed, current) => {
    const root = tempFolder({ ...LOCKED, "node_modules/.package-lock.json": lockfile(installed) });
    expect(dependenciesAreCurrent(root)).toBe(current);
  });

  test("are missing from a fresh clone", () => {
    expect(dependenciesAreCurrent(tempFolder(LOCKED))).toBe(false);
  });

  test("behind a link are kept while they are current", () => {
    const root = tempFolder(LOCKED);
    symlinkSync(tempFolder({ ".package-lock.json": lockfile(VITE) }), join(root, "node_modules"), "junction");
    installDependencies(root);
    expect(lstatSync(join(root, "node_modules")).isSymbolicLink()).toBe(true);
  });
});

describe("the test browser", () => {
  test("is found on the PATH, unless CHROME_PATH names one", () => {
    const root = tempFolder({ "a/": "", "b/microsoft-edge": "", mine: "" });
    const PATH = [join(root, "a"), join(root, "b")].join(delimiter);
    expect(findBrowser({ PATH })).toBe(join(root, "b/microsoft-edge"));
    expect(findBrowser({ PATH, CHROME_PATH: join(root, "mine") })).toBe(join(root, "mine"));
    expect(() => findBrowser({ PATH, CHROME_PATH: join(root, "gone") })).toThrow("CHROME_PATH");
  });

  test("has a window, if one is wanted", () => {
    const PATH = tempFolder({ "chromium-headless-shell": "", chromium: "" });
    expect(findBrowser({ PATH })).toBe(join(PATH, "chromium-headless-shell"));
    expect(findBrowser({ PATH }, { headed: true })).toBe(join(PATH, "chromium"));
  });

  /** A machine where only the command that holds `cure` provides a browser. */
  function machine({ isRoot, cure, hasApt = true, found }) {
    const tried = [];
    const run = (command, ...args) => {
      const source = command === "apt-get" ? "apt" : "playwright";
      if (!tried.includes(source)) tried.push(source);
      const wanted = source === "apt" ? "chromium-headless-shell" : "chromium";
      if (source === cure && args.includes(wanted)) found = `from ${source}`;
      return source === "apt" ? hasApt : source === cure;
    };
    return { tried, isRoot, run, find: () => found };
  }

  test.each([
    [{ isRoot: true, found: "installed" }, "installed", []],
    [{ isRoot: true, cure: "apt" }, "from apt", ["apt"]],
    [{ isRoot: true, hasApt: false, cure: "playwright" }, "from playwright", ["apt", "playwright"]],
    [{ isRoot: false, cure: "playwright" }, "from playwright", ["playwright"]],
  ])("on %j is %s", (setup, path, tried) => {
    const host = machine(setup);
    expect([ensureBrowser(host), host.tried]).toEqual([path, tried]);
  });

  test("that cannot be had is explained", () => {
    expect(() => ensureBrowser(machine({ isRoot: true }))).toThrow(/Chrome, Chromium or Edge.*CHROME_PATH/);
  });
});
