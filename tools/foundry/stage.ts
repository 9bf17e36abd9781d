// Setting a journey's stage through Foundry's documents: users, the scene, actors, tokens and encounters.
import { MARKUP } from "./core.ts";
import { each, Skip, type Party } from "./journey.ts";
import type { Canvas, Config, Game, Token } from "./page-api.ts";
import { FLAGS } from "./resident.ts";
import { idOf, type Seat } from "./seat.ts";

declare const canvas: Canvas;
declare const CONFIG: Config;
declare const game: Game;

export const SCENE_ID = "errantryJourneys";
export const [OBSERVER, OWNER] = [2, 3];
const PLAYER = 1;
const SQUARE = 100;

export const create = ({ page }: Seat, kind: string, data: object): Promise<string> =>
  page.evaluate(
    async ({ kind, data }) => {
      const made = await CONFIG[kind]?.documentClass.create(data, { keepId: true });
      if (!made) throw new Error(`Foundry made no ${kind}.`);
      return made.id;
    },
    { kind, data },
  );

export async function addPlayers(gm: Seat, names: readonly string[]): Promise<void> {
  for (const name of names) await create(gm, "User", { name, role: PLAYER });
}

export const userIdOf = ({ page }: Seat): Promise<string> => page.evaluate(() => game.user.id);

/** Without WebGL there is nothing to wait for. Foundry refuses to show a scene while it loads another, so this asks again. */
export function expectScene(seat: Seat): Promise<void> {
  const isShown = (): Promise<boolean> =>
    seat.page.evaluate(async (id) => {
      const scene = game.scenes.get(id);
      if (!scene?.active) return false;
      if (!canvas.initialized) return true;
      if (canvas.ready && canvas.scene?.id !== id) await scene.view();
      return canvas.ready && canvas.scene?.id === id;
    }, SCENE_ID);
  return seat.expect("whether the journeys’ scene is shown", isShown, true);
}

/** An unlit hall, in which a player sees only by a token's light. */
export async function setScene({ gm, all }: Party): Promise<void> {
  const size = {
    width: 20 * SQUARE,
    height: 14 * SQUARE,
    padding: 0,
    grid: { size: SQUARE, distance: 5, units: "ft" },
  };
  const dark = { tokenVision: true, environment: { globalLight: { enabled: false } } };
  await create(gm, "Scene", { _id: SCENE_ID, name: "Journeys", ...size, ...dark });
  await gm.page.evaluate(async (id) => {
    await game.scenes.get(id)?.activate();
    if (game.paused) game.togglePause(false, { broadcast: true });
  }, SCENE_ID);
  await each(all, expectScene);
}

/** For a step that targets a token or drops one. */
export async function needTokens(...seats: Seat[]): Promise<void> {
  for (const seat of seats) {
    if (!(await seat.page.evaluate(() => canvas.initialized)))
      throw new Skip(`${seat.name}’s canvas did not start. It needs WebGL.`);
    // It is not ready while it is being drawn again.
    await expectScene(seat);
  }
}

/** For a step that asks what can be seen. */
export async function needCanvas(seat: Seat): Promise<void> {
  await needTokens(seat);
  if (!(await seat.page.locator(MARKUP.drawnBoard).count()))
    throw new Skip(`${seat.name}’s page draws no canvas, so nothing works out what a token sees.`);
}

/** Imports `pack/id`, and gives it to a player as their character. */
export async function importActor({ gm, all }: Party, entry: string, owner?: Seat): Promise<void> {
  const [pack = "", short = ""] = entry.split("/");
  const [id, userId] = [idOf(short), owner && (await userIdOf(owner))];
  await gm.page.evaluate(
    async ({ pack, id, userId, level }) => {
      const actor = await game.actors.importFromCompendium(
        game.packs.get(`errantry.${pack}`),
        id,
        {},
        { keepId: true },
      );
      if (!userId) return;
      await actor.update({ ownership: { [userId]: level } });
      await game.users.get(userId)?.update({ character: id });
    },
    { pack, id, userId, level: OWNER },
  );
  await each(all, (seat) =>
    seat.expect(
      `whether ${entry} has arrived`,
      () => seat.page.evaluate((id) => Boolean(game.actors.get(id)), id),
      true,
    ),
  );
  await owner?.expect(
    `whether ${entry} is theirs`,
    () => owner.page.evaluate((id) => game.actors.get(id)?.isOwner, id),
    true,
  );
}

/** Gives the new token's id. */
export const placeToken = ({ page }: Seat, name: string, column: number, row: number): Promise<string> =>
  page.evaluate(
    async ({ name, sceneId, at }) => {
      const token = await game.actors.getName(name)?.getTokenDocument(at);
      const [placed] =
        (await game.scenes.get(sceneId)?.createEmbeddedDocuments("Token", [token?.toObject() ?? {}])) ?? [];
      if (!placed) throw new Error(`Foundry made no token for ${name}.`);
      return placed.id;
    },
    { name, sceneId: SCENE_ID, at: { x: column * SQUARE, y: row * SQUARE } },
  );

export interface Placed extends Pick<Token, "id" | "actorId" | "actorLink"> {
  hp: unknown;
  sees: boolean;
  light: number[];
}

/** The scene's tokens of this name, as this user has them. */
export const tokensNamed = ({ page }: Seat, name: string): Promise<Placed[]> =>
  page.evaluate(
    ({ name, sceneId }) =>
      (game.scenes.get(sceneId)?.tokens.contents ?? [])
        .filter((token) => token.name === name)
        .map(({ id, actorId, actorLink, actor, sight, light }) => ({
          ...{ id, actorId, actorLink, sees: sight.enabled, light: [light.bright, light.dim] },
          hp: (actor as { system?: { hp?: { value: number } } } | null)?.system?.hp?.value,
        })),
    { name, sceneId: SCENE_ID },
  );

export function expectTokens(seats: Seat[], name: string, key: keyof Placed, expected: unknown[]): Promise<void> {
  return each(seats, (seat) =>
    seat.expect(
      `"${key}" of each ${name} token`,
      async () => (await tokensNamed(seat, name)).map((token) => token[key]),
      expected,
    ),
  );
}

/** Replaces the journeys' last encounter with one of these tokens. */
export async function newEncounter(gm: Seat, tokenIds: string[]): Promise<void> {
  await gm.page.evaluate(async (mark) => {
    for (const combat of game.combats.contents) if (combat.flags.world?.[mark]) await combat.delete();
  }, FLAGS.mark);
  const id = await create(gm, "Combat", { scene: SCENE_ID, active: true });
  await gm.page.evaluate(
    async ({ id, sceneId, tokenIds }) => {
      const tokens = game.scenes.get(sceneId)?.tokens;
      const combatants = tokenIds.map((tokenId) => ({ tokenId, sceneId, actorId: tokens?.get(tokenId)?.actorId }));
      await game.combats.get(id)?.createEmbeddedDocuments("Combatant", combatants);
    },
    { id, sceneId: SCENE_ID, tokenIds },
  );
}

/** The journeys' encounter, as this user has it. */
export const encounterOf = ({ page }: Seat): Promise<{ round?: number; withInitiative?: string[] }> =>
  page.evaluate((mark) => {
    const combat = game.combats.contents.find(({ flags }) => flags.world?.[mark]);
    const rolled = combat?.turns.filter(({ initiative }) => initiative !== null);
    return { round: combat?.round, withInitiative: rolled?.map(({ name }) => name) };
  }, FLAGS.mark);

export function expectRound(seats: Seat[], round: number): Promise<void> {
  return each(seats, (seat) => seat.expect("the round", async () => (await encounterOf(seat)).round, round));
}

export const timeOf = ({ page }: Seat): Promise<number> => page.evaluate(() => game.time.worldTime);
