// Stat blocks with the quirks of the books and notes that they are copied from.
import { describe, expect, test } from "vitest";
import { parseStatBlocks } from "../../src/rules/stat-blocks/index.ts";

const spell = ({ alternative, count, name, formula, effect }) =>
  [alternative && "or", count, name, formula, effect && `(${effect})`].filter(Boolean).join(" ");

const oneLine = (attacks) => parseStatBlocks(`Threat 1, HP 2, ATT ${attacks}, MV 1, ML 5`)[0];
const table = (attacks, damage) =>
  parseStatBlocks(`Armor Class: 4\nHit Dice: 6\nAttacks: ${attacks}\nDamage: ${damage}\nMorale: 9`)[0];

describe("flat damage", () => {
  test.each([
    ["1 × nip (1)", "1 nip 1"],
    ["2 × sting (1 + poison)", "2 sting 1 (poison)"],
    ["swarm (2hp)", "1 swarm 2"],
    ["leech (1 hit point + drain)", "1 leech 1 (drain)"],
    ["peck (3 points of damage)", "1 peck 3"],
  ])("%s is read as written", (text, attack) => {
    const { attacks, unread } = oneLine(text);
    expect([attacks.map(spell), unread]).toEqual([[attack], []]);
  });

  test.each(["gaze (2 turns asleep)", "nip (1 or 2)", "claws 2", "sword (+1)", "slam (1,200)", "spit (1 + d4)"])(
    "%s is not taken for it",
    (text) => {
      expect(oneLine(text)).toMatchObject({ attacks: [{ formula: null }], unread: [{ field: "attacks" }] });
    },
  );

  test("a bracketed number is none when the damage has a line of its own", () => {
    expect(table("claws (2)", "1-4")).toMatchObject({ attacks: [{ formula: "1d4" }], unread: [{ field: "attacks" }] });
  });
});

test.each([
  ["1 sting", "1 + poison", ["1 sting 1 (poison)"]],
  ["2 claws/1 bite", "1/1/1-3", ["2 claws 1", "1 bite 1d3"]],
  ["2 claws/1 bite + breath", "1-4/1-4/3-24", ["2 claws 1d4", "1 bite 3d8 (breath)"]],
  ["2 claws/1 bite or breath", "1-4/1-4/3-24", ["2 claws 1d4", "1 bite 3d8", "or 1 breath"]],
  ["2 claws/1 bite/1 tail", "1-4/1-4/1-8", ["2 claws 1d4", "1 bite 1d4", "1 tail 1d8"]],
  ["2 claws/1 bite or 1 tail", "1-4/1-8/2-12", ["2 claws 1d4", "1 bite 1d8", "or 1 tail 2d6"]],
  ["1 butt or 2 hooves", "1-6 or 1-4/1-4", ["1 butt 1d6", "or 2 hooves 1d4"]],
  ["1 bite or gaze", "2-8 or special", ["1 bite 2d4", "or 1 gaze (special)"]],
  ["1 weapon", "1-6 or by weapon", ["1 weapon 1d6"]],
])("Attacks %s, Damage %s", (listed, damage, expected) => {
  const { attacks, unread } = table(listed, damage);
  expect([attacks.map(spell), unread]).toEqual([expected, []]);
});

test.each(
  Object.entries({
    "a web page's table": "Reed Imp\n\nArmour Class\t5 [14]\nHit Dice\t3+1\nAttacks\t1 × beak (1d8)\nMorale\t8",
    "a Markdown table":
      "## Reed Imp\n| Armour Class | 5 [14] |\n|:---|---|\n| Hit Dice | 3+1 |\n| Attacks | 1 × beak (1d8) |\n| Morale | 8 |",
    "a Markdown list": "## Reed Imp\n- **AC:** 5\n- **HD:** 3+1\n- **Attacks:** 1 beak\n- **Damage:** 1-8\n- **ML:** 8",
    "a room's text": "Reed Imp (AC 5, HD 3+1, #AT 1 beak, D 1-8, ML 8).",
  }),
)("%s", (_layout, text) => {
  const attacks = [{ name: "beak", formula: "1d8", effect: "" }];
  expect(parseStatBlocks(text)).toMatchObject([
    { name: "Reed Imp", description: "", ascendingAc: 14, hd: 3, morale: 8, attacks, unread: [] },
  ]);
});

test("a sentence that goes on after the brackets is no part of the last field", () => {
  expect(parseStatBlocks("Bog Men (AC 7, HD 2, MV 90' (30'), ML 8, AL C) wait here.")).toMatchObject([
    { name: "Bog Men", alignment: "C", description: "wait here." },
  ]);
});

test("a creature of one hit point, with a bite to match", () => {
  expect(parseStatBlocks("Rat: AC 9, HD 1 hp, #AT 1, D 1, MV 60' (20'), ML 5")).toMatchObject([
    { hd: 1, hp: 1, attacks: [{ formula: "1" }], unread: [] },
  ]);
});
