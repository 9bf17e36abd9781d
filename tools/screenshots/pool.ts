import type { Page } from "playwright-core";
import { button, card, roll } from "../../tests/support/play.ts";
import type { Studio } from "../lib/studio.ts";

/** Lays copies of some cards side by side, as wide as the chat log draws them. */
async function inRow(page: Page, ids: string[]): Promise<void> {
  const cards = await Promise.all(ids.map((id) => card(page, id).locator(".message-content").innerHTML()));
  const style =
    "position:fixed;top:0;left:0;z-index:999;display:flex;gap:12px;padding:8px 12px 12px;box-shadow:0 0 0 2px #1c1b20;background:#1c1b20";
  const cells = cards.map((html) => `<div class="errantry errantry-chat" style="width:290px">${html}</div>`);
  const row = `<div id="row" style="${style}">${cells.join("")}</div>`;
  await page.evaluate(`document.body.insertAdjacentHTML("beforeend", ${JSON.stringify(row)})`);
}

export default async function pool({ table, shoot }: Studio): Promise<void> {
  const [gm, vesper, kit] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  const sneak = { skill: "Stealth", guaranteed: 1, threshold: 4, reveal: true, approach: "Past the night desk" };
  const test = await roll(vesper, "Vesper", sneak, [6, 6, 5, 4, 3, 2, 1, 1]);
  await table.settle();
  const help = { skill: "Hacking", guaranteed: 1, about: test, help: "threshold", approach: "Loops the camera" };
  const assist = await roll(kit, "Kit", help, [5, 4, 4, 3, 3, 2, 2]);
  await button(card(vesper, test), "Spend savvy").click();
  await vesper.getByLabel("Spend on").selectOption("cancel");
  await vesper.locator(".errantry-spend [type=submit]").click();
  const contest = await roll(vesper, "Vesper", { kind: "contest", skill: "Fast talk" }, [6, 5, 4, 3, 2]);
  await table.settle();
  await roll(gm, "Guard", { kind: "contest", about: contest, skill: "Perception" }, [5, 5, 4, 4, 2, 1]);
  await table.settle();
  await inRow(vesper, [test, assist, contest]);
  await shoot("assets-follow-ups", vesper.locator("#row"));

  await gm.evaluate('new (game.settings.menus.get("errantry.houseListsMenu").type)().render(true).then(() => {})');
  const editor = gm.locator("#errantry-house-lists");
  await button(editor, "Savvy spends").click();
  await shoot("assets-house-lists", editor);
}
