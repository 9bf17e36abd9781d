// What a table does many times in an evening. Each is measured for its writes, its reads and its time.
import type { Page } from "playwright-core";
import { raise, resolve } from "../../tests/support/alarm.ts";
import { pack } from "../../tests/support/errant-gear.ts";
import { ATTACK, HOUND, setHp } from "../../tests/support/falchion.ts";
import { endRun, startRun } from "../../tests/support/heist.ts";
import { put } from "../../tests/support/obstacles.ts";
import { CLIMB } from "../../tests/support/outcomes.ts";
import { button, card, nextDice, roll, rollPool } from "../../tests/support/play.ts";
import { updateActor } from "../../tests/support/sheets.ts";
import type { Table } from "../lib/table.ts";

type Act = () => Promise<unknown>;

export interface Deed {
  what: string;
  /** The most writes that it may take. */
  writes: number;
  /** Sets the scene, which is not measured, and gives the deed itself. */
  prepare(gm: Page): Promise<Act>;
}

const [FREE, PASSES, FAILS] = [6, 8, 20];
const MAUD = 'game.actors.getName("Maud")';

/** Makes a call under `game.errantry`, and gives the id of its card. */
export async function call(gm: Page, script: string, faces: number[] = []): Promise<string> {
  await nextDice(gm, faces);
  return gm.evaluate(`game.errantry.${script}.then((card) => card?.id)`);
}

const pressing =
  (gm: Page, id: string, name: string, faces: number[] = []): Act =>
  async () => {
    await nextDice(gm, faces);
    await button(card(gm, id), name).dispatchEvent("click");
  };

export const DEEDS: Deed[] = [
  { what: "a failure with its offers", writes: 1, prepare: async (gm) => () => roll(gm, "Maud", CLIMB, [FAILS]) },
  {
    what: "taking an outcome",
    writes: 4,
    async prepare(gm) {
      await updateActor(gm, "Maud", { "system.hp.value": 9 });
      const id = await roll(gm, "Maud", CLIMB, [FAILS]);
      return () => call(gm, `applyOutcome(game.messages.get("${id}"), "bruise")`);
    },
  },
  {
    what: "a Travel Turn",
    writes: 6,
    prepare: async (gm) => () =>
      call(gm, 'company.takeTurn({ action: "peregrinate", hour: "morning", weather: "clear" })', [FREE, PASSES]),
  },
  {
    what: "a lock move",
    writes: 2,
    prepare: async (gm) =>
      pressing(
        gm,
        await call(gm, 'lock({ type: "iron", code: "tap turn tap", modifier: "normal", dialog: false })'),
        "Tap",
      ),
  },
  {
    what: "an exchange",
    writes: 1,
    async prepare(gm) {
      await gm.evaluate('void canvas.tokens.placeables.find(({ name }) => name === "Maud").control()');
      const id = await call(gm, 'parley({ against: "Toll Wight", disposition: 7, dialog: false })');
      return pressing(gm, id, "Give", [PASSES]);
    },
  },
  {
    what: "a chase round",
    writes: 1,
    prepare: async (gm) =>
      pressing(gm, await call(gm, 'chase({ against: "Toll Wight", dice: 3, dialog: false })'), "Run", [3, 3]),
  },
  {
    what: "a purchase",
    writes: 5,
    prepare: async (gm) => () => call(gm, `treasure.buy(${MAUD}, { items: ["Chalk"] })`),
  },
  {
    what: "a Downtime Turn for two",
    writes: 11,
    async prepare(gm) {
      for (const name of ["Maud", "Bram"]) await updateActor(gm, name, { "system.hp.value": 1 });
      return () => call(gm, "downtime.begin()", [FREE]);
    },
  },
  {
    what: "a Falchion hit that fells",
    writes: 6,
    async prepare(gm) {
      await setHp(gm, HOUND, 1);
      return () => roll(gm, "Oren", ATTACK, [2, 6]);
    },
  },
  {
    what: "making a runner",
    writes: 7,
    prepare: async (gm) => () => call(gm, 'createRunner({ role: "ghost", dialog: false })'),
  },
  {
    what: "putting an obstacle",
    writes: 1,
    async prepare(gm) {
      await startRun(gm);
      return () => put(gm, "Water gate", { again: true });
    },
  },
  {
    what: "a response to the alarm",
    writes: 5,
    async prepare(gm) {
      await raise(gm);
      const id = await resolve(gm);
      await gm.locator("#errantry-run [data-action=close]").dispatchEvent("click");
      return () => card(gm, id).locator(".e-offer").first().dispatchEvent("click");
    },
  },
  {
    what: "a run's end and its report",
    writes: 11,
    async prepare(gm) {
      await startRun(gm);
      for (const approach of ["Climb", "Lie", "Hack"]) await rollPool(gm, [6, 5, 1], { approach });
      return () => endRun(gm);
    },
  },
];

export async function equip(gm: Page): Promise<void> {
  await pack(gm, "Maud", { burglarsTools: {} });
  await pack(gm, "Bram", {});
  await updateActor(gm, "Maud", { "system.coins": { guilders: 5, shillings: 0, pennies: 0 } });
  await gm.evaluate(`game.errantry.outcomes.add({
    id: "bruise", game: "errant", label: "A bruise.", grades: ["risky"], effects: [{ type: "damage", amount: 1 }],
  })`);
}

/** Prepares a deed, and hands it to `measure` at a settled table. A deed that writes nothing was refused. */
export async function measureDeed<Result>(
  table: Table,
  gm: Page,
  deed: Deed,
  measure: (act: Act) => Promise<Result>,
): Promise<Result> {
  const act = await deed.prepare(gm);
  await table.settle();
  const before = await gm.evaluate("playground.writes");
  const result = await measure(async () => {
    await act();
    await table.settle();
  });
  if (before === (await gm.evaluate("playground.writes"))) throw new Error(`Nothing came of ${deed.what}.`);
  return result;
}
