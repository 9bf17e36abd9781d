import { expect, test } from "vitest";
import { span } from "../src/rules/numbers.ts";
import { moved, replay, withHandEdits, woundBack } from "../src/table/changes/replay.ts";

const range = { max: 10 };

function play(start, amounts) {
  const steps = amounts.map((asked) => ({ asked, range, add: 0, from: 0 }));
  return { steps, now: replay(start, steps) };
}

/** The value once the first step has been taken back, and made again with each of these amounts. */
function amend([first, ...later], now, ...amounts) {
  const since = withHandEdits(first, later, now);
  const undone = replay(moved(woundBack(now, since), first.add, range), since);
  return amounts.reduce((value, asked) => replay(moved(woundBack(value, since), asked, range), since), undone);
}

test("taking a change back, or amending it, gives what the table would have had", () => {
  const amounts = [-12, -7, -3, 0, 4, 10];
  for (const start of span({ min: 0, max: 10 }))
    for (const first of amounts)
      for (const later of amounts.flatMap((one) => amounts.map((other) => [one, other]))) {
        const after = (...amended) =>
          amend(play(start, [first, ...later]).steps, play(start, [first, ...later]).now, ...amended);
        expect([after(), after(-6)]).toEqual([play(start, later).now, play(start, [-6, ...later]).now]);
      }
});

test("a number that was typed in keeps its place among the changes", () => {
  // A hit for 9 at 7 HP is lessened to 6, after the HP was typed back up to 10.
  expect(amend(play(7, [-9]).steps, 10, -6)).toBe(10);
  // The same, with a second hit for 7 after the typing.
  expect(amend([...play(7, [-9]).steps, ...play(10, [-7]).steps], 3, -6)).toBe(3);
  expect(amend(play(10, [-3]).steps, 5)).toBe(8);
  // The maximum has risen since.
  expect(amend(play(10, [-3]).steps, 12)).toBe(12);
});

test("a payment that could no longer be made stops the replay", () => {
  const payment = { asked: -4, add: 4, from: 1, inFull: true };
  expect([replay(4, [{ ...payment }]), replay(3, [{ ...payment }])]).toEqual([0, null]);
});
