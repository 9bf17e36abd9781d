// The forms of other games, their layouts, and the doubts that they raise. Every block is invented.
import { describe, expect, test } from "vitest";
import { parseStatBlocks, readPaste, toErrantNpc, toFalchionCreature } from "../../src/rules/stat-blocks/index.ts";

const spell = ({ alternative, count, name, formula, damageType, effect }) =>
  [alternative && "or", count, name, formula, damageType, effect && `(${effect})`].filter(Boolean).join(" ");
const doubts = ({ unread }) => unread.map(({ field, doubt }) => [field, doubt].filter(Boolean).join(" "));
const lines = (...all) => all.join("\n");
const read = (text) =>
  parseStatBlocks(text).map((block) => ({
    ...block,
    attacks: block.attacks.map(spell),
    specials: block.specials.map(({ name }) => name),
    unread: doubts(block),
  }));
const STATS = "AC 7, HD 1, Att 1 bite (1d4), ML 7";

describe("attacks", () => {
  const armed = (attacks) => read(`Imp: AC 6, HD 4, ${attacks}, ML 7`)[0];

  test.each([
    ["#AT 2 claws/1 bite + squeeze, D 1d4/1d8/2d6", ["2 claws 1d4", "1 bite 1d8 (squeeze 2d6)"]],
    ["#AT 2 claws/1 bite + squeeze, D 1d4/1d4/1d8/2d6", ["2 claws 1d4", "1 bite 1d8 (squeeze 2d6)"]],
    ["Att 1 touch, D Special", ["1 touch (special)"]],
    ["Att 2 × claw (1d4) 1 × bite (1d8)", ["2 claw 1d4", "1 bite 1d8"]],
    ["#At 1 bite + gulp on 19 or 20, Dam 1d8", ["1 bite 1d8 (gulp on 19 or 20)"]],
    ["Att 1 × weapon (1d6 or by weapon)", ["1 weapon 1d6"]],
    ["Att 1 × weapon (1d4 or by weapon - 1)", ["1 weapon 1d4"]],
    ["Att 1 bite (1d4) or by weapon", ["1 bite 1d4", "or 1 weapon (by weapon)"]],
    ["Att fire breath (3D6 burning)", ["1 fire breath 3d6 burning"]],
    ["Att 1 jolt (1d6 lightning + stun), 2 claws (1d4 slashing)", ["1 jolt 1d6 shock (stun)", "2 claws 1d4"]],
    ["Att 1 × hoof or horn (1d6)", ["1 hoof or horn 1d6"]],
    ["Atk +1 flail (1d8+1) or sling x2 (1d4)", ["1 +1 flail 1d8+1", "or 2 sling 1d4"]],
    ["Att 3 (2 claws, 1 bite), Dmg 1d3/1d3/1d6", ["2 claws 1d3", "1 bite 1d6"]],
    ["Att 3 (claw, claw, bite), Dmg 1d3/1d3/1d6", ["2 claw 1d3", "1 bite 1d6"]],
    ["Att 3 (claws, bite), Dmg 1d3/1d3/1d6", ["2 claws 1d3", "1 bite 1d6"]],
    ["Att 3 (1d3/1d3/1d6)", ["2 1d3", "1 1d6"]],
    ["#AT 4, D 1-4 (x4)", ["4 1d4"]],
    ["#AT 1, D 4-14", ["1 2d6+2"]],
    ["#At 1 bite, 2 fins, Dam 1d4 + rot fin, 2d8 bite", ["1 bite 2d8", "2 fins 1d4 (rot)"]],
    ["#At 2 claws, 1 bite + crush, Dam 1d4 claw, 1d6 bite, 2d6 crush", ["2 claws 1d4", "1 bite 1d6 (crush 2d6)"]],
    ["#At 1 claw, 1 bite, Dam 1d4 claw, 1d6 bite, all plus sleep", ["1 claw 1d4 (sleep)", "1 bite 1d6 (sleep)"]],
    ["#At 1 peck or 1 weapon, Dam 1d4 peck, 1d8 or by weapon", ["1 peck 1d4", "or 1 weapon 1d8"]],
    ["#At 3 stings, Dam 1d10 per sting", ["3 stings 1d10"]],
    ["#At 1 bite, Dam 1d4+1d4/round", ["1 bite 1d4 (1d4 per round)"]],
    ["#AT3 1d8/1d8/1d10", ["2 1d8", "1 1d10"]],
    ["Att 2 claws/1 bite @ 1d3/1d3/1d6", ["2 claws 1d3", "1 bite 1d6"]],
    ["2×claw(1d4)+bite(1d8)", ["2 claw 1d4", "1 bite 1d8"]],
    ["#At 2 claws/1 bite + hug, Dam 1d4/1d4/1d6 + 2d6 hug", ["2 claws 1d4", "1 bite 1d6 (2d6 hug)"]],
    ["Att Knife (1d4) Touch (Special)", ["1 knife 1d4", "1 touch (special)"]],
    ["#At 1 sting (1d6 + poison), Dam 1d6 + poison", ["1 sting 1d6 (poison)"]],
    ["#At 1 claw or bite, Dam 1d6 claw or bite", ["1 claw 1d6", "or 1 bite 1d6"]],
    ["#At 2 fists or 1 weapon, Dam 1d8 fist or by weapon +3", ["2 fists 1d8", "or 1 weapon (by weapon +3)"]],
    ["#At None (see below), Dam None", []],
    ["#At 1 claw or 2 claws + hold, Dam 1d8 claw", ["1 claw 1d8", "or 2 claws 1d8 (hold)"]],
    ["#At 1 bite or breath weapon, Dam 1d4 bite or breath weapon", ["1 bite 1d4", "or 1 breath weapon"]],
    ["#At 1 tail or gaze, Dam 1d6 tail, flee or die gaze", ["1 tail 1d6", "or 1 gaze (flee or die)"]],
    ["#At 1 weapon or spell, Dam 1d3 or by weapon", ["1 weapon 1d3", "or 1 spell"]],
    ["#At 1 punch or weapon, Dam 1d3 or by weapon", ["1 punch 1d3", "or 1 weapon (by weapon)"]],
    ["bite 1d6", ["1 bite 1d6"]],
    ["Att 3 (2 claws, beak) or 1 (spit), Dmg 1d3/1d3/1d6 or 2d4", ["2 claws 1d3", "1 beak 1d6", "or 1 spit 2d4"]],
    ["#AT 1 or 2, D 1-8 or 1-4/1-4", ["1 1d8", "or 2 1d4"]],
    ["#AT 2, D 2-8 (2d4)/2-5 (1d4+1)", ["1 2d4", "1 1d4+1"]],
    ["Att 1, Dmg 1d8 or spores", ["1 1d8", "or 1 spores"]],
    ["Att 1 (sting), Dmg 1d8, poison", ["1 sting 1d8 (poison)"]],
    ["Att 2 (weapons), Dmg weapon type", ["2 weapons (by weapon)"]],
    ["Atk Peck, 1d3; 2 wings, 1d2 each", ["1 peck 1d3", "2 wings 1d2"]],
    ["Atk Hoof or horn (1d6)", ["1 hoof or horn 1d6"]],
    ["Atk +5, 2 claws (1d4)", ["2 claws 1d4"]],
    ["Atk 2 claws +5 (1d4)", ["2 claws +5 1d4"]],
    ["Atk 1 axe (1d8) plus 1 bite (1d4)", ["1 axe 1d8", "1 bite 1d4"]],
    ["Atk claws (2 x 1d4), fin (1d6) twice, horn (x3) 1d2", ["2 claws 1d4", "2 fin 1d6", "3 horn 1d2"]],
    ["Atk 1 nip (0 + rot), 1 peck (1d3hp)", ["1 nip (no damage + rot)", "1 peck 1d3"]],
    ["Atk fins d6 & d6, bite d10", ["2 fins 1d6", "1 bite 1d10"]],
    ["Atk 2 claws (1d4/1d4), bite (1d8)", ["2 claws 1d4", "1 bite 1d8"]],
    ["Atk horn d6, kick or weapon d8", ["1 horn 1d6", "1 kick or weapon 1d8"]],
    ["Atk axe d8 (+2 to hit)", ["1 axe 1d8 (+2 to hit)"]],
    ["Att 3, Dmg 2 fins (d8), barb (d4+rot)", ["2 fins 1d8", "1 barb 1d4 (rot)"]],
    ["Att 2, Dmg fists 1d10", ["2 fists 1d10"]],
    ["#At 1 bite + gulp on 19/20, Dam 1d8", ["1 bite 1d8 (gulp on 19/20)"]],
    ["#At 1 claw/head butt, Dam 1d4/1d6", ["1 claw 1d4", "1 head butt 1d6"]],
    ["Atk 1 (1hp + rot)", ["1 1 (rot)"]],
    ["Atk touch (1d4 + strength drain)", ["1 touch 1d4 (strength drain)"]],
  ])("%s", (text, attacks) => {
    expect(armed(text)).toMatchObject({ attacks, unread: [] });
  });

  test.each([
    ["Att 2 claws/1 bite + squeeze, D 1d8/1d8/2d6", "damage mismatch"],
    ["#AT 1, D 1d4/1d6/1d8", "damage mismatch"],
    ["Att 1 goat bite or 1 breath, Dam 1d4 goat breath", "damage mismatch"],
    ["Att 5 (2 claws, 1 bite), Dmg 1d3/1d3/1d6", "attacks mismatch"],
    ["Att 2 claws, 1 bite (1d6)", "attacks noDamage"],
    ["Att 1 bite (1d6 or 2d6)", "attacks"],
    ["Att axe (1d8)/rock (1d6)", "attacks several"],
    ["#At 1 sting (1d6), Dam 1d8", "damage mismatch"],
    ["#At 1 bite or grab, Dam 1d6 bite or grab", "attacks noDamage"],
    ["#At 1 touch, staff, or spell, Dam 1d8, 1d4, or special", "attacks several"],
    ["#At 1, Dam 1d6 bite or 3d6 breath", "damage mismatch"],
    ["#At 2 weapons (see below), Dam 1d4 weapon, 1d6 mace (see below)", "damage mismatch"],
    ["#At 1 lash or 1 lash + bite, Dam 1d6 lash, 1d10 bite", "damage mismatch"],
    ["#At 2 claws or 2 weapons + breath, Dam 1d6 claw or by weapon + 3d6 breath", "damage mismatch"],
    ["#At 1 bite (or 1 club), Dam 1d8", "attacks"],
    ["MV 12", "attacks missing"],
    ["Att 1 bite (1d6), MV 120' (40') 1d8", "movement leftOver"],
    ["#At 2 claws/1 bite, Dam 1d4 claw or 1d8 bite", "damage mismatch"],
    ["#At 1 claw/1 bite or 1 tail, Dam 1d4 claw or 1d8 bite or 1d6 tail", "damage mismatch"],
    ["Atk 1 horn (1d4), hoof (1d6), or tail (1d4)", "attacks several"],
    ["Att 4, Dmg 2 fins (d8), barb (d4)", "attacks mismatch"],
    ["Atk 2 fins (1d4), 1 bite (1d8) or breath, 1 tail (1d6)", "attacks several"],
    ["Atk 2 claws 1d4/1d6", "attacks"],
    ["Atk touch (1d4 points of wisdom)", "attacks"],
    ["Atk touch (1d4 turns asleep)", "attacks"],
  ])("%s is in doubt", (text, doubt) => {
    expect(armed(text).unread).toEqual([doubt]);
  });

  test("damage and a save with no labels", () => {
    expect(read("AC 6 HD 4 MV 120' (40') 1d6/1d6 F4 ML 7")).toMatchObject([
      { speed: 40, attacks: ["2 1d6"], unread: [] },
    ]);
  });

  test("Falchion keeps a kind of damage with the rider", () => {
    const [block] = parseStatBlocks("AC 6, HD 4, Att breath (3d6 fire), ML 7");
    expect(toFalchionCreature(block).attacks.map(spell)).toEqual(["1 breath 3d6 (burning)"]);
  });
});

describe("speed", () => {
  const basicFantasy = (speed) => `AC 14, HD 4, #At 1 bite, Dam 1d8, Mv ${speed}, Sv F4, Ml 7`;

  test("Basic Fantasy's bracket is a turning distance", () => {
    expect(toErrantNpc(parseStatBlocks(basicFantasy("60' (10')"))[0])).toMatchObject({ movement: 3, unread: [] });
  });

  test.each([
    [basicFantasy("30' (10')"), 30, []],
    [basicFantasy("30' Fly 80' (15')"), 30, []],
    [basicFantasy("120' (40')"), 40, ["movement speedUnit"]],
    [basicFantasy("90' (30')"), 30, ["movement speedUnit"]],
    [`${STATS}, MV Swim 180' (60')`, 60, []],
    [`${STATS}, Mv 40'`, 40, []],
    [`${STATS}, MV 120'`, 40, ["movement speedUnit"]],
    ["AC 7 [12], HD 1, Att bite (1d4), MV 120'", 40, []],
    [`Size: Large\nMove: 40 ft.\nArmor Class: 7\nHit Dice: 1\nAttacks: bite (1d4)`, 40, []],
    [`${STATS}, MV 60'`, 20, ["movement speedUnit"]],
    [`${STATS}, MV 9"/24"`, 30, []],
    [`${STATS}, Move 12 (Fly 18)`, 40, []],
    [`${STATS}, MV 12 m`, null, ["movement"]],
  ])("%s", (text, speed, unread) => {
    expect(read(text)).toMatchObject([{ speed, unread }]);
  });
});

test.each([
  ["AC 6, HD 2 (9hp) 5 (22hp)", { hd: null, hp: null, unread: ["hd several"] }],
  ["AC 6 [13] or 4 [15], HD 2", { ascendingAc: 13, unread: ["ac several"] }],
  ["AC 6 [17], HD 2", { unread: ["ac mismatch"] }],
  ["AC 6, HD 2, hp 90", { unread: ["hp mismatch"] }],
  ["AC 6, HD 2, hp 9, 7, 12", { hp: 9, unread: [] }],
  ["AC 15 (11), HD 10* (+9)", { ascendingAc: 15, hd: 10, unread: [] }],
  ["AC 10, HD 1, Dam 1d4", { ascendingAc: 10 }],
  ["AAC 10, HD 1d6", { ascendingAc: 10, hd: 1, unread: [] }],
  ["AC 6, HD 40 hit points", { hd: null, unread: ["hd"] }],
  ["AC 6, HD 2, ML 14", { morale: null, unread: ["morale moraleScale"] }],
  ["AC 6, HD 2, ML Steady (11 - 12)", { morale: null, unread: ["morale moraleScale"] }],
  ["AC 6, HD 2, ML 50 60", { morale: null, unread: ["morale"] }],
  ["AC 6, HD 2, ML N/A (fights on)", { morale: null, unread: [] }],
  ["AC 3, HD 2, ML +1", { ascendingAc: 13, morale: 9, unread: ["ac acScale"] }],
  ["AC 6, HD 9 + 1d4 hit points", { hd: 9, hp: null, unread: [] }],
  ["AC 6, HD 45 hp (9 HD)", { hd: 9, hp: 45, unread: [] }],
])("figures: %s", (figures, expected) => {
  expect(read(`${figures}, Att 1 bite (1d4)`)).toMatchObject([expected]);
});

describe("columns", () => {
  const MUDBEAR = { name: "Mudbear", ascendingAc: 14, hd: 4, speed: 40, attacks: ["2 claws 1d4"], unread: [] };

  test.each(
    Object.entries({
      OSRIC: [
        "MUDBEAR",
        "SIZE Large",
        "MOVE 120ft",
        "ARMOUR CLASS 6 [14]",
        "HIT DICE 4",
        "MELEE ATTACKS 2 claws (1d4)",
      ],
      "Basic Fantasy": [
        "Mudbear*",
        "Armor Class: 14",
        "Hit Dice: 4",
        "No. of Attacks: 2 claws",
        "Damage: 1d4 claw",
        "Movement: 40'",
        "Save As: Fighter: 4",
      ],
      "Labyrinth Lord": [
        "Mudbear",
        "No. Enc.: 1d4",
        "Movement: 120' (40')",
        "Wade: 60' (20')",
        "Armor Class: 5",
        "Hit Dice: 4 + 1",
        "Attacks: 2 (claws)",
        "Damage: 1d4/1d4",
        "Hoard Class: VI",
      ],
      "Swords & Wizardry": [
        "Mudbear",
        "Hit Dice: 4",
        "Armor Class: 5 [14]",
        "Attacks: 2 claws (1d4)",
        "Special: Wallows. Is hard to",
        "see",
        "Move: 12",
        "Challenge Level/XP: 4/120",
      ],
      "a THAC0 by Hit Dice": [
        "Mudbear",
        "Armour Class 5 [14]",
        "Hit Dice 4",
        "THAC0 By HD",
        "Attacks 2 claws (1d4)",
        "Movement 120' (40')",
      ],
    }),
  )("%s, twice running", (_game, block) => {
    expect(read(lines(...block, ...block))).toMatchObject([MUDBEAR, MUDBEAR]);
  });

  test("Special is a special, between fields or after them", () => {
    expect(read("Imp: HD 1; AC 7[12]; Special: sly; Atk bite (1d4); Move 9; SD hides")).toMatchObject([
      { specials: ["Special", "Special"], attacks: ["1 bite 1d4"], speed: 30, unread: [] },
    ]);
  });
});

describe("Markdown", () => {
  test.each(["|", "\t"])("a table with a creature in each column, parted by %j", (bar) => {
    const rows = ["|Marsh|Giant", "**Armor Class:**|7|5", "Hit Dice|1|3", "Attacks|1 bite", "Damage|1d4|1d8"];
    const table = rows.map((row) => (bar === "|" ? `|${row}|` : row.replaceAll("|", bar)));
    expect(read(lines("## Newt", ...table))).toMatchObject([
      { name: "Newt (Marsh)", ascendingAc: 12, hd: 1, attacks: ["1 bite 1d4"], unread: [] },
      { name: "Newt (Giant)", ascendingAc: 14, hd: 3, attacks: ["1 bite 1d8"], unread: [] },
    ]);
  });

  test("a table with a creature in each row", () => {
    const table = lines(
      "| Name | AC | HD | Att |",
      "|--|--|--|--|",
      "| Newt | 7 | 1 | bite (1d4) |",
      "| Eel | 5 | 3 | bite (1d8) |",
    );
    expect(read(table)).toMatchObject([
      { name: "Newt", hd: 1, attacks: ["1 bite 1d4"], unread: [] },
      { name: "Eel", hd: 3, attacks: ["1 bite 1d8"], unread: [] },
    ]);
  });

  test("a table of too many creatures is refused", () => {
    const table = `|${"Hit Dice|".repeat(30)}\n${`|${"1|".repeat(30)}\n`.repeat(10_000)}`;
    expect(() => readPaste(table)).toThrow("text must be at most 500 creatures.");
  });

  test("a special that mentions hit points is no field", () => {
    const text = lines("### Mudbear", `${STATS}, TT C`, "* **Spit:** Its sting costs 2 hit points.", "### Eel", STATS);
    expect(read(text)).toMatchObject([
      { name: "Mudbear", specials: ["Spit"] },
      { name: "Eel", specials: [] },
    ]);
  });

  test("a section's specials go to the creatures under it", () => {
    const text = lines(
      "### Mudbear",
      STATS,
      "### Imps",
      "* Flicker: Hard to see.",
      "#### Reed Imp",
      STATS,
      "### Eel",
      STATS,
    );
    expect(read(text).map(({ name, specials }) => [name, specials])).toEqual([
      ["Mudbear", []],
      ["Reed Imp", ["Flicker"]],
      ["Eel", []],
    ]);
  });
});

describe("names", () => {
  test.each([
    [`Under the bridge live 3 reed imps (${STATS}) and 1 mudbear (${STATS}).`, ["Reed Imps", "Mudbear"]],
    [`**3. Cellar.** Here are 2d4 **bog men** (${STATS}). A giant toad (${STATS}) lurks.`, ["Bog Men", "Giant Toad"]],
    [`Under the bridge live three reed\nimps (${STATS}).`, ["Reed Imps"]],
    [`Gnashers (6): ${STATS}\nSpeed Demon\n${STATS}\nSt. Hob: ${STATS}`, ["Gnashers", "Speed Demon", "St. Hob"]],
    [`Gribs (4) [AL C, ${STATS}]\nSnapper (1): MV 12, ${STATS}`, ["Gribs", "Snapper"]],
    [`The altar hides a nest of reed imps (${STATS}).`, ["Reed Imps"]],
    [`Name: Mudbear\nFierce and old\n${STATS}`, ["Mudbear"]],
    [`Jack–in–Irons\n${STATS}`, ["Jack-in-Irons"]],
    [`## Mudbear\n\nIt wallows.\n\n### Stats\n${STATS}`, ["Mudbear"]],
    [`## 4. Cellar\n\nIt is damp.\n\n**Mudbear**\n${STATS}`, ["Mudbear"]],
  ])("%j", (text, names) => {
    expect(read(text)).toMatchObject(names.map((name) => ({ name, unread: [] })));
  });

  test.each([
    [`Four bog men sleep by the fire (${STATS}).`, "Bog Men"],
    [`## 4. Cellar\n\nIt is damp.\n\n${STATS}`, "4. Cellar"],
    [`A bandit sleeps (${STATS}).`, "Bandit Sleeps"],
    [`Newt, FenFen Newt\n${STATS}`, "Newt, FenFen Newt"],
    [`Lesser: ${STATS}`, "Lesser"],
  ])("%j is a guess", (text, name) => {
    expect(read(text)).toMatchObject([{ name, unread: ["name guessedName"] }]);
  });
});

test("a creature with no AC does not take the next one's", () => {
  expect(read(`Mould: HD 2, Att spores (1d4), ML 12\nNewt, Fen: ${STATS}`)).toMatchObject([
    { name: "Mould", ascendingAc: null, unread: ["ac missing"] },
    { name: "Newt, Fen", ascendingAc: 12, unread: [] },
  ]);
});

test("a stray figure does not take the AC below the next name", () => {
  expect(read("HD 10, XP 5\n\nNewt\nArmor Class: 7\nHit Dice: 1\nMorale: 7").at(-1)).toMatchObject({
    name: "Newt",
    ascendingAc: 12,
    hd: 1,
  });
});

describe("what is not read is said to be so", () => {
  test.each([
    ["D&D 5e", "Armor Class 13\nHit Points 7 (2d6)\nSpeed 30 ft."],
    ["Pathfinder or D&D 3e", "AC 16, touch 13, flat-footed 14\nhp 6 (1d10+1)\nFort +3, Ref +2, Will -1"],
    ["Dungeon Crawl Classics", "Init +1; Atk bite +2 melee (1d4); AC 12; HD 1d8; MV 30'; Act 1d20; AL C"],
    ["Shadowdark", "AC 11, HP 5, ATK 1 club +0 (1d4), MV near, S +0, D +1, AL C, LV 1"],
  ])("%s", (game, text) => {
    expect(parseStatBlocks(`Reed Imp\n${text}`)).toMatchObject([
      { name: "Reed Imp", hd: null, hp: null, attacks: [], unread: [{ field: "form", text: game }] },
    ]);
  });

  test("a figure or two in a sentence", () => {
    expect(readPaste("They have a chief (AC 4, HD 3).")).toMatchObject({ entries: [], fragments: ["AC 4, HD 3"] });
  });
});

test("morale in percent is the one that holds on 2d6 most nearly as often", () => {
  const morale = (text) => read(`Imp: AC 6, HD 2, Att 1 bite (1d4), ML ${text}`)[0];
  const percents = ["5%", "10%", "20%", "25", "40", "50", "65", "70", "80+", "90 (by day)", "95", "100", "135"];
  expect(percents.map((text) => morale(text).morale)).toEqual([2, 3, 4, 5, 6, 7, 7, 8, 9, 10, 11, 12, 12]);
  expect(morale("65")).toMatchObject({ unread: [], notes: expect.arrayContaining([{ field: "morale", text: "65" }]) });
});

test.each([
  ["0 (swim 18)", 60],
  ["0/18 (flying)", 60],
  ["(fly 24)", 80],
  ["20", 66],
  ["0 (3 once uprooted)", 0],
])("Swords & Wizardry's Move %s is %i feet", (move, speed) => {
  const text = `Imp: HD 2; AC 7[12]; Atk bite (1d6); Move ${move}; Save 16; CL/XP 2/30`;
  expect(read(text)).toMatchObject([{ speed, unread: [] }]);
});

describe("a field on each line", () => {
  const FIGURES = ["Armor Class: 6", "Hit Dice: 2", "Attacks: 1 bite (1d4)"];

  test("a special may hold the words of labels", () => {
    const special = ["Special: Spoils food, damage immunities, and a", "better AC (speed) by night"];
    expect(read(lines("Imp", ...FIGURES, ...special, "Move: 12"))).toMatchObject([
      { name: "Imp", attacks: ["1 bite 1d4"], speed: 40, unread: [] },
    ]);
  });

  test("a sentence that wraps before its last words starts no creature", () => {
    const text = lines("Imp", ...FIGURES, "It has as many spells as", "hit dice.", "", "Newt", "Move: 12", ...FIGURES);
    expect(read(text)).toMatchObject([{ name: "Imp" }, { name: "Newt", hd: 2, speed: 40, unread: [] }]);
  });

  test("a cell may be centred with dashes, or say that it is the same", () => {
    const rows = ["| | Fen | Cave |", "| AC | 6 | -- 4 -- |", "| HD | 2 | 3 |", "| Att | 1 bite (1d4) | --same-- |"];
    expect(read(lines("Newt", ...rows))[1]).toMatchObject({ ascendingAc: 15, attacks: ["1 bite 1d4"], unread: [] });
  });

  test("a grid of plus signs is a table", () => {
    const rows = ["AC|6", "HD|2", "ATK|Bite 1d4", "MV|12"].flatMap((row) => ["+----+----+", `|${row}|`]);
    expect(read(lines("Imp", "", ...rows))).toMatchObject([{ name: "Imp", hd: 2, speed: 40, unread: [] }]);
  });

  test("Adventurer Conqueror King's tables, with a line for each speed and AC from 0", () => {
    const table = (first, second) => [
      `| Newt | ${first} | ${second} |`,
      "| Dungeon Enc: | Knot (1d4) | Knot (1d6) |",
      "| Movement: | - | 60' (20') |",
      "| Swim: | 90' (30') | - |",
      "| Armor Class: | 3 | 0 |",
      "| Hit Dice: | 2 | 1 |",
      "| Attacks: | 1 (bite) | 1 (bite) |",
      "| Damage: | 1d6 | 1d4 |",
      "| Morale: | +2 | -1 |",
      "",
    ];
    expect(read(lines("### Newt", "", ...table("Fen", "Cave"), ...table("Fire", "Moss")))).toMatchObject([
      { name: "Newt (Fen)", ascendingAc: 13, speed: 30, morale: 10, unread: [] },
      { name: "Newt (Cave)", ascendingAc: 10, speed: 20, morale: 7, unread: [] },
      { name: "Newt (Fire)" },
      { name: "Newt (Moss)" },
    ]);
  });
});

describe("what one block leaves open", () => {
  const block = (ac, move) => `### Imp ###\nAC: ${ac} HD: 2 Move: ${move}' Attacks: bite d4\n`;

  test("is in doubt when it stands alone", () => {
    expect(read(block(13, 60))).toMatchObject([{ name: "Imp", unread: ["movement speedUnit"] }]);
    expect(read(block(10, 40))).toMatchObject([{ unread: ["ac acScale"] }]);
    expect(read(block(13, 120))).toMatchObject([{ speed: 40, unread: [] }]);
  });

  test("is settled by its neighbours", () => {
    const [first] = read(lines(block(10, 60), block(12, 120), block(14, 90), block(15, 150)));
    expect(first).toMatchObject({ ascendingAc: 10, speed: 20, unread: [] });
  });
});
