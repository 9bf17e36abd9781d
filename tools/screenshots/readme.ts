import { addTracker, beginTest, NOISE, PLACE, startRun } from "../../tests/support/heist.ts";
import { button, card, chooseFromMenu, openRunPanel, openSheet, roll } from "../../tests/support/play.ts";
import type { Studio } from "../lib/studio.ts";

export default async function readme({ table, shoot }: Studio): Promise<void> {
  const player = await table.join("player1");
  const gm = await table.join("gm", { theme: "dark", viewport: { width: 2044, height: 1080 } });
  await addTracker(gm, PLACE, "Noise", { ...NOISE, value: 1 });
  await startRun(gm);
  const extended = await beginTest(gm, { name: "Cracking the vault", duration: 10, threshold: 8, team: ["Kit"] });
  await table.settle();
  await roll(gm, "Kit", { attribute: "wits", extended }, [6, 5, 4, 2, 2]);

  const fumble = await roll(player, "Vesper", { attribute: "finesse", approach: "Pick the lock" }, [5, 3, 1, 1, 1]);
  await button(card(gm, fumble), "2").click();
  await gm.evaluate("playground.nextDice([1, 4, 6])");
  await chooseFromMenu(gm, fumble, "Apply fumble to alarm pool");
  const lie = { primary: "wil", secondary: "foc", approach: "Lie to the ferryman", impact: "weak" };
  await card(gm, await roll(player, "Oren", lie, [3]))
    .locator(".e-offer")
    .first()
    .click();
  await roll(player, "Maud", { attribute: "phys", dv: 4, approach: "Climb the bell tower", position: "dire" }, [19]);
  for (const [window, left] of [
    [await openSheet(gm, "Maud"), 265],
    [await openRunPanel(gm), 997],
  ] as const) {
    await window.evaluate(({ id }, left) => {
      foundry.applications.instances.get(id).setPosition({ left, top: 112 });
    }, left);
  }
  await gm.mouse.move(0, 0);
  await shoot("table", gm);
}
