// Whether a world may be played in, and how it is put back. What that takes is kept in the world itself, so that the
// next run can finish the work of one that was cut short.
import { COLLECTIONS, UNASKED } from "./core.ts";
import { Refusal } from "./join.ts";
import type { Config, Doc, Docs, Game, Scene } from "./page-api.ts";
import { FLAGS } from "./resident.ts";
import type { Seat } from "./seat.ts";

declare const CONFIG: Config;
declare const game: Game;

interface Held {
  kind: string;
  id: string;
  name: string;
  /** `given` is what Foundry or Errantry puts in any new world. */
  origin: "given" | "journeys" | "somebody";
}

interface Before {
  time: number;
  paused: boolean;
  /** The stored text of each setting, by its document's id. */
  settings: Record<string, string>;
  /** The keys of the GM's own `flags.errantry`. */
  flags: string[];
}

const NAMES_SHOWN = 8;
const SWEEPS = 5;
/** Long enough for the system to have begun any answer to a deletion. */
const QUIET_MS = 400;

const survey = ({ page }: Seat): Promise<Held[]> =>
  page.evaluate(
    ({ collections, flags, unasked }) => {
      function isGiven(kind: string, document: Doc): boolean {
        if (kind === "User") return document.id === game.user.id;
        if (kind === "Scene") return document.id === unasked.sceneId && !(document as Scene).tokens.contents.length;
        if (kind === "Folder") return document.type === unasked.folderType;
        if (kind !== "ChatMessage") return false;
        return document.type === "welcome" || Boolean(document.flags.core?.[unasked.messageFlag]);
      }
      // A copy that somebody made of a leftover has its mark too.
      const isOurs = ({ flags: { world }, _source }: Doc): boolean =>
        Boolean(world?.[flags.mark]) && !_source._stats?.duplicateSource;
      const held = Object.entries(collections).flatMap(([kind, key]): Held[] => {
        if (!(key in game)) return [];
        const all = Reflect.get(game, key) as Docs;
        const invalid = "invalidDocumentIds" in all ? [...(all.invalidDocumentIds as Set<string>)] : [];
        return [
          ...all.contents.map((document): Held => {
            const origin = isGiven(kind, document) ? "given" : isOurs(document) ? "journeys" : "somebody";
            return { kind, id: document.id, name: ("name" in document && document.name) || document.id, origin };
          }),
          ...invalid.map((id): Held => ({ kind, id, name: id, origin: "somebody" })),
        ];
      });
      const packs = game.packs.contents.filter(({ metadata }) => metadata.packageType === "world");
      return [
        ...held,
        ...packs.map(({ title }): Held => ({ kind: "Compendium", id: "", name: title, origin: "somebody" })),
      ];
    },
    { collections: COLLECTIONS, flags: FLAGS, unasked: UNASKED },
  );

const changedSettings = ({ page }: Seat): Promise<string[]> =>
  page.evaluate(() =>
    (game.settings.storage.get("world")?.contents ?? [])
      .filter(({ key }) => key.startsWith("errantry.") && key !== "errantry.format")
      .filter(({ key, _source }) => _source.value !== JSON.stringify(game.settings.settings.get(key)?.default))
      .map(({ key }) => key),
  );

async function noteOfBefore({ page }: Seat): Promise<Before | undefined> {
  const text = await page.evaluate((key) => game.user.flags.world?.[key], FLAGS.before);
  return typeof text === "string" ? (JSON.parse(text) as Before) : undefined;
}

const describe = ({ kind, name }: Held): string => `${kind} "${name}"`;

function listOf(names: string[]): string {
  const more = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Only reads. Resolves to whether an earlier run has left anything. */
export async function requireScratch(gm: Seat): Promise<boolean> {
  const [held, before] = [await survey(gm), await noteOfBefore(gm)];
  // With no note, no run was cut short, and whatever has the mark was brought here by somebody.
  const foreign = held.filter(({ origin }) => origin === "somebody" || (origin === "journeys" && !before));
  const settings = before ? [] : await changedSettings(gm);
  const names = [...foreign.map(describe), ...settings.map((key) => `the setting ${key}`)];
  if (names.length) {
    const remedy = "The journeys have changed nothing. Create a new world for them.";
    throw new Refusal(`That world holds what the journeys did not make: ${listOf(names)}.\n${remedy}`);
  }
  return Boolean(before);
}

/** From here on, each new document is marked. */
export const noteBefore = ({ page }: Seat): Promise<void> =>
  page.evaluate(async (key) => {
    const stored = game.settings.storage.get("world")?.contents ?? [];
    const before: Before = {
      time: game.time.worldTime,
      paused: game.paused,
      settings: Object.fromEntries(stored.map(({ id, _source }) => [id, _source.value])),
      flags: Object.keys(game.user.flags.errantry ?? {}),
    };
    // As text, since Foundry would merge an object with an older one.
    await game.user.update({ flags: { world: { [key]: JSON.stringify(before) } } });
  }, FLAGS.before);

async function removeDocuments({ page }: Seat, ours: Held[]): Promise<void> {
  for (const [kind, key] of Object.entries(COLLECTIONS)) {
    const ids = ours.filter((held) => held.kind === kind).map(({ id }) => id);
    if (!ids.length) continue;
    await page.evaluate(
      async ({ kind, key, ids, sceneId }) => {
        if (kind === "Scene") await game.scenes.get(sceneId)?.activate();
        // Before their users, since the server may delete these with them and not tell this page.
        const settings = kind === "User" ? (game.settings.storage.get("world")?.contents ?? []) : [];
        for (const setting of settings.filter(({ user }) => user && ids.includes(user))) await setting.delete();
        // The system may have deleted one along with another.
        const left = ids.filter((id) => (Reflect.get(game, key) as Docs).get(id));
        await CONFIG[kind]?.documentClass.deleteDocuments(left);
      },
      { kind, key, ids, sceneId: UNASKED.sceneId },
    );
  }
}

/** Resolves to what it had to put back. Core's other settings, and modules', are theirs to keep. */
const restoreState = ({ page }: Seat, before: Before): Promise<string[]> =>
  page.evaluate(async ({ time, paused, settings, flags }) => {
    if (game.paused !== paused) game.togglePause(paused, { broadcast: true });
    if (game.time.worldTime !== time) {
      await game.time.advance(time - game.time.worldTime);
      return ["the clock"];
    }
    const changed = (game.settings.storage.get("world")?.contents ?? [])
      .filter(({ key }) => key.startsWith("errantry.") || key === "core.time")
      .filter(({ id, _source }) => _source.value !== settings[id]);
    for (const setting of changed)
      await (setting.id in settings ? setting.update({ value: settings[setting.id] }) : setting.delete());
    const added = Object.keys(game.user.flags.errantry ?? {}).filter((key) => !flags.includes(key));
    for (const key of added) await game.user.unsetFlag("errantry", key);
    return [...changed.map(({ key }) => `the setting ${key}`), ...added.map((key) => `the GM’s flag ${key}`)];
  }, before);

/** The system answers some deletions with writes, so it sweeps until a sweep finds nothing. */
export async function putBack(gm: Seat): Promise<void> {
  const before = await noteOfBefore(gm);
  if (!before) return;
  await gm.closeWindows();
  for (let sweep = 1; ; sweep++) {
    await gm.rest(QUIET_MS);
    const ours = (await survey(gm)).filter(({ origin }) => origin === "journeys");
    await removeDocuments(gm, ours);
    const found = [...ours.map(describe), ...(await restoreState(gm, before))];
    if (!found.length) break;
    if (sweep === SWEEPS) throw new Error(`These could not be put back: ${listOf(found)}.`);
  }
  await gm.page.evaluate(async (key) => void (await game.user.unsetFlag("world", key)), FLAGS.before);
}

/** What appeared during a run with no mark may be somebody's work, so it stays, and the report says so. */
export async function expectNothingLeft(gm: Seat): Promise<void> {
  const left = (await survey(gm)).filter(({ origin }) => origin !== "given");
  if (left.length)
    throw new Error(`These lack the journeys’ mark, and were left alone: ${listOf(left.map(describe))}.`);
}
