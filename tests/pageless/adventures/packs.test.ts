// What every adventure and guide must be, whoever wrote it.
import { expect, test } from "vitest";
import { CONTENTS } from "../../../tools/lib/adventures.ts";
import { documentsOf, readPacks } from "../../../tools/lib/packs.ts";
import { importAdventure } from "../../support/adventures.ts";
import { GENERATIONS, seat } from "../../support/pageless/table.ts";

const packs = readPacks();
const adventures = packs.find(({ name }) => name === "adventures");
const built = documentsOf(adventures, packs);

/** Runs in the GM's page. */
async function faultsOf([adventure, fields]) {
  const { flattenObject, getProperty } = foundry.utils;
  const { implementation: editor } = foundry.applications.ux.TextEditor;
  const faults = [];
  // A row of a list may leave out what its model fills in.
  const holds = (kept, given) =>
    given && typeof given === "object"
      ? Object.entries(given).every(([key, value]) => holds(kept?.[key], value))
      : kept === given;
  async function check(written, document) {
    if (!document) return void faults.push(`${written.name} is missing`);
    for (const [path, value] of Object.entries(flattenObject(written.system ?? {}))) {
      const kept = getProperty(document._source.system, path);
      if (!holds(kept, value)) faults.push(`${written.name}: ${path}`);
    }
    const prose = [written.text?.content, written.description, written.system?.description, written.system?.notes];
    const html = await editor.enrichHTML(prose.join(" "), { relativeTo: document });
    for (const [fault] of html.matchAll(/(?:broken|\[\[|@UUID|\{\{)[^]{0,300}/g))
      if (!fault.startsWith("broken") || fault.startsWith('broken"')) faults.push(`${written.name}: ${fault}`);
    if (written.documentUuid && !(await fromUuid(written.documentUuid))) faults.push(written.documentUuid);
    for (const name of ["items", "pages", "results"])
      for (const child of written[name] ?? []) await check(child, document[name].get(child._id));
  }
  for (const field of fields) {
    for (const written of adventure[field] ?? []) {
      const document = game[field].get(written._id);
      await check(written, document);
      if (document?.folder?.name !== adventure.name) faults.push(`${written.name} is not in the folder`);
    }
  }
  return faults;
}

test.each(GENERATIONS)("v%i: each fits its models, has no broken link, and is the GM's alone", async (generation) => {
  const [, gm, player] = await seat(["gm", "player1"], { sample: {}, generation });
  const fields = Object.keys(CONTENTS);
  for (const adventure of built) {
    await importAdventure(gm, adventure.name);
    expect(await gm.evaluate(faultsOf, [adventure, fields])).toEqual([]);
  }
  const seen = (fields) =>
    fields.flatMap((field) => game[field].filter((each) => each.visible).map(({ name }) => name));
  expect(await player.evaluate(seen, fields)).toEqual([]);
  expect(await player.evaluate(() => game.packs.get("errantry.adventures").visible)).toBe(false);
});

test.each(built.map((each) => [each.name, each]))("%s has characters to hand out, each with a pitch", (_name, each) => {
  const characters = each.actors.filter(({ prototypeToken }) => prototypeToken.sight?.enabled);
  expect(characters.length).toBeGreaterThanOrEqual(3);
  expect(
    characters.filter(({ flags, prototypeToken }) => !flags?.errantry?.pitch || !prototypeToken.actorLink),
  ).toEqual([]);
});
