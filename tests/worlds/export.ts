// Plays an evening in the playground and saves the world as `format-N.json`, or with a name as `format-N-NAME.json`.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FORMATS } from "../../src/features/migration/formats.ts";
import { launchBrowser } from "../../tools/lib/browser.ts";
import { ROOT } from "../../tools/lib/paths.ts";
import { createTable } from "../../tools/lib/table.ts";
import { form, submit } from "../support/heist.ts";
import { button, openSheet, rollPool } from "../support/play.ts";
import { playWorld } from "../support/played-world.ts";
import { meaningOf } from "./meaning.ts";

/** Stores every setting, the plain ones with a value that is not their default. The games and the alarm stay on. */
async function storeSettings() {
  await game.settings.set("errantry", "houseLists", {
    thresholdHints: [{ id: "brutal", label: "Brutal" }],
    alarmStates: ["Asleep", "Stirring", "Awake"].map((label, n) => ({ id: `s${n}`, label, text: label, dice: 0 - n })),
  });
  await game.errantry.savvy.weekPasses();
  for (const { namespace, key, config, choices } of game.settings.settings.values()) {
    if (namespace !== "errantry") continue;
    const value = game.settings.get(namespace, key);
    const other = { boolean: !value, number: value + 1, string: Object.keys(choices ?? { "House words": 0 }).at(-1) };
    await game.settings.set(namespace, key, config && !key.endsWith("Enabled") ? other[typeof value] : value);
  }
}

/** What is stored apart from any card: a typed step, an undo, a gift, and a waiting mistake whose card is deleted. */
async function leaveTraces(table, player) {
  const sheet = await openSheet(player, "Maud");
  for (const step of ["+500", "+20"]) {
    await sheet.locator('[name="system.xp"]').fill(step);
    await player.keyboard.press("Enter");
    await table.settle();
  }
  await button(sheet, /^Undo/).first().click();
  await button(sheet, "Gear").click();
  await button(sheet, "Give coins").click();
  await form(player).getByRole("textbox", { name: "Pennies" }).fill("1");
  await submit(player);
  await table.settle();
  await player.evaluate(
    (id) =>
      game.messages
        .get(id)
        .delete()
        .then(() => {}),
    await rollPool(player, [1, 6, 6, 6, 6]),
  );
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const name = process.argv.slice(2).join(" ");
if (!/^[a-z0-9-]*$/.test(name)) fail(`A world's name is one word of small letters, digits and hyphens, not "${name}".`);
const file = `tests/worlds/format-${FORMATS.at(-1).number}${name && `-${name}`}.json`;
if (existsSync(join(ROOT, file))) fail(`${file} is already saved. To add another: npm run export-world -- NAME`);

const browser = await launchBrowser();
const table = await createTable(browser);
try {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await playWorld({ table, gm, player });
  const sheet = await openSheet(player, "Vesper");
  await sheet.locator("[data-roll]").first().dragTo(player.locator('#hotbar [data-slot="1"]'));
  await leaveTraces(table, player);
  await gm.evaluate(storeSettings);
  await table.settle();
  if (table.problems().length > 0) throw new Error(table.problems().join("\n"));

  const saved = { meaning: await gm.evaluate(meaningOf), world: table.world() };
  writeFileSync(join(ROOT, file), `${JSON.stringify(saved, null, 1)}\n`);
  console.log(`Wrote ${file}.`);
} finally {
  await table.close();
  await browser.close();
}
