// A format that no release has. Its old names are made up, and its new ones are those of today's models.
import { FORMATS } from "../../../src/features/migration/formats.ts";
import { renameField } from "../../../src/features/migration/rename.ts";

function refuse({ name }): void {
  if (name === "Cursed") throw new Error("It is <cursed>.");
}

FORMATS.push({
  number: FORMATS.at(-1).number + 1,
  steps: [
    { Item: refuse },
    renameField("Actor", ["npc"], "vigour", "hp"),
    // A drifter still has a level.
    renameField("Actor", ["npc"], "level", "threat"),
    renameField("Actor", ["errant"], "coins.crowns", "coins.guilders"),
    renameField("Item", ["errantGear"], "tally", "quantity"),
    renameField("ChatMessage", ["report"], "heading", "title"),
    renameField("Setting", ["company"], "gait", "pace"),
    {
      once: true,
      Combat: (combat) => foundry.utils.setProperty(combat, "flags.errantry.sides", true),
      Combatant: (combatant) => delete combatant.flags.errantry?.banner,
    },
  ],
});
