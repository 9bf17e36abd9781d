import { describe, expect, test } from "vitest";
import { errant } from "../../src/rules/index.ts";
import { LIMITS, parseStatBlocks, toErrantNpc, toFalchionCreature } from "../../src/rules/stat-blocks/index.ts";

const { parseStatLine } = errant;

const spell = ({ alternative, count, name, formula, effect }) =>
  [alternative && "or", count ?? "?", name, formula, effect && `(${effect})`].filter(Boolean).join(" ");
const withAttacks = (attacks) => parseStatLine(`Threat 1, HP 6, ATT ${attacks}, MV 1, ML 7, AL Any`);
const oldSchool = ({ ac = "6 [13]", hd = "2", mv = "90' (30')" }) =>
  parseStatLine(`AC ${ac}, HD ${hd}, Att 1 × bite (1d6), MV ${mv}, ML 7`);

const WORKED =
  "AC 6 [13], HD 5** (22hp), Att 1 × beak (1d6 + petrification), THAC0 15 [+4], MV 90' (30'), ML 7, AL Neutral";

describe("Errant's own lines", () => {
  test("two attacks joined by “or”", () => {
    expect(parseStatLine("Threat 3, HP 17, ATT 1 × hooves (2D4) or horn (2D6), MV 2, ML 6, AL Chaotic")).toMatchObject({
      threat: 3,
      hp: 17,
      movement: 2,
      morale: 6,
      alignment: "Chaotic",
      attacks: [
        { name: "hooves", count: 1, formula: "2d4", alternative: false },
        { name: "horn", count: 1, formula: "2d6", alternative: true },
      ],
      notes: [],
      unread: [],
    });
  });

  test("a rider, and a second speed that is kept as a note", () => {
    const line = "Threat 4, HP 26, ATT 1 × sting (D6 + drowsiness), MV 1/4 (flying), ML 9, AL Neutral";
    expect(parseStatLine(line)).toMatchObject({
      threat: 4,
      hp: 26,
      movement: 1,
      morale: 9,
      attacks: [{ name: "sting", count: 1, formula: "1d6", effect: "drowsiness" }],
      notes: [{ field: "movement", text: "1/4 (flying)" }],
    });
  });

  test("the first of two HP values counts", () => {
    expect(parseStatLine("Threat 9, HP 80 (trunk)/15 (per root), ATT slam (D12), MV 0, ML 12")).toMatchObject({
      hp: 80,
      movement: 0,
      notes: [{ field: "hp", text: "80 (trunk)/15 (per root)" }],
    });
  });

  test.each([
    ["2 × hoof (D8) and either 1 × horn (D10) or bray", ["2 hoof 1d8", "1 horn 1d10", "or 1 bray"]],
    ["3 × lash (D4 + sleep), or gaze, or spit (2D6)", ["3 lash 1d4 (sleep)", "or 1 gaze", "or 1 spit 2d6"]],
    ["2x club (3D6+2) & stomp (2 d 8 - 1)", ["2 club 3d6+2", "1 stomp 2d8-1"]],
    ["claw x2 (d4)", ["2 claw 1d4"]],
    ["sting (D6 + 2D4 turns asleep)", ["1 sting 1d6 (2d4 turns asleep)"]],
    ["bite (D6 and rot, or D8)", ["1 bite 1d6 (and rot, or d8)"]],
    ["1 × axe (D8)", ["1 axe 1d8"]],
    ["none", []],
  ])("ATT %s", (text, attacks) => {
    expect(withAttacks(text).attacks.map(spell)).toEqual(attacks);
    expect(withAttacks(text).unread).toEqual([]);
  });
});

describe("old-school lines", () => {
  test("the worked example gives Threat 5, HP 30, MV 1, ML 7", () => {
    expect(parseStatLine(WORKED)).toMatchObject({ threat: 5, hp: 30, movement: 1, morale: 7, unread: [] });
  });

  test("a Falchion creature takes HD, hit points, attacks and morale as written", () => {
    expect(toFalchionCreature(parseStatBlocks(WORKED)[0])).toMatchObject({
      hd: 5,
      hp: 22,
      morale: 7,
      attacks: [{ name: "beak", count: 1, formula: "1d6", effect: "petrification" }],
    });
  });

  test.each([
    ["3+1", 3],
    ["3−1", 3],
    ["3**", 3],
    ["1-1", 1],
    ["½ (2hp)", 1],
    ["1hp", 1],
    ["10", 10],
  ])("HD %s is Threat %i", (hd, threat) => {
    expect(oldSchool({ hd })).toMatchObject({ threat, hp: 6 * threat });
  });

  test.each([
    ["6", 12],
    ["6 [13]", 12],
    ["5", 14],
    ["−1 [20]", 20],
    ["-2", 20],
    ["15", 14],
  ])("AC %s at 2 HD is %i HP", (ac, hp) => {
    expect(oldSchool({ ac }).hp).toBe(hp);
  });

  test("above 10 HD, Threat is HP ÷ 12 and at most 10", () => {
    expect(oldSchool({ hd: "15*" })).toMatchObject({ hp: 90, threat: 7 });
    expect(oldSchool({ ac: "0", hd: "36" })).toMatchObject({ hp: 324, threat: 10 });
  });

  test.each([
    ["30' (10')", 0],
    ["60’ (20’)", 1],
    ["120' (40') / 360' (120') flying", 2],
  ])("MV %s is %i movement dice", (mv, movement) => {
    expect(oldSchool({ mv }).movement).toBe(movement);
  });

  test.each([
    ["1-3/1-3/2-8 + rot", ["2 claws 1d3", "1 bite 2d4 (rot)"]],
    ["1d4/2-7", ["2 claws 1d4", "1 bite 1d6+1"]],
    ["1-8 each", ["2 claws 1d8", "1 bite 1d8"]],
    ["1-4/1-6/1-8", ["1 claws 1d4", "1 claws 1d6", "1 bite 1d8"]],
  ])("a B/X table, in two columns, with Damage %s", (damage, attacks) => {
    const npc = parseStatLine(
      `Fen Ape\nArmor Class: 6 No. Appearing: 1-6\nHit Dice: 2* Save As: F2\nMove: 90' (30') Morale: 9\n` +
        `Attacks: 2 claws/1 bite Treasure Type: B\nDamage: ${damage} Alignment: Chaotic`,
    );
    expect(npc).toMatchObject({ name: "Fen Ape", threat: 2, hp: 12, movement: 1, morale: 9, unread: [] });
    expect(npc.attacks.map(spell)).toEqual(attacks);
  });

  test.each([
    "Toll Thief: AC 7, HD 1, hp 4, #AT 1, D 1-6, MV 120' (40'), Save T1, ML 8",
    "Toll Thief (AC 7; HD 1; hp 4; #AT 1; Dmg 1d6; MV 120' (40'); ML 8)",
  ])("an adventure's one-line form: %s", (line) => {
    const creature = toFalchionCreature(parseStatBlocks(line)[0]);
    expect(creature).toMatchObject({ name: "Toll Thief", hd: 1, hp: 4, morale: 8, unread: [] });
    expect(creature.attacks.map(spell)).toEqual(["1 1d6"]);
  });
});

describe("what cannot be read is named, and no number is guessed", () => {
  test("figures", () => {
    const npc = parseStatLine("Threat 2-4, HP 2d6, ATT 1 × slam (D6), MV fast, ML 15, AL Any");
    expect(npc).toMatchObject({ threat: null, hp: null, movement: null, morale: null });
    expect(Object.fromEntries(npc.unread.map(({ field, text }) => [field, text]))).toEqual({
      threat: "2-4",
      hp: "2d6",
      movement: "fast",
      morale: "15",
    });
  });

  test.each(["1,200", "1.200", "1 200", "10 to 20", "12.5"])("HP %s", (hp) => {
    expect(parseStatLine(`Threat 2, HP ${hp}, MV 1, ML 7`)).toMatchObject({ hp: null, unread: [{ text: hp }] });
  });

  test.each([
    ["1d4 × bite (D6)", "? bite 1d6"],
    ["5 to 12 × bite (D10)", "? bite 1d10"],
    ["1 × slam (D)", "1 slam (d)"],
    ["1 × slam (1d6 × 10)", "1 slam (1d6 × 10)"],
  ])("ATT %s", (text, attack) => {
    expect(withAttacks(text).attacks.map(spell)).toEqual([attack]);
    expect(withAttacks(text).unread).toEqual([{ field: "attacks", text: text.toLowerCase() }]);
  });

  test("a figure that rests on an unread one", () => {
    const [block] = parseStatBlocks("AC 5 [14], HD 5 to 12 (8hp per HD), Att bite (1d10), MV 10-40', ML 9");
    expect(toErrantNpc(block)).toMatchObject({ threat: null, hp: null, movement: null, morale: 9 });
    expect(toFalchionCreature(block)).toMatchObject({ hd: null, hp: null });
  });

  test("Errant's lines give no Hit Dice", () => {
    expect(toFalchionCreature(parseStatBlocks("Threat 2, HP 14, ML 8")[0])).toMatchObject({
      hd: null,
      hp: 14,
      notes: [{ field: "threat", text: "2" }],
    });
  });
});

describe("many creatures", () => {
  test("each keeps its own name, description and specials", () => {
    const blocks = parseStatBlocks(
      [
        "Bell Toad",
        "Threat 1, HP 5, ATT 1 × tongue (D4), MV 1, ML 6, AL Neutral",
        "Toll - its croak wakes every sleeper; the threat ends at",
        "dawn.",
        "Slick - it cannot be held.",
        "",
        "Lamp Eel",
        "A long light under the ice.",
        "AC 7 [12], HD 2 (9hp), Att 1 × bite (1d6), MV 90' (30'), ML 7",
        "▶ Glow: Lights 10' of water.",
      ].join("\n"),
    );
    expect(blocks).toMatchObject([
      {
        name: "Bell Toad",
        description: "",
        specials: [
          { name: "Toll", text: "its croak wakes every sleeper; the threat ends at dawn." },
          { name: "Slick", text: "it cannot be held." },
        ],
      },
      { name: "Lamp Eel", description: "A long light under the ice.", specials: [{ name: "Glow" }] },
    ]);
  });

  test("prose that mentions a figure is no creature", () => {
    expect(parseStatBlocks("A foe of Threat 3 has more HP than one of Threat 2, and better morale.")).toEqual([]);
    expect(() => parseStatLine("")).toThrow(/^text must hold a stat line/);
    expect(() => parseStatLine(7)).toThrow(/^text must be a string/);
  });

  test("500 are read, and 501 or a byte over 1 MB are refused", () => {
    const rats = (count) => "Rat\nThreat 1, HP 2, ATT bite (D4), MV 1, ML 5\n".repeat(count);
    expect(parseStatBlocks(rats(LIMITS.tooMany))).toHaveLength(500);
    expect(() => parseStatBlocks(rats(501))).toThrow("text must be at most 500 creatures.");
    expect(parseStatBlocks(rats(1).padEnd(LIMITS.tooLong))).toHaveLength(1);
    expect(() => parseStatBlocks(" ".repeat(1_000_001))).toThrow("text must be at most 1 MB.");
    expect(() => parseStatBlocks("×".repeat(500_001))).toThrow("text must be at most 1 MB.");
  });
});
