import { expect, test } from "vitest";
import { GENERATIONS, nextDice, notifications, seat } from "../support/pageless/table.ts";
import { adjust, button, card, chooseFromMenu, roll, rollPool, setSetting, textOf, stakesOn } from "../support/play.ts";

const content = (page, id) => card(page, id).locator(".message-content");
const verdict = (page, id) => textOf(card(page, id).locator(".e-verdict"));

test.each(GENERATIONS)(
  "scenario 1, v%i: each visibility shows each game's card to just its viewers",
  async (generation) => {
    const [, gm, roller, other] = await seat(["gm", "player1", "player2"], { generation });
    const viewers = { public: [gm, roller, other], gm: [gm, roller], blind: [gm], self: [roller] };
    const games = [
      ["Maud", { attribute: "phys" }, [13]],
      ["Vesper", { dice: 2 }, [6, 1]],
      ["Oren", { primary: "mgt", secondary: "foc" }, [13]],
      ["Maud", { attribute: "phys", dv: -2 }, []],
    ];
    for (const [visibility, allowed] of Object.entries(viewers)) {
      const ids = [];
      for (const [name, options, faces] of games) ids.push(await roll(roller, name, { ...options, visibility }, faces));
      for (const page of [gm, roller, other]) {
        const drawn = await Promise.all(ids.map((id) => content(page, id).innerHTML()));
        if (allowed.includes(page)) for (const html of drawn) expect(html).toMatch(/success|failure/);
        else expect(new Set(drawn)).toEqual(new Set([expect.stringContaining("A private roll.")]));
      }
    }

    const [key, mode] = generation === 13 ? ["rollMode", "blindroll"] : ["messageMode", "blind"];
    await roller.evaluate(([key, mode]) => game.settings.set("core", key, mode), [key, mode]);
    const picked = await roll(roller, "Oren", { primary: "wil", secondary: "ref" }, [2]);
    expect(await textOf(content(roller, picked))).toBe("A private roll.");
    expect(await roller.locator(".errantry-announcer").textContent()).not.toContain("Oren");
    expect(await gm.locator(".errantry-announcer").textContent()).toContain("Oren. WIL + REF. Fair success");
  },
);

test("scenario 21: a natural 1 or 20 decides a Falchion check, and not an Errant one", async () => {
  const [, , player] = await seat(["gm", "player1"]);
  const edges = [
    ["Oren", { primary: "mgt", secondary: "foc", modifiers: [14] }, 20, "Natural 20 · Risky failure"],
    ["Oren", { primary: "mgt", secondary: "foc", difficulty: "extreme", threat: 4 }, 1, "Natural 1 · Fair success"],
    ["Maud", { attribute: "phys", dv: 1, position: "dire" }, 1, "Dire failure"],
  ];
  for (const [name, options, face, said] of edges) {
    expect(await verdict(player, await roll(player, name, options, [face]))).toBe(said);
  }
});

test("scenario 25, S3: the same d20 is judged again under the GM's rulings", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const id = await roll(player, "Maud", { attribute: "phys" }, [4]);
  const dv = (await adjust(gm, id)).getByLabel("DV");
  const setDv = async (typed) => {
    await dv.fill(typed);
    await dv.press("Enter");
  };
  await setDv("four");
  expect(await notifications(gm)).toEqual([expect.stringMatching(/^DV .*“four”/)]);
  await setDv("4");
  await button(await stakesOn(gm, id), "Shaky").click();
  expect(await textOf(content(player, id))).toMatch(/4 Shaky failure .*Above DV 4.*Changed by the GM/);
  expect(await card(player, id).locator(".message-content button").count()).toBe(0);
  await card(gm, id).getByLabel("Verdict").selectOption("Success");
  expect(await textOf(content(player, id))).toMatch(/Fair success.*overruled/);

  const falchion = await roll(player, "Oren", { primary: "mgt", secondary: "foc" }, [7]);
  await (await adjust(gm, falchion)).getByLabel("Difficulty").selectOption("hard");
  expect(await textOf(content(player, falchion))).toMatch(/7 Risky failure .*MGT 6 \+ FOC 4 − Hard 4 = 6/);
  await setSetting(gm, "stakesEverywhere", false);
  expect(await verdict(player, falchion)).toBe("Risky failure");
  expect(await verdict(player, await roll(player, "Oren", { primary: "mgt", secondary: "foc" }, [19]))).toBe("Failure");
  expect(await verdict(player, id)).toBe("Fair success");
});

test("E2: a Check that needed no roll is rolled once the GM raises its DV", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const sure = await roll(player, "Maud", { attribute: "phys", dv: -1 });
  expect(await textOf(content(player, sure))).toMatch(/Fair success It works. DV −1 is below 0/);
  await (await adjust(gm, sure)).getByLabel("DV").fill("0");
  await gm.keyboard.press("Enter");
  await nextDice(player, [15]);
  await button(card(player, sure), "Roll").click();
  expect(await textOf(content(gm, sure))).toContain("15 Risky failure");
});

test("scenarios 2, 18, 26: a threshold stays out of the player's page until the GM reveals it", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  const faces = [6, 5, 5, 2];
  const ids = [
    await rollPool(player, faces),
    await rollPool(player, faces),
    await rollPool(player, faces, { threshold: 12 }),
  ];
  await (await adjust(gm, ids[1])).getByLabel("In secret").selectOption("1");
  const drawn = await Promise.all(ids.map((id) => content(player, id).innerHTML()));
  expect(new Set(drawn)).toEqual(new Set([expect.stringContaining("Waiting for the GM")]));
  expect(await verdict(gm, ids[1])).toBe("Fair success");

  await card(gm, ids[1]).getByLabel("Hint").selectOption("Tricky");
  await button(card(gm, ids[0]), "2").click();
  await chooseFromMenu(gm, ids[2], "Reveal result");
  expect(await textOf(content(player, ids[0]))).toMatch(/Fair success.*3 successes, 2 needed · 1 to spare/);
  expect(await textOf(content(player, ids[1]))).toMatch(/3 successes.*It seems: Tricky/);
  expect(await verdict(player, ids[2])).toBe("Risky failure");
});

test("a pool that is traded away or empty rolls nothing, and a fumble can still succeed", async () => {
  const [, gm, player] = await seat(["gm", "player1"], { generation: 14 });
  const traded = await roll(player, "Vesper", { dice: 10, guaranteed: 2 });
  expect(await verdict(player, traded)).toBe("2 successes");
  expect(await verdict(player, await roll(player, "Vesper", { dice: 2, modifiers: [-4] }))).toBe("0 successes");
  const both = await rollPool(player, [5, 1, 1], { threshold: 1, reveal: true });
  expect(await verdict(player, both)).toBe("Done, but fumbled 2 mistakes");
  const rebuilt = await gm.evaluate(
    (id) => game.messages.get(id).rolls.map((r) => [r.constructor.name, r.total, r.outcome.successes]),
    traded,
  );
  expect(rebuilt).toEqual([["PoolRoll", 2, 2]]);
});
