import { expect, test } from "vitest";
import { lastId } from "../../support/heist.ts";
import { CLIMB, offerOnly, offersOn, take } from "../../support/outcomes.ts";
import { press, seat } from "../../support/pageless/table.ts";
import { adjust, card, dialog, roll, said, textOf } from "../../support/play.ts";

const WORDS = { onSuccess: "You reach the belfry.", onFailure: "The bell rings." };

const ask = (gm, options) =>
  gm.evaluate(async (options) => {
    const actors = ["Maud", "Bram"].map((name) => game.actors.getName(name));
    return (
      await game.errantry.request({ game: "errant", actors, attribute: "phys", dv: 4, dialog: false, ...options })
    ).id;
  }, options);

const post = (gm, content) => gm.evaluate(async (content) => (await ChatMessage.create({ content })).id, content);

test("a request and a link say the stakes before the roll, and the card says the one that came true", async () => {
  const [, gm, player] = await seat(["gm", "player1"]);
  const request = await ask(gm, WORDS);
  expect(await said(player, request)).toContain("If it works: You reach the belfry. If it fails: The bell rings.");
  await press(card(player, request), "Roll for Maud", [9]);
  expect(await said(player, await lastId(player))).toMatch(/Fair success You reach the belfry\. Above/);

  const link = await post(gm, "[[/check phys dv=4 onSuccess=“You’re up.” failure='The bell rings.' sealed]]{Climb}");
  await card(player, link).locator("[data-does=roll]").click();
  expect(await textOf(dialog(player))).toContain(
    "If it works: You're up. If it fails: the GM has sealed what happens.",
  );
  await press(dialog(player), "Roll", [19]);
  expect(await said(player, await lastId(player))).toContain("The bell rings. The seal is broken.");
});

test("a player's page is the same whatever an unturned seal says, and whatever was offered", async () => {
  const pages = [];
  for (const secret of ["The bell rings.", "A wyvern wakes, and it is hungry."]) {
    const [table, gm, player] = await seat(["gm", "player1"], { seed: 7 });
    await offerOnly(gm, [{ id: "only", label: secret }]);
    const request = await ask(gm, { onFailure: secret, sealed: true });
    await press(card(player, request), "Roll for Maud", [9]);
    await post(gm, `[[/check phys sealed onFailure=${secret}]]`);
    const link = await post(gm, `[[/check phys sealed onFailure="${secret}"]]`);
    await press(card(gm, await roll(player, "Maud", CLIMB, [19])), "Draw others");
    await card(player, link).locator("[data-does=roll]").click();
    expect(await said(gm, request)).toContain(secret);
    pages.push(await player.evaluate(() => document.body.innerHTML));
    await table.close();
  }
  expect(pages[0]).toContain("The seal stays unbroken.");
  expect(pages[0]).toBe(pages[1]);
});

test("an unturned seal is offered on a later failure, once, even after its card is deleted", async () => {
  const [, gm] = await seat(["gm"]);
  const sealed = (onFailure, face) => roll(gm, "Maud", { ...CLIMB, onFailure, sealed: true }, [face]);
  await offerOnly(gm, []);
  await sealed("Turned for one of two.", 9);
  await sealed("Turned for one of two.", 19);
  await press(await adjust(gm, await sealed("Thrown away.", 9)), "Throw the seal away");
  await gm.evaluate(
    (id) =>
      game.messages
        .get(id)
        .delete()
        .then(() => {}),
    await sealed("The bell rings.", 9),
  );

  const later = await roll(gm, "Maud", CLIMB, [19]);
  const offers = await offersOn(gm, later);
  expect(offers).toMatchObject([{ label: "The bell rings." }]);
  await take(gm, later, offers[0].id);
  expect(await offersOn(gm, await roll(gm, "Maud", CLIMB, [19]))).toEqual([]);
});

test("a seal with nothing under it is refused", async () => {
  const [, gm] = await seat(["gm"]);

  await expect(roll(gm, "Maud", { ...CLIMB, sealed: true })).rejects.toThrow("There is no failure to seal");
});
