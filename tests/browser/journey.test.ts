import { expect, test } from "vitest";
import { alarmOf, button, card, chooseFromMenu, dialog, lastCard, messagesOfType } from "../support/play.ts";
import { openMenu, openRunPanel, openSheet, textOf } from "../support/play.ts";
import { GENERATIONS, nextDice, openTable } from "../support/table.ts";

const APPLY = "Apply fumble to alarm pool";

test.each(GENERATIONS)(
  "v%i: from a click on an attribute to a fumble in the alarm pool, and back",
  async (generation) => {
    const table = await openTable({ generation });
    const pages = await Promise.all(["gm", "player1", "player2"].map((user) => table.join(user)));
    const [gm, player] = pages;

    async function click(name, rollButton, faces, submit) {
      const sheet = await openSheet(player, name);
      await nextDice(player, faces);
      await sheet.getByRole("button", { name: rollButton }).click();
      await button(dialog(player), submit).click();
      await dialog(player).waitFor({ state: "detached" });
      await table.settle();
      return textOf(lastCard(player));
    }

    expect(await click("Maud", /^Roll Physique/, [14], "Roll")).toMatch(
      /Physique Check.*14 Fair success .*Above DV 0, at or under 14 · 70%/,
    );
    expect(await click("Oren", /^Roll (MGT|Might).*(FOC|Focus)/, [11], "Roll")).toMatch(
      /11 Risky failure .*MGT 6 \+ FOC 4 = 10 · 50%/,
    );
    expect(await click("Vesper", /^Roll Wits/, [5, 1, 1, 1], "Roll 4 dice")).toMatch(
      /Wits.*Fumble 3 mistakes.*1 success/,
    );
    const [fumble] = await messagesOfType(gm, "assetsTest");

    const playerMenu = await openMenu(player, fumble);
    expect((await playerMenu.allInnerTexts()).join()).not.toContain("alarm");
    expect(await button(card(player, fumble), APPLY).count()).toBe(0);
    await player.keyboard.press("Escape");

    await nextDice(gm, [1, 4, 1]);
    await chooseFromMenu(gm, fumble, APPLY);
    await table.settle();

    async function expectRaised() {
      for (const page of pages) {
        expect(await alarmOf(page)).toEqual({ pool: 3, level: 2 });
        expect(await textOf(page.locator(".errantry-dock"))).toContain("Suspicious · 3 dice");
        expect(await textOf(lastCard(page))).toMatch(/Alarm roll After Vesper's fumble The alarm rises by 2/);
        expect(await lastCard(page).getByRole("img").getAttribute("aria-label")).toBe("Rolled 4, 1, 1.");
        expect(await textOf(card(page, fumble))).toContain("3 dice went to the alarm pool.");
      }
    }
    await expectRaised();
    await Promise.all(pages.map((page) => table.reload(page)));
    await table.settle();
    await expectRaised();
    expect(await textOf(await openRunPanel(player))).toMatch(
      /Suspicious alarm 2 of 6.*3 dice.*42%.*Vesper fumbled \+3 dice, alarm \+2/,
    );

    await chooseFromMenu(gm, fumble, "Undo in alarm pool");
    await table.settle();
    for (const page of pages) {
      expect(await alarmOf(page)).toEqual({ pool: 0, level: 0 });
      expect(await textOf(lastCard(page))).toContain("The GM undid this roll.");
    }
    expect(await button(card(gm, fumble), APPLY).count()).toBe(1);
  },
);
