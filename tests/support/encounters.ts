import type { Page } from "playwright-core";
import { nextDice } from "./play.ts";

export const beast = (id: string): string => `Compendium.errantry.errant-npcs.Actor.${id.padEnd(16, "0")}`;

/** Makes a table with one face for each result, and gives its UUID. */
export const addTable = (gm: Page, name: string, results: object[], data: object = {}): Promise<string> =>
  gm.evaluate(
    async ({ name, results, data }) => {
      const ranged = results.map((result, place) => ({ range: [place + 1, place + 1], ...result }));
      return (await RollTable.create({ name, formula: `1d${results.length}`, results: ranged, ...data })).uuid;
    },
    { name, results, data },
  );

/** Puts the Company in a dungeon that has these tables. */
export const enterCaves = (gm: Page, tables: object): Promise<void> =>
  gm.evaluate(async (tables) => {
    await game.errantry.regions.enter(await game.errantry.regions.save({ name: "Caves", ...tables }));
  }, tables);

/** Rolls an encounter or a sign by the macro, and gives its card's id. */
export async function meet(gm: Page, faces: number[], options: object = {}): Promise<string> {
  await nextDice(gm, faces);
  return gm.evaluate(async (options) => (await game.errantry.encounter({ dialog: false, ...options })).id, options);
}

/** Takes an Exploration Turn whose every Event Die shows this face, and gives its card's id. */
export async function turn(gm: Page, face: number): Promise<string> {
  await nextDice(gm, [face]);
  return gm.evaluate(async () => {
    await game.errantry.company.takeTurn({ kind: "exploration" });
    return game.messages.contents.findLast(({ type }) => type === "errantEvent").id;
  });
}
