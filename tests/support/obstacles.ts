// Putting an obstacle to the crew, and what the players then do with its card.
import type { Page } from "playwright-core";
import { PLACE } from "./heist.ts";
import { button, card, dialog, nextDice } from "./play.ts";

/** Gives the id of its card. */
export const put = (gm: Page, target: string, options = {}): Promise<string> =>
  gm.evaluate(async (given) => (await game.errantry.obstacle({ ...given, dialog: false })).id, { target, ...options });

export const editObstacle = (gm: Page, name: string, changes: object): Promise<void> =>
  gm.evaluate(
    async ([place, name, changes]) => void (await game.actors.getName(place).items.getName(name).update(changes)),
    [PLACE, name, changes] as const,
  );

/** Rolls the open dialog, with these faces first and then 3s, and gives the id of the roll. */
export async function throwDice(page: Page, faces: number[]): Promise<string> {
  const submit = dialog(page).locator("[type=submit]");
  const count = Number(/\d+/.exec(await submit.innerText())?.[0]);
  await nextDice(page, [...faces, ...Array<number>(count).fill(3)].slice(0, count));
  const own = () => game.messages.filter(({ isAuthor, type }) => isAuthor && type === "assetsTest").at(-1)?.id;
  await submit.click();
  await dialog(page).waitFor({ state: "detached" });
  return page.evaluate(own);
}

/** Presses a button on an obstacle's card, and rolls. */
export async function tryAt(page: Page, id: string, way: string, faces: number[]): Promise<string> {
  await button(card(page, id), way).click();
  return throwDice(page, faces);
}
