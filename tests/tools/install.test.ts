import { readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findSystemsFolder, installSystem } from "../../tools/lib/install.ts";
import { tempFolder } from "../support/files.ts";

const hostAt = (home, platform = "darwin") => ({ platform, home, cwd: home });
const manifest = (id, version) => JSON.stringify({ id, version });
const listing = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
const built = () => tempFolder({ "system.json": manifest("errantry", "2.0.0"), "lang/en.json": "{}" });
const MAC = "Library/Application Support/FoundryVTT";

describe("finding Foundry's data", () => {
  test.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", MAC],
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
  ])("on %s it is in %s", (platform, folder) => {
    const home = tempFolder({ [`${folder}/Data/systems/`]: "" });
    expect(findSystemsFolder(undefined, hostAt(home, platform))).toBe(join(home, folder, "Data/systems"));
  });

  test("options.json leads to data that was moved, past what was left behind", () => {
    const home = tempFolder({ [`${MAC}/Data/systems/`]: "", [`${MAC}/Config/`]: "", "moved/Data/systems/": "" });
    writeFileSync(join(home, MAC, "Config/options.json"), JSON.stringify({ dataPath: join(home, "moved") }));
    expect(findSystemsFolder(undefined, hostAt(home))).toBe(join(home, "moved/Data/systems"));
  });

  test("a damaged options.json is named", () => {
    const home = tempFolder({ [`${MAC}/Config/options.json`]: "{" });
    expect(() => findSystemsFolder(undefined, hostAt(home))).toThrow(/options\.json is not readable JSON.*--data/);
  });

  test.each([
    "My Games",
    "My Games/",
    "My Games/Data",
    "My Games/Data/systems",
    "~/My Games",
    '"~/My Games"',
    " '~/My Games/Data' ",
    "“My Games”",
    'HOME/My Games"',
  ])("--data %s", (typed) => {
    const home = tempFolder({ "My Games/Data/systems/": "" });
    expect(findSystemsFolder(typed.replace("HOME", home), hostAt(home))).toBe(join(home, "My Games/Data/systems"));
  });

  test.each([
    [undefined, /FoundryVTT does not exist[^]*--data/],
    ["nowhere", /nowhere does not exist/],
    ["Documents", /Documents has no Data\/systems/],
    ["Documents/systems", /systems has no Data\/systems/],
    ['""', /--data is empty/],
  ])("--data %s is refused, and nothing is made", (typed, reason) => {
    const home = tempFolder({ "Documents/systems/": "" });
    expect(() => findSystemsFolder(typed, hostAt(home))).toThrow(reason);
    expect(listing(home)).toEqual(["Documents", "Documents/systems"]);
  });
});

describe("installing", () => {
  const INSTALLED = ["errantry", "errantry/lang", "errantry/lang/en.json", "errantry/system.json"];

  test("adds its own folder and nothing else", () => {
    const systems = tempFolder({ "other/system.json": "{}" });
    expect(installSystem(built(), systems)).toEqual({ target: join(systems, "errantry"), replaced: undefined });
    expect(listing(systems)).toEqual([...INSTALLED, "other", "other/system.json"]);
  });

  test("replaces an older copy whole", () => {
    const systems = tempFolder({ "errantry/system.json": manifest("errantry", "1.0.0"), "errantry/old.js": "" });
    expect(installSystem(built(), systems).replaced).toBe("1.0.0");
    expect(listing(systems)).toEqual(INSTALLED);
    expect(readFileSync(join(systems, "errantry/system.json"), "utf8")).toContain("2.0.0");
  });

  test.each([
    ["holds something other", { "errantry/notes.txt": "mine" }],
    ["holds something other", { "errantry/system.json": manifest("other", "1") }],
    ["is a git checkout", { "errantry/system.json": manifest("errantry", "1"), "errantry/.git/HEAD": "" }],
    ["is a file", { errantry: "" }],
  ])("leaves alone a target that %s", (reason, files) => {
    const systems = tempFolder(files);
    const before = listing(systems);
    expect(() => installSystem(built(), systems)).toThrow(reason);
    expect(listing(systems)).toEqual(before);
  });

  test("leaves alone a link, and what it points to", () => {
    const [systems, linked] = [tempFolder(), tempFolder({ "system.json": manifest("errantry", "1") })];
    symlinkSync(linked, join(systems, "errantry"), "junction");
    expect(() => installSystem(built(), systems)).toThrow("is a link");
    expect(listing(linked)).toEqual(["system.json"]);
  });

  test("a copy that fails leaves the older one in place", () => {
    const systems = tempFolder({ "errantry/system.json": manifest("errantry", "1.0.0") });
    expect(() => installSystem(join(tempFolder(), "missing"), systems)).toThrow("nothing changed");
    expect(listing(systems)).toEqual(["errantry", "errantry/system.json"]);
  });
});
