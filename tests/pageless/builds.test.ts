import { expect, test } from "vitest";
import { tempFolder } from "../support/files.ts";
import { notifications, seat } from "../support/pageless/table.ts";

const WARNING = expect.stringMatching(/hides a private roll.*14\.361/);

test.each([
  [13, 351, []],
  [14, 359, [WARNING]],
  [14, 360, [WARNING]],
  [14, 361, []],
])("on %i.%i only a GM is told, and only of a faulty build", async (generation, build, told) => {
  const setsBuild = tempFolder({
    "module.json": JSON.stringify({ id: "build", title: "Build", esmodules: ["build.js"] }),
    "build.js": `game.release.build = ${build};`,
  });
  const [, gm, player] = await seat(["gm", "player1"], { generation, modules: [setsBuild] });
  expect([await notifications(gm), await notifications(player)]).toEqual([told, []]);
});
