import { expect, test } from "vitest";
import { addTracker, form, NOISE } from "../support/heist.ts";
import { alarmOf, button, dialog, lastCard, textOf } from "../support/play.ts";
import { storedData } from "../support/sheets.ts";
import { nextDice, openTable } from "../support/table.ts";

const MOST_STOPS = 250;

const hasFocus = (element) => element === document.activeElement;

/** Presses Tab until the control has the focus, which must show. */
async function reach(control, { key = "Tab" } = {}) {
  const { keyboard } = control.page();
  const element = await control.elementHandle();
  for (let stops = 0; !(await element.evaluate(hasFocus)); stops++) {
    if (stops === MOST_STOPS) throw new Error(`${key} never reaches ${control}.`);
    await keyboard.press(key);
  }
  const rings = await element.evaluate((each) =>
    [null, "::after"].map((part) => getComputedStyle(each, part).outlineStyle),
  );
  expect(rings.join(), `the focus ring of ${control}`).not.toBe("none,none");
}

async function use(control, options?) {
  await reach(control, options);
  await control.page().keyboard.press("Enter");
}

test("scenario 27: open a sheet, roll, spend savvy, apply a fumble and move a tracker by keyboard alone", async () => {
  const table = await openTable({ generation: 14 });
  const [gm, player] = await Promise.all(["gm", "player1"].map((user) => table.join(user)));
  await addTracker(gm, "Vesper", "Strain", { ...NOISE, spillover: "" });
  const { savvy } = await storedData(gm, "Vesper");

  await use(button(player.locator("#actors"), /^Vesper/));
  const sheet = player.locator(".e-sheet");
  const finesse = button(sheet, "Roll Finesse");
  const rollFinesse = async (faces) => {
    await use(finesse, { key: "Shift+Tab" });
    await nextDice(player, faces);
    await use(dialog(player).locator("[type=submit]"));
    await table.settle();
    expect(await finesse.evaluate(hasFocus), "a dialog hands the focus back").toBe(true);
  };
  await rollFinesse([5, 4, 3, 2, 1]);
  await expect.poll(() => textOf(player.locator(".errantry-announcer"))).toContain("Finesse");

  await use(button(lastCard(player), "Spend savvy"));
  const choice = form(player).getByLabel("Spend on");
  await reach(choice, { key: "Shift+Tab" });
  await player.keyboard.press("ArrowDown");
  await table.settle();
  expect([await choice.inputValue(), await choice.evaluate(hasFocus)]).toEqual(["cancel", true]);
  await use(form(player).locator("[type=submit]"));
  await expect.poll(async () => (await storedData(gm, "Vesper")).savvy).toBe(savvy - 1);

  await rollFinesse([5, 2, 1, 1, 1]);
  await use(button(lastCard(gm), "1"));
  await table.settle();
  await nextDice(gm, [2, 3, 4]);
  await use(button(lastCard(gm), "Apply fumble to alarm pool"));
  await expect.poll(() => alarmOf(player)).toEqual({ pool: 3, level: 0 });

  // Each redraw hands the focus back, so a second Enter moves it again.
  await use(button(sheet, "Trackers"), { key: "Shift+Tab" });
  await reach(button(sheet, "Raise Strain"));
  for (const reading of ["1 of 3", "2 of 3"]) {
    await player.keyboard.press("Enter");
    await table.settle();
    expect(await textOf(sheet.locator(".e-meter"))).toContain(reading);
  }
});
