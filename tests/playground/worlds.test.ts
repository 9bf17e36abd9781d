// Starting a new world, and opening a file that holds none.
import { EventEmitter } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { WORLD_REPLACED } from "../../playground/protocol.ts";
import { startPlayground } from "../../playground/server/index.ts";
import { newWorld } from "../../playground/server/store.ts";
import { seatFor, Table } from "../../playground/server/table.ts";
import { play } from "../../tools/lib/play.ts";
import { tempFolder } from "../support/files.ts";
import { MANIFEST, plainSystem, SAMPLE } from "./data-system.ts";

const PLAYED = JSON.stringify(newWorld(SAMPLE));
const fileOf = (text) => join(tempFolder({ "world.json": text }), "world.json");

async function serve(options) {
  const playground = await startPlayground({
    port: 0,
    systemDir: plainSystem(),
    clientDir: tempFolder(),
    sample: SAMPLE,
    ...options,
  });
  onTestFinished(() => playground.close());
  return playground;
}

test.each([
  ["{}", /lacks the user "Gamemaster"/],
  ["null", /not a JSON object/],
  ["[]", /not a JSON object/],
  [`{"actors":{}}`, /"actors" is not a list of documents/],
  [`{"users":[null]}`, /"users" is not a list of documents/],
  ["", /Cannot read/],
])("a world file of '%s' is refused with the way out, which works", async (text, fault) => {
  const worldFile = fileOf(text);
  const { message } = await serve({ worldFile }).catch((error) => error);
  expect(message).toMatch(fault);
  expect(message).toMatch(/world\.json.*--fresh or --empty/s);
  expect((await serve({ worldFile, start: "sample" })).world()).toEqual(newWorld(SAMPLE));
});

test.each(["empty", "sample"])("a new %s world sets the last one aside", async (start) => {
  const [worldFile, onSetAside] = [fileOf(`${PLAYED}\n`), vi.fn()];
  await serve({ worldFile, start, onSetAside });
  expect(readFileSync(onSetAside.mock.lastCall[0], "utf8")).toBe(`${PLAYED}\n`);
  const { actors, scenes } = (await serve({ worldFile })).world();
  expect([actors.length > 0, scenes[0].tokens.length > 0]).toEqual([start === "sample", start === "sample"]);
});

test("a port in use leaves the world as it was", async () => {
  const worldFile = fileOf(PLAYED);
  const port = Number(new URL((await serve({})).url).port);
  await expect(serve({ worldFile, port, start: "empty" })).rejects.toThrow(/EADDRINUSE/);
  expect([readdirSync(dirname(worldFile)), readFileSync(worldFile, "utf8")]).toEqual([["world.json"], PLAYED]);
});

test("only a GM may start over, and a page of the old world cannot write to the new", () => {
  const table = new Table({ sample: SAMPLE });
  const [gm, player] = ["gm", "player1"].map((user) => {
    const line = Object.assign(new EventEmitter(), { send: vi.fn(), close: vi.fn(), terminate: vi.fn() });
    table.join(line, seatFor(new URLSearchParams({ user })), { manifest: MANIFEST, modules: [], indexes: {} });
    return line;
  });
  const startOver = JSON.stringify({ kind: "startOver", id: 1, start: "empty" });
  player.emit("message", startOver);
  expect(player.send).toHaveBeenLastCalledWith(expect.stringContaining("Only a GM"));
  expect(table.copy()).toEqual(newWorld(SAMPLE));

  gm.emit("message", startOver);
  expect(player.close).toHaveBeenCalledWith(WORLD_REPLACED);
  const write = { action: "create", documentName: "Actor", entries: [{ name: "Late", type: "hero" }], options: {} };
  gm.emit("message", JSON.stringify({ kind: "write", id: 2, write }));
  expect(table.copy()).toEqual(newWorld({}));
});

test("--fresh and --empty together are refused", async () => {
  await expect(play(["--fresh", "--empty"])).rejects.toThrow(/not both/);
});
