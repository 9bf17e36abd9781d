import type { Studio } from "../lib/studio.ts";

export default async function creators({ table, shoot }: Studio): Promise<void> {
  const gm = await table.join("gm", { viewport: { width: 1400, height: 1000 } });
  const creator = gm.locator(".errantry-form");
  const calls = {
    "runner-creator": `createRunner({ name: "Calloway", role: "ghost", sideline: "locks", extra: "picks" })`,
    "drifter-creator": `createDrifter({ name: "Sunniva", background: "tombRobber" })`,
  };
  for (const [name, call] of Object.entries(calls)) {
    await gm.evaluate(`void game.errantry.${call}`);
    await shoot(name, creator);
    await creator.locator("[data-action=close]").click();
  }
}
