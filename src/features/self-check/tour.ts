import { t } from "../../foundry/i18n.ts";
import type { Options } from "../../table/forms/form.ts";
import { gameOfType } from "../../table/games.ts";
import { typeLabel } from "../../table/sheets/context.ts";
import { scratchActor, scratchItem, scratchRoll } from "./scratch.ts";
import { eventually, expectSame, type Trial } from "./trial.ts";

type Sheet = foundry.applications.api.ApplicationV2;

export async function withSheet(document: { sheet: unknown }, use: (sheet: Sheet) => Promise<void>): Promise<void> {
  const sheet = document.sheet as Sheet;
  await sheet.render({ force: true });
  await use(sheet).finally(() => sheet.close({ animate: false }));
}

/** The classes of each icon that Foundry's Font Awesome lacks. */
const blankIcons = ({ element }: Sheet): string[] =>
  [...element.querySelectorAll(".window-content i[class*=fa-]")]
    .filter((icon) => ["none", '""'].includes(getComputedStyle(icon, "::before").content))
    .map(({ className }) => className);

async function leafThrough(sheet: Sheet): Promise<void> {
  const tabs = (): HTMLElement[] => [...sheet.element.querySelectorAll<HTMLElement>("[data-action=tab]")];
  for (const index of tabs().keys()) {
    tabs()[index]?.click();
    await eventually(() => sheet.element.querySelector(`.tab.active[data-tab="${tabs()[index]?.dataset.tab}"]`));
    expectSame(blankIcons(sheet), []);
  }
  expectSame(getComputedStyle(sheet.element).getPropertyValue("--e-accent") !== "", true);
}

/** Opens each type's sheet, and each of its tabs. */
export function sheetTrials(): Trial[] {
  const trial = (documentName: string, type: string, make: () => Promise<{ sheet: unknown }>): Trial => ({
    name: t("SelfCheck.sheet", { kind: typeLabel({ documentName, type }), type }),
    run: async () => withSheet(await make(), leafThrough),
  });
  return [
    ...Actor.TYPES.filter(gameOfType).map((type) => trial("Actor", type, () => scratchActor(type))),
    ...Item.TYPES.filter(gameOfType).map((type) => trial("Item", type, () => scratchItem(type))),
  ];
}

const ROLLS: readonly { type: Actor.SubType; rollClass?: string; options: Options; item?: Item.SubType }[] = [
  { type: "errant", rollClass: "ErrantRoll", options: { attribute: "phys", dv: 4 } },
  { type: "errant", rollClass: "ErrantRoll", options: { attribute: "phys", dv: 0 } },
  { type: "errant", rollClass: "ErrantRoll", options: { attribute: "skill", action: "save", dv: 2 } },
  { type: "errant", rollClass: "ErrantRoll", options: { attribute: "mind", action: "opposed" } },
  { type: "errant", options: { weapon: "unarmed", target: "none" } },
  { type: "npc", rollClass: "ErrantRoll", options: { attribute: "pres", dv: 2 } },
  { type: "runner", rollClass: "PoolRoll", options: { dice: 6, threshold: 2 } },
  { type: "runner", rollClass: "PoolRoll", options: { dice: 10, guaranteed: 2 } },
  { type: "runner", rollClass: "PoolRoll", options: { dice: 4, kind: "contest" } },
  { type: "drifter", rollClass: "FalchionRoll", options: { primary: "mgt", secondary: "foc" } },
  { type: "drifter", rollClass: "FalchionRoll", options: { action: "defence" } },
  { type: "drifter", rollClass: "FalchionRoll", options: { action: "attack" }, item: "falchionWeapon" },
];

/** Posts each kind of roll, reads it as Foundry rebuilt it from the message, and draws its card. */
export const rollTrials = (): Trial[] =>
  ROLLS.map(({ type, rollClass, options, item }) => ({
    name: t("SelfCheck.roll", { type, options: JSON.stringify(options) }),
    async run(): Promise<void> {
      const actor = await scratchActor(type, { items: item ? [{ name: item, type: item }] : [] });
      const card = await scratchRoll(actor, options);
      const [rebuilt] = card.message.rolls;
      expectSame([rebuilt?.constructor.name, typeof rebuilt?.total], [rollClass ?? Roll.name, "number"]);
      if (rollClass) expectSame(Object.keys(rebuilt?.options ?? {}).length > 0, true);
      const drawn = await card.message.renderHTML();
      expectSame(drawn.querySelector(".e-card")?.textContent.includes(card.view().title), true);
    },
  }));
