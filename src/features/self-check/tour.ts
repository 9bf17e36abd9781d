import { t } from "../../foundry/i18n.ts";
import { features } from "../../table/feature.ts";
import type { Options } from "../../table/forms/form.ts";
import { typeLabel } from "../../table/sheets/panels.ts";
import { scratchActor, scratchItem, scratchRoll } from "./scratch.ts";
import { eventually, expectSame, type Trial } from "./trial.ts";

type Sheet = foundry.applications.api.ApplicationV2;

async function leafThrough(sheet: Sheet, name: string): Promise<void> {
  expectSame(sheet.constructor.name, name);
  await sheet.render({ force: true });
  try {
    const tabs = (): HTMLElement[] => [...sheet.element.querySelectorAll<HTMLElement>("[data-action=showTab]")];
    for (const index of tabs().keys()) {
      tabs()[index]?.click();
      await eventually(() => tabs()[index]?.ariaCurrent === "true");
    }
    expectSame(getComputedStyle(sheet.element).getPropertyValue("--e-accent") !== "", true);
    expectSame(sheet.element.querySelector("prose-mirror")?.matches(":defined"), true);
  } finally {
    await sheet.close({ animate: false });
  }
}

/** Opens each type's sheet, and each of its tabs. */
export const sheetTrials = (): Trial[] =>
  features
    .flatMap((feature) => feature.sheets ?? [])
    .flatMap(({ document, name, types }) =>
      types.map((type) => ({
        name: t("SelfCheck.sheet", { kind: typeLabel({ documentName: document, type }), type }),
        async run(): Promise<void> {
          const { sheet } = await (document === "Actor" ? scratchActor(type) : scratchItem(type));
          await leafThrough(sheet as Sheet, name);
        },
      })),
    );

const ROLLS: readonly { type: string; rollClass?: string; options: Options; item?: string }[] = [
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

/** Posts each kind of roll, rebuilds it from what was stored, and draws its card. */
export const rollTrials = (): Trial[] =>
  ROLLS.map(({ type, rollClass, options, item }) => ({
    name: t("SelfCheck.roll", { type, options: JSON.stringify(options) }),
    async run(): Promise<void> {
      const actor = await scratchActor(type, { items: item ? [{ name: item, type: item }] : [] });
      const card = await scratchRoll(actor, options);
      const [stored = ""] = card.message._source.rolls;
      const rebuilt = Roll.fromJSON(stored);
      if (rollClass) expectSame(rebuilt.constructor.name, rollClass);
      expectSame([rebuilt.total, rebuilt.options], [card.message.rolls[0]?.total, card.message.rolls[0]?.options]);
      const drawn = await card.message.renderHTML();
      expectSame(drawn.querySelector(".e-card")?.textContent.includes(card.view().title), true);
    },
  }));
