// The dialogs that the gallery opens, and what it types.
import { HOARD } from "./treasure.ts";

export const STAT_BLOCKS = `Bell Toad
Threat 2, HP 14, ATT 1 × tongue (D6 + sleep) or croak, MV 1/3 (swimming), ML 8, AL Neutral
Toll - its croak wakes every sleeper for a mile.

Salt Widow
Threat 4, HP varies, ATT 2 × nails (D6), MV 1, ML 12, AL Chaotic`;

/** Dialogs that a sheet opens: the actor, the tab and the button. */
export const SHEET_DIALOGS: Record<"gm" | "player", [string, string, string | RegExp][]> = {
  player: [
    ["Maud", "", /^Roll Physique/],
    ["Maud", "", "Saving Throw"],
    ["Maud", "", "Die of Fate"],
    ["Maud", "Gear", "Give coins"],
    ["Vesper", "Gear", "Give Soft shoes"],
    ["Maud", "Combat", /^Roll Unarmed/],
    ["Maud", "Background", "Waste money"],
    ["Maud", "Effects", "Edit Clear head"],
    ["Newcomer", "", "Roll and choose"],
    ["Vesper", "Skills", "Roll Stealth"],
    ["Oren", "Battle", /^Roll .*claymore/i],
  ],
  gm: [
    ["Bram", "", "Choose them"],
    ["Bram", "Abilities", /^Roll Stealth/],
    ["Bram", "Abilities", "Make a wager"],
    ["Tansy", "Abilities", "Roll Moth Lantern"],
    ["Tansy", "Abilities", "Learn the Sorcery in Cracked bell"],
    ["Tansy", "Abilities", "Invoke maleficence"],
    ["Tansy", "Abilities", "Work minor magic"],
    ["Brother Osric", "Abilities", "Perform a Miracle"],
    ["Brother Osric", "Abilities", "Beneficence"],
    ["Brother Osric", "Abilities", "Spend Favour on Pewter cup"],
    ["Toll Wight", "", "Force a save"],
    ["Toll Wight", "Combat", /^Roll Tally stick/],
    ["Toll Wight", "Combat", "Reaction"],
    ["Toll Wight", "Combat", /^Deal damage with/],
    ["Guard", "", /^Roll Perception/],
    ["Marsh Hound", "", "Attack with Bite"],
    ["Marsh Hound", "", "Force a save"],
  ],
};

/** Dialogs that a card opens: its name from `playWorld`, and the control. */
export const CARD_DIALOGS = {
  player: { blow: "gambit", incoming: "defend", test: "savvy", contest: "oppose" },
  gm: {
    failed: "hardChoice",
    weak: "ownOutcome",
    holy: "blade",
    test: "moveTracker",
    contest: "gmPool",
    swing: "chooseFoe",
  },
};

/** In the page. Gives Maud and her Company what the dialogs below need. It is the last thing that the gallery does. */
export async function prepareErrands(): Promise<void> {
  const [maud, newcomer] = ["Maud", "Newcomer"].map((name) => game.actors.getName(name));
  await maud.update({ system: { pact: "Rebuild the shrine at the ford", coins: { guilders: 20 } } });
  await newcomer.update({ system: { xp: 400, harm: { dead: true } } });
  await game.errantry.company.stash.update({ "system.debt": 0 });
  const grimoire = { solvedBy: maud.uuid };
  await maud.createEmbeddedDocuments("Item", [
    { name: "Alembic", type: "errantGear", system: { kind: "alchemyKit", quarters: 0 } },
    { name: "Wet ledger", type: "errantGear", system: { kind: "grimoire", quarters: 0 } },
    { name: "Solved slate", type: "errantGear", system: { kind: "grimoire", quarters: 0, grimoire } },
    { name: "Lost tooth", type: "errantWound" },
    { name: "A toll bridge", type: "errantProject", system: { setback: true } },
  ]);
  await game.errantry.retainers.hire({ employer: maud, hire: "Physician", name: "Edda", dialog: false });
}

/** Dialogs that a player's macro opens: its place under `game.errantry`, the actor and the options. */
export const ERRANDS: [string, string, object?][] = [
  ["downtime.alchemy", "Maud"],
  ["downtime.clearPact", "Maud"],
  ["downtime.consume", "Maud"],
  ["downtime.funeral", "Maud"],
  ["downtime.physician", "Maud"],
  ["downtime.solveGrimoire", "Maud"],
  ["projects.work", "Maud", { project: "A toll bridge" }],
  ["retainers.changeTerms", "Edda"],
  ["retainers.dismiss", "Wat", { dialog: true }],
  ["treasure.sellMount", "Dapple"],
  ["treasure.take", HOARD.name],
];
