// What `npm run test:foundry` refuses, and how it leaves a world when it is stopped.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { BARE } from "../../playground/server/store.ts";
import { testFoundry } from "../../tools/foundry/command.ts";
import { rootOf } from "../../tools/foundry/join.ts";
import { ROOT, SYSTEM_DIR } from "../../tools/lib/paths.ts";
import { tempFolder } from "../support/files.ts";
import { GM, only, OPENED, scratchWorld, told } from "../support/journeys.ts";

const timeout = 300_000;
const MANIFEST = JSON.parse(readFileSync(join(SYSTEM_DIR, "system.json"), "utf8"));
const GIVEN = { password: "", signal: new AbortController().signal, say: () => {} };
const AS_OPENED = [
  "Foundry Virtual Tabletop (active)",
  "Gamemaster",
  "base",
  "core.time 500",
  "errantry.format",
  "welcome",
];

test.each([
  [[], /Give the address of a scratch world with --url/],
  [["--url", "foundry"], /must be an address that starts with http/],
  [["--url", "foundry", "--only", "chess"], /no journey "chess". Choose from: ownership, errant/],
  [["--url", "foundry", "--patience", "soon"], /--patience must be 1 to 999/],
])("%j is refused before anything is reached", async (args, reason) => {
  await expect(testFoundry(args, GIVEN)).rejects.toThrow(reason);
});

test("a report that could not be written is refused before the world is joined", async () => {
  const scratch = await scratchWorld();
  const folder = tempFolder({ "notes.txt": "" });
  await expect(scratch.run(["--out", folder])).rejects.toThrow(`${folder} is a folder.`);
  await expect(scratch.run(["--out", join(folder, "notes.txt", "report.html")])).rejects.toThrow("cannot be written");
  expect(scratch.holdings()).toEqual(["Gamemaster"]);
});

test("a site that is not Foundry, https for http and a closed port are each named", { timeout }, async () => {
  const site = createServer((_request, response) => response.setHeader("Connection", "close").end("A shop"));
  site.listen(0, "127.0.0.1");
  await once(site, "listening");
  onTestFinished(() => void site.close());
  const host = `127.0.0.1:${(site.address() as AddressInfo).port}`;
  const run = (url: string) =>
    testFoundry(["--url", url, "--patience", "1", "--out", join(tempFolder(), "report.html")], GIVEN);
  await expect(run(`http://${host}`)).rejects.toThrow("/join does not ask who is joining.");
  await expect(run(`https://${host}`)).rejects.toThrow(/\(ERR_SSL\w+\)\. Give its http:\/\/ address/);
  site.closeAllConnections();
  await once(site.close(), "close");
  await expect(run(`http://${host}`)).rejects.toThrow(`http://${host}/ (ECONNREFUSED). Start Foundry`);
});

test("a doubled slash never leads to another host", () => {
  const roots = ["//join", "//vtt", "/vtt//game//"].map((path) => rootOf(`https://foundry.invalid${path}`).href);
  expect(roots).toEqual(["/", "/vtt/", "/vtt/"].map((path) => `https://foundry.invalid${path}`));
});

test("the address of any of Foundry's pages will do, under a route prefix too", () => {
  const paths = ["", "/", "/join", "/game?x=1", "/vtt", "/vtt/join/", "/endgame"];
  expect(paths.map((path) => rootOf(`https://foundry.invalid${path}`).pathname)).toEqual([
    "/",
    "/",
    "/",
    "/",
    "/vtt/",
    "/vtt/",
    "/endgame/",
  ]);
});

test("another system's world is refused without being joined", async () => {
  const systemDir = tempFolder();
  writeFileSync(join(systemDir, "system.json"), JSON.stringify({ ...MANIFEST, id: "other", packs: [] }));
  // It has no script, so joining it would never end.
  const scratch = await scratchWorld({ systemDir });
  await expect(scratch.run()).rejects.toThrow(`That world’s system is "other".`);
});

test("a world that somebody is logged in to is refused", async () => {
  const scratch = await scratchWorld();
  const socket = new WebSocket(`${scratch.url.replace("http", "ws")}/socket?user=gm`);
  await once(socket, "message");
  await expect(scratch.run()).rejects.toThrow("Somebody is logged in");
  socket.close();
});

test("a wrong name and a wrong password are named", { timeout }, async () => {
  const scratch = await scratchWorld({ generation: 13, sample: { ...BARE, users: [{ _id: GM, password: "right" }] } });
  await expect(scratch.run(["--gm", "Warden"])).rejects.toThrow(`no user "Warden", only: Gamemaster.`);
  await expect(scratch.run([], { password: "wrong" })).rejects.toThrow(
    /could not log in: That is not Gamemaster’s password/,
  );
});

test("a world that holds anything of somebody's is refused, and is not changed", { timeout }, async () => {
  const mark = { world: { errantryJourneys: true } };
  const scratch = await scratchWorld({
    sample: {
      ...OPENED,
      seats: ["gm", "player1"],
      scenes: [{ ...OPENED.scenes[0], tokens: [{ name: "Statue" }] }],
      actors: [{ name: "Hob", type: "errant", flags: mark }],
      journal: [{ name: "Plans" }],
      packs: [{ _id: "loot000000000000", name: "loot", label: "Loot", type: "Item", documents: [] }],
      settings: [
        ...["assetsEnabled", "errantEnabled"].map((key, on) => ({
          key: `errantry.${key}`,
          value: String(Boolean(on)),
          user: null,
        })),
      ],
    },
  });
  const before = structuredClone(scratch.world());
  await expect(scratch.run()).rejects.toThrow(
    `did not make: Scene "Foundry Virtual Tabletop", Actor "Hob", JournalEntry "Plans", User "Player 1", Compendium "Loot", the setting errantry.assetsEnabled.\n`,
  );
  expect(scratch.world()).toEqual(before);
  expect(existsSync(scratch.out)).toBe(false);
});

test("a played world of an older format is refused without being upgraded", { timeout }, async () => {
  const { world: sample } = JSON.parse(readFileSync(join(ROOT, "tests", "worlds", "format-1.json"), "utf8"));
  const scratch = await scratchWorld({ sample });
  const before = structuredClone(scratch.world());
  await expect(scratch.run()).rejects.toThrow("That world holds what the journeys did not make");
  expect(scratch.world()).toEqual(before);
});

test("what somebody makes during a run is left alone, and the report says so", { timeout }, async () => {
  const scratch = await scratchWorld();
  function make(documentName: string, entry: object): void {
    const write = { action: "create", documentName, parentUuid: null, entries: [entry], options: {} };
    const tab = new WebSocket(`${scratch.url.replace("http", "ws")}/socket?user=gm`);
    tab.once("message", () => tab.send(JSON.stringify({ kind: "write", id: 1, write }), () => tab.close()));
  }
  function say(line: string): void {
    if (!line.includes("✓ Errantry finishes")) return;
    make("JournalEntry", { name: "Plans" });
    make("Combat", { type: "base" });
  }
  // This journey starts an encounter of its own.
  const { failed } = await scratch.run(only("falchion"), { say });
  expect(told(failed)).toEqual([expect.stringMatching(/were left alone: Combat "\w+", JournalEntry "Plans"\.$/)]);
  expect(scratch.holdings()).toEqual(["Gamemaster", "Plans", "base", "errantry.format", "welcome"]);
});

/** Runs the command itself, and sends it a signal once it has printed a line. */
async function interrupt({ url, out }, signal: NodeJS.Signals, at: RegExp) {
  const args = ["tools/run.js", "test-foundry", "--url", url, "--out", out, ...only("assets")];
  const command = spawn(process.execPath, args, { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void command.kill("SIGKILL"));
  createInterface(command.stdout).on("line", (line) => at.test(line) && command.kill(signal));
  return (await once(command, "close"))[0];
}

// Windows has no signal that a program can send and another catch.
test.skipIf(process.platform === "win32")(
  "Ctrl+C puts the world back, and the report says where it stopped",
  { timeout },
  async () => {
    const scratch = await scratchWorld({ generation: 13, sample: OPENED });
    expect(await interrupt(scratch, "SIGINT", /✓ Savvy regrows/)).toBe(130);
    expect(scratch.holdings()).toEqual(AS_OPENED);
    expect(scratch.page()).toMatch(/0 failed.*The run was stopped/s);
  },
);

test("what a killed run left is removed by the next, unless somebody has added to it", { timeout }, async () => {
  const killed = await scratchWorld({ sample: OPENED });
  await interrupt(killed, "SIGKILL", /✓ Savvy regrows/);
  const player = expect.stringMatching(/^Journeys One /);
  const left = { ...killed.world(), seats: ["gm"] };
  expect(killed.holdings()).toEqual(expect.arrayContaining([player, "core.time 605300"]));

  const added = await scratchWorld({ sample: { ...left, items: [{ name: "Heirloom", type: "errantGear" }] } });
  await expect(added.run()).rejects.toThrow(`did not make: Item "Heirloom".\n`);
  expect(added.holdings()).toContainEqual(player);

  const next = await scratchWorld({ sample: left });
  const stop = new AbortController();
  const say = (line: string) => line.includes("What an earlier run left") && stop.abort();
  const { passed, failed } = await next.run([], { signal: stop.signal, say });
  expect([told(failed), passed[1].name]).toEqual([[], "What an earlier run left is removed"]);
  expect(next.holdings()).toEqual(AS_OPENED);
});
