import fc from "fast-check";
import { expect, test } from "vitest";
import { ACTION_KINDS } from "../../../src/rules/action-kinds.ts";
import { startRun } from "../../support/heist.ts";
import { SEEDED } from "../../support/numbers.ts";
import { seat } from "../../support/pageless/table.ts";

const count = (max) => fc.integer({ min: 0, max });
const some = (names, item) => fc.subarray(names).chain((picked) => fc.tuple(...picked.map(item)));

const gear = ([name, kind]) =>
  fc
    .record({ quantity: count(2), quality: count(3), left: count(2), lit: fc.boolean() })
    .map(({ left, lit, ...system }) => ({
      name,
      type: "errantGear",
      system: { ...system, kind, lit: lit && kind === "light", depletion: { value: left, max: 2 } },
    }));
const stack = (type) => (name) => count(2).map((quantity) => ({ name, type, system: { quantity } }));
const tracker = (name) => count(2).map((value) => ({ name, type: "assetsTracker", system: { value, cap: 2 } }));
const hp = fc.record({ value: count(8), max: fc.constant(8) });

const KIT = [
  ["Rope", "gear"],
  ["Torch", "light"],
  ["Sword", "weapon"],
  ["Mail", "armour"],
  ["Rations", "rations"],
];

/** A character, and the options of a roll that the GM will then rule on. */
const GAMES = {
  errant: fc.oneof(
    fc.record({
      type: fc.constant("errant"),
      system: fc.record({
        hp: fc.record({ value: count(10) }),
        exhaustion: count(9),
        coins: fc.record({ pennies: count(9) }),
      }),
      items: some(KIT, gear),
      options: fc.record({
        attribute: fc.constantFrom("phys", "skill", "mind", "pres"),
        action: fc.constantFrom("check", "save"),
      }),
    }),
    fc.record({ type: fc.constant("npc"), system: fc.record({ hp }), options: fc.constant({ attribute: "phys" }) }),
  ),
  assets: fc.record({
    type: fc.constant("runner"),
    ownership: fc.record({ default: fc.constantFrom(0, 3) }),
    system: fc.record({ savvy: count(2) }),
    items: fc
      .tuple(some(["Fine picks", "Deck"], stack("assetsGear")), some(["Strain", "Injury"], tracker))
      .map((two) => two.flat()),
    options: fc.constant({ dice: 3 }),
  }),
  falchion: fc.record({
    type: fc.constant("drifter"),
    system: fc.record({ hp }),
    items: some(["Rope", "Road bread"], stack("falchionGear")),
    options: fc.record({
      primary: fc.constant("mgt"),
      secondary: fc.constant("ref"),
      action: fc.constantFrom("check", "attack", "defence", "save"),
    }),
  }),
};

/** Runs in the client. It takes every offer of every grade in turn, and says what it found. */
async function tryOffers({ options, ...data }) {
  const actor = await Actor.create({ name: "Someone", ...data });
  const held = () =>
    JSON.stringify([
      actor.toObject().system,
      actor.items.map((item) => [item.id, item.toObject().system]).sort(),
      actor.effects.size,
    ]);
  const [before, card] = [held(), await game.errantry.roll(actor, { ...options, dialog: false })];
  const found = [];
  for (const grade of ["shaky", "risky", "dire", "weak", "strong"]) {
    const ruling = ["weak", "strong"].includes(grade)
      ? { verdict: "success", impact: grade }
      : { verdict: "failure", position: grade };
    await card.update({ system: { ruling } });
    const offers = card.system.outcomes;
    for (const { id } of offers) {
      const world = () =>
        held() + game.time.worldTime + game.errantry.alarm.pool + game.actors.map(({ system }) => system.heat).join();
      const [was, isAlive] = [world(), actor.system.hp?.value > 0];
      await game.errantry.applyOutcome(card, id);
      const { effects } = game.errantry.outcomes.all.find((each) => each.id === id);
      const fault =
        (effects.length > 0 && world() === was && "did nothing") || (isAlive && !actor.system.hp.value && "killed");
      await game.errantry.undoOutcome(card);
      if (fault || held() !== before) found.push(`${id} ${fault || "was not undone"}`);
    }
    if (offers.length < 2 || offers.length > 4) found.push(`${grade} has ${offers.length} offers`);
  }
  await card.delete();
  await actor.delete();
  return found;
}

test.each(Object.keys(GAMES))(
  "%s: every grade but fair has two to four offers, and each can be carried out",
  async (name) => {
    const [, gm] = await seat(["gm"]);
    await startRun(gm);
    const property = fc.asyncProperty(GAMES[name], fc.constantFrom("", ...ACTION_KINDS), async (character, tags) => {
      expect(await gm.evaluate(tryOffers, { ...character, options: { ...character.options, tags } })).toEqual([]);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 5, endOnFailure: true });
  },
);

test("every house outcome passes the checks of an import, and no two share their words", async () => {
  const [, gm] = await seat(["gm"]);
  const [house, read] = await gm.evaluate(() => {
    const plain = () => game.errantry.outcomes.all.map(({ source, isEdited, isOn, ...outcome }) => outcome);
    const house = plain();
    game.errantry.outcomes.add(house);
    return [house, plain()];
  });
  expect(read).toEqual(house);
  expect(new Set(house.map(({ label }) => label)).size).toBe(house.length);
});
