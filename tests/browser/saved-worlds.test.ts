import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FORMATS } from "../../src/features/migration/formats.ts";
import { ROOT, readJson } from "../../tools/lib/paths.ts";
import { GENERATIONS, notifications, openTable } from "../support/table.ts";
import { meaningOf } from "../worlds/meaning.ts";

const FOLDER = join(ROOT, "tests", "worlds");
const FILES = readdirSync(FOLDER).filter((file) => file.endsWith(".json"));
const CURRENT = FORMATS.at(-1).number;

const formatOf = ({ settings }) => Number(settings.find(({ key }) => key === "errantry.format").value);

/** Each stored value that the open world has lost or changed. A migration that moves one says so here. */
function lostValues(world) {
  const lost = (stored, found, path) => {
    if (typeof stored !== "object" || stored === null) return stored === found ? [] : [path];
    if (Array.isArray(stored) && stored.length !== found?.length) return [path];
    return Object.entries(stored).flatMap(([key, value]) => lost(value, found?.[key], `${path}.${key}`));
  };
  // Format 2 keeps undo records in another shape. tests/pageless/faults/changes.test.ts undoes some.
  const dropMoved = (stored, found) => {
    const lines = Object.values(found?.errantry?.record ?? {}).map(({ text }) => text);
    if (stored?.errantry?.changes?.every(({ text }) => lines.includes(text))) delete stored.errantry.changes;
  };
  const within = (sources, documents) =>
    sources.flatMap(({ _id, system = {}, flags = {}, items }) => {
      const document = documents.get(_id);
      if (!document) return `${_id} is gone`;
      dropMoved(flags, document.flags);
      return [...lost({ system, flags }, document.toObject(), _id), ...(items ? within(items, document.items) : [])];
    });
  // It also keeps a round's length in seconds.
  const inSeconds = (_key, value) => {
    const { minutes, ...rest } = value ?? {};
    return typeof minutes === "number" ? { ...rest, seconds: minutes * 60 } : value;
  };
  const settings = world.settings.filter(
    ({ key, user }) => /^errantry\.(?!format$)/.test(key) && (user ?? game.user.id) === game.user.id,
  );
  return [
    ...["actors", "items", "messages", "combats", "macros", "journal"].flatMap((name) =>
      within(world[name], game[name]),
    ),
    ...world.scenes.flatMap(({ _id, tokens }) =>
      tokens.flatMap((token) => {
        const { flags, delta } = game.scenes.get(_id).tokens.get(token._id).toObject();
        dropMoved(token.delta?.flags, delta?.flags);
        return lost({ flags: token.flags ?? {}, delta: token.delta }, { flags, delta }, token._id);
      }),
    ),
    ...settings.flatMap(({ key, value }) =>
      lost(JSON.parse(value, inSeconds), game.settings.get(...key.split(".")), key),
    ),
  ];
}

/** The chat log would draw only its latest hundred. */
async function drawnCards() {
  const ids = [];
  for (const message of game.messages)
    if (message.visible && (await message.renderHTML()).querySelector(".e-card")) ids.push(message.id);
  return ids;
}

async function openEverything() {
  const items = new Map(game.actors.contents.flatMap(({ items }) => items.map((item) => [item.type, item])));
  for (const { sheet } of [...game.actors, ...items.values()]) {
    await sheet.render({ force: true });
    await sheet.close({ animate: false });
  }
}

const CASES = FILES.flatMap((file) => GENERATIONS.map((generation) => ({ file, generation })));

test.each(CASES)("$file opens whole on v$generation", async ({ file, generation }) => {
  const { world, meaning } = readJson(join(FOLDER, file));
  const table = await openTable({ sample: world, generation });
  const gm = await table.join("gm");
  await table.settle();
  expect(formatOf(table.world())).toBe(CURRENT);
  const upgraded = formatOf(world) < CURRENT ? [expect.stringContaining("upgraded this world")] : [];
  expect(await notifications(gm)).toEqual(upgraded);

  // From here on, what is checked is what the upgrade stored.
  await table.reload(gm);
  await table.settle();
  expect(await gm.evaluate(meaningOf)).toMatchObject(meaning);
  expect(await gm.evaluate(lostValues, world)).toEqual([]);
  // A player's greeting is a whisper to that player alone.
  const cards = world.messages.filter(({ type }) => !["base", "greeting"].includes(type));
  expect(await gm.evaluate(drawnCards)).toEqual(cards.map(({ _id }) => _id));
  await gm.evaluate(openEverything);
  expect(await notifications(gm)).toEqual([]);
});

test("each saved world is named for its format, and every format has one", () => {
  const saved = FILES.map((file) => formatOf(readJson(join(FOLDER, file)).world));
  expect(FILES.map((file) => Number(/^format-(\d+)(-[a-z0-9-]+)?\.json$/.exec(file)?.[1]))).toEqual(saved);
  expect(saved).toEqual(expect.arrayContaining(FORMATS.map(({ number }) => number)));
});

test("the saved worlds hold every type and setting", async () => {
  const gm = await (await openTable({ sample: {} })).join("gm");
  const declared = await gm.evaluate(() => [
    ...["Actor", "Item", "ChatMessage"].flatMap((name) => Object.keys(game.system.documentTypes[name])),
    ...[...game.settings.settings.keys()].filter((key) => key.startsWith("errantry.")),
  ]);
  const held = FILES.flatMap((file) => {
    const { actors, items, messages, settings } = readJson(join(FOLDER, file)).world;
    const documents = [...actors, ...actors.flatMap((actor) => actor.items ?? []), ...items, ...messages];
    return [...documents.map(({ type }) => type), ...settings.map(({ key }) => key)];
  });
  expect(declared.filter((name) => !held.includes(name))).toEqual([]);
});
