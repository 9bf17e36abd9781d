import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { commit } from "../../playground/server/database.ts";
import { startPlayground } from "../../playground/server/index.ts";
import { newWorld } from "../../playground/server/store.ts";
import { tempFolder } from "../support/files.ts";
import { HERO, MANIFEST, plainSystem, ROPE, SAMPLE, TOKEN } from "./data-system.ts";

const [GM, OWNER, OTHER] = ["gm00000000000000", "player1000000000", "player2000000000"];

function database(generation = 13) {
  const world = newWorld(SAMPLE);
  const write = (userId, action, documentName, entry, { parentUuid = null, ...options } = {}) => {
    const user = world.users.find(({ _id }) => _id === userId);
    const asked = { action, documentName, parentUuid, entries: [entry].flat(), options };
    return commit(asked, { world, manifest: MANIFEST, user, generation }).entries[0];
  };
  return { world, write };
}

describe("the server's rules", () => {
  test.each([
    ["another's actor", OTHER, "update", "Actor", { _id: HERO, name: "Mine" }],
    ["another's item", OTHER, "delete", "Item", { _id: ROPE }, { parentUuid: `Actor.${HERO}` }],
    ["another's token actor", OTHER, "update", "Actor", { _id: HERO, name: "Mine" }, { parentUuid: TOKEN }],
    ["a new actor", OWNER, "create", "Actor", { name: "New", type: "hero", ownership: { [OWNER]: 3 } }],
    ["ownership", OWNER, "update", "Actor", { _id: HERO, ownership: { default: 3 } }],
    ["a GM's field", OWNER, "update", "Actor", { _id: HERO, system: { secret: "x" } }],
    ["a message as another", OWNER, "create", "ChatMessage", { type: "base", author: GM }],
    ["another user", OWNER, "update", "User", { _id: OTHER, flags: { plain: { a: 1 } } }],
    ["their own role", OWNER, "update", "User", { _id: OWNER, role: 4 }],
    ["a world setting", OWNER, "create", "Setting", { key: "plain.pace", user: null, value: "2" }],
  ])("a player may not write %s, and a GM may", (_, userId, ...request) => {
    const { world, write } = database();
    expect(() => write(userId, ...request)).toThrow(/lacks permission/);
    expect(world).toEqual(newWorld(SAMPLE));
    write(GM, ...request);
    expect(world).not.toEqual(newWorld(SAMPLE));
  });

  test("two documents that a sample built from one object are stored apart", () => {
    const system = { hp: { value: 9 } };
    const { actors } = newWorld({ actors: ["Ann", "Bo"].map((name) => ({ name, type: "hero", system })) });
    expect(actors[0].system).toEqual(system);
    expect(actors[0].system).not.toBe(actors[1].system);
  });

  test("only its author or a GM may change a message", () => {
    const { write } = database();
    const { _id } = write(OWNER, "create", "ChatMessage", { type: "base", author: OWNER });
    expect(() => write(OTHER, "delete", "ChatMessage", { _id })).toThrow(/lacks permission/);
    expect(write(OWNER, "update", "ChatMessage", { _id, content: "Hi" })._stats.lastModifiedBy).toBe(OWNER);
  });

  test("a player may create a subtype with gmOnlyFields in v13 but not in v14", () => {
    const request = [OWNER, "create", "ChatMessage", { type: "ruled", author: OWNER }];
    expect(database(13).write(...request).type).toBe("ruled");
    expect(() => database(14).write(...request)).toThrow(/gmOnlyFields/);
  });

  test("an undeclared subtype refuses the whole request, and a kept id that is taken replaces the document", () => {
    const { world, write } = database();
    const good = { name: "Good", type: "hero" };
    expect(() => write(GM, "create", "Actor", [good, { ...good, type: "dragon" }])).toThrow(/"dragon"/);
    write(GM, "create", "Actor", { ...good, _id: HERO }, { keepId: true });
    expect(world.actors).toMatchObject([{ _id: HERO, name: "Good" }]);
    expect(write(GM, "create", "Actor", { ...good, _id: HERO })._id).not.toBe(HERO);
  });

  test("scripts and handlers are stripped from HTML fields", () => {
    const notes = `<p onclick="go()">Hi</p><script>go()</script>`;
    expect(database().write(OWNER, "update", "Actor", { _id: HERO, system: { notes } }).system.notes).toBe("<p>Hi</p>");
  });
});

describe("the server", () => {
  async function start(options = {}) {
    const clientDir = join(tempFolder({ "page/index.html": "page", "private.txt": "private" }), "page");
    const playground = await startPlayground({
      port: 0,
      systemDir: plainSystem(),
      clientDir,
      sample: SAMPLE,
      ...options,
    });
    onTestFinished(() => playground.close());
    return playground;
  }

  async function joinAsGM({ url }) {
    const socket = new WebSocket(`${url.replace("http", "ws")}/socket`);
    const [text] = await once(socket, "message");
    return { socket, name: JSON.parse(text).world.collections.actors[0].name };
  }

  test("serves the page, the system and known icons, and nothing else", async () => {
    const { url } = await start();
    const status = async (path) => (await fetch(url + path)).status;
    const served = ["/", "/systems/plain/en.json", "/icons/svg/sword.svg"];
    const missing = ["/icons/svg/spoon.svg", "/..%2Fprivate.txt", "/systems/plain/", "/%"];
    expect(await Promise.all([...served, ...missing].map(status))).toEqual([200, 200, 200, 404, 404, 404, 404]);
    expect(await (await fetch(`${url}/?user=bob`)).text()).toMatch(/no user "bob"/);
  });

  test("refuses a request that names another site", async () => {
    const { url } = await start();
    const [response] = await once(get(url, { headers: { host: "elsewhere.invalid" } }), "response");
    expect(response.resume().statusCode).toBe(400);
    const socket = new WebSocket(`${url.replace("http", "ws")}/socket`, { origin: "http://elsewhere.invalid" });
    await expect(once(socket, "open")).rejects.toThrow(/400/);
  });

  test("gives a copy of its world that another can start from", async () => {
    const users = [{ _id: OWNER, hotbar: { 1: "macro00000000000" } }];
    const settings = [{ key: "plain.pace", user: null, value: "2" }];
    const world = (await start({ sample: { ...SAMPLE, users, settings } })).world();
    expect(world).toMatchObject({ settings, users: [{}, {}, { ...users[0], name: "Player 1" }, {}] });
    expect((await start({ sample: world })).world()).toEqual(world);
  });

  test("keeps the world in its file until it is told to start afresh", async () => {
    const worldFile = join(tempFolder(), "saved", "world.json");
    const { socket } = await joinAsGM(await start({ worldFile }));
    const entries = [{ _id: HERO, name: "Bea" }];
    const write = { action: "update", documentName: "Actor", parentUuid: null, entries, options: {} };
    socket.send(JSON.stringify({ kind: "write", id: 1, write }));
    await once(socket, "message");
    expect((await joinAsGM(await start({ worldFile }))).name).toBe("Bea");
    expect((await joinAsGM(await start({ worldFile, start: "sample" }))).name).toBe("Ada");
    writeFileSync(worldFile, "{");
    await expect(start({ worldFile })).rejects.toThrow(/Cannot read .*world\.json/);
  });
});
