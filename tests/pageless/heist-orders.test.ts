import fc from "fast-check";
import { expect, test } from "vitest";
import { ledgerOf } from "../support/heist.ts";
import { openTable } from "../support/pageless/table.ts";
import { alarmOf, roll, rollPool } from "../support/play.ts";
import { updateActor } from "../support/sheets.ts";

const KINDS = { roll: 7, apply: 7, both: 3, undo: 5, spend: 4, assist: 3, sweep: 1, lower: 1 };

const step = fc.record({
  kind: fc.oneof(...Object.entries(KINDS).map(([kind, weight]) => ({ arbitrary: fc.constant(kind), weight }))),
  gm: fc.nat(1),
  pick: fc.nat(99),
  faces: fc.array(fc.constantFrom(1, 1, 3, 5, 6), { minLength: 2, maxLength: 5 }),
  delay: fc.constantFrom(0, 0, 15, 40),
  // Without a pause, the next step races this one.
  pause: fc.boolean(),
});

/** An order has one of each of these for each GM, in random places. */
const DISRUPTIONS = [0, 1].flatMap((gm) => ["reload", "dropOut", "end"].map((kind) => ({ kind, gm })));

const orders = fc
  .tuple(
    fc.array(step, { minLength: 70, maxLength: 70 }),
    fc.array(fc.integer({ min: 8, max: 69 }), { minLength: 6, maxLength: 6 }),
  )
  .map(([steps, places]) =>
    steps.flatMap((each, index) => [each, ...DISRUPTIONS.filter((_, at) => places[at] === index)]),
  );

/** Clicks the control as it is drawn at this moment, however stale. Resolves to whether there was one. */
const click = (page, id, control) =>
  page.evaluate(
    ([id, control]) => {
      const button = document.querySelector(`#chat [data-message-id="${id}"] [data-control^="${control}"]`);
      button?.click();
      return Boolean(button);
    },
    [id, control],
  );

test("random orders across two GMs leave the pool the sum of its live entries", async () => {
  const table = await openTable({ generation: 14 });
  const users = ["gm", "gm2"];
  const [player, ...gms] = await Promise.all(["player1", ...users].map((user) => table.join(user)));
  await updateActor(gms[0], "Vesper", { "system.savvy": 6 });
  await updateActor(gms[0], "Kit", { "ownership.default": 3 });
  const cards = [];
  const reached = new Set();

  async function take({ kind, gm, pick, faces, delay }) {
    const page = gms[gm];
    const id = cards.at(-1 - (pick % Math.min(3, cards.length)))?.id;
    const alarm = (name, options) =>
      page.evaluate(([name, options]) => void game.errantry.alarm[name](options), [name, options]);
    const post = async (posting) => cards.push({ id: await posting, ones: faces.filter((face) => face === 1).length });
    if (delay !== undefined) page.setDelay(delay);
    if (kind === "reload") await table.reload(page);
    else if (kind === "dropOut") {
      await table.leave(page);
      await click(gms[1 - gm], cards.at(-1)?.id, "apply");
      gms[gm] = await table.join(users[gm]);
    } else if (kind === "roll" || !id) await post(rollPool(player, faces));
    else if (kind === "apply") await click(page, id, "apply");
    else if (kind === "both") await Promise.all(gms.map((each) => click(each, id, "apply")));
    else if (kind === "undo") await click(page, id, "undoAlarm");
    else if (kind === "sweep") await alarm("roll");
    else if (kind === "lower") await alarm("adjust", { pool: -2, level: -1 });
    else if (kind === "end") await alarm("endRun", { dialog: false });
    else if (kind === "assist") {
      const about = cards.findLast((each) => !each.isAssist).id;
      await post(roll(player, "Kit", { dice: faces.length, help: "mistakes", approach: "Covers", about }, faces));
      cards.at(-1).isAssist = true;
    } else {
      // A GM's click races the spend.
      await table.settle();
      await post(rollPool(player, (faces = [6, 5, 1, 1])));
      await table.settle();
      await click(player, cards.at(-1).id, "savvy");
      await table.settle();
      const dialog = player.locator(".errantry-spend");
      // With no savvy left, the spend is refused.
      if (!(await dialog.count())) return;
      await dialog.getByLabel("Spend on").selectOption("cancel");
      await Promise.all([
        dialog.locator("[type=submit]").dispatchEvent("click"),
        pick % 2 && click(page, cards.at(-1).id, "apply"),
      ]);
      await table.settle();
      await dialog.waitFor({ state: "detached" });
    }
  }

  async function check() {
    await table.settle();
    const { number, entries } = await ledgerOf(gms[0]);
    const live = entries.filter(({ undone }) => !undone);
    const total = (key) => live.reduce((sum, entry) => sum + (entry[key] ?? 0), 0);
    const alarm = { pool: total("dice"), level: total("steps") };
    for (const page of [player, ...gms]) expect(await alarmOf(page)).toEqual(alarm);
    const { runs, savvy } = await player.evaluate(() => ({
      runs: Object.fromEntries(game.messages.map(({ id, flags }) => [id, flags.errantry?.run])),
      savvy: ["Vesper", "Kit"].map((name) => game.actors.getName(name).system.savvy),
    }));
    expect(Math.min(alarm.pool, alarm.level, ...savvy)).toBeGreaterThanOrEqual(0);
    const applied = live.filter(({ card }) => card);
    expect(new Set(applied.map(({ card }) => card)).size).toBe(applied.length);
    for (const { card, dice, kind } of applied) {
      const { ones } = cards.find(({ id }) => id === card);
      expect(runs[card]).toBe(number);
      expect(kind === "fumble" ? dice === ones : dice > 0 && dice <= ones).toBe(true);
    }
    if (savvy[0] < 6) reached.add("spend");
    for (const { kind, undone } of entries) reached.add(undone ? "undone" : kind);
  }

  await table.race(async () => {
    for (const each of fc.sample(orders, { seed: 20_261, numRuns: 1 })[0]) {
      await take(each);
      if (each.pause ?? true) await check();
    }
    await check();
  });
  expect([...reached]).toEqual(expect.arrayContaining(["fumble", "mistakes", "undone", "spend"]));
});
