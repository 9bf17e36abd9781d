// A fight in the sample world. Oren has 15 of 18 HP and a d10 claymore; the Marsh Hound 22 HP and armour 1.
import type { Page } from "playwright-core";
import { messagesOfType } from "./play.ts";

export const HOUND = "Marsh Hound";
export const ATTACK = { action: "attack", against: HOUND };

/** As the first token of that name shows it. */
export const stateOf = (page: Page, name: string): Promise<{ hp: number; marks: string[]; defeated: boolean }> =>
  page.evaluate((name) => {
    const { actor, combatant } = canvas.scene.tokens.getName(name);
    return { hp: actor.system.hp.value, marks: [...actor.statuses], defeated: combatant?.isDefeated ?? false };
  }, name);

export const hp = async (page: Page, name: string): Promise<number> => (await stateOf(page, name)).hp;

export const setHp = (page: Page, name: string, value: number): Promise<void> =>
  page.evaluate(
    async ([name, value]) => void (await canvas.scene.tokens.getName(name).actor.update({ "system.hp.value": value })),
    [name, value] as const,
  );

export const startFight = (gm: Page): Promise<void> =>
  gm.evaluate(async () => {
    await TokenDocument.createCombatants(canvas.scene.tokens.filter(({ name }) => /Oren|Hound/.test(name)));
    await game.combat.startCombat();
  });

export const secondHound = (gm: Page, name = "Old Hound"): Promise<void> =>
  gm.evaluate(async (name) => {
    const data = canvas.scene.tokens.getName("Marsh Hound").toObject();
    await canvas.scene.createEmbeddedDocuments("Token", [{ ...data, name }]);
  }, name);

export const give = (page: Page, name: string, ...items: object[]): Promise<void> =>
  page.evaluate(
    async ([name, items]) => void (await game.actors.getName(name).createEmbeddedDocuments("Item", items)),
    [name, items] as const,
  );

export const falls = (page: Page): Promise<string[]> => messagesOfType(page, "falchionFall");
