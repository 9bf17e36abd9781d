import type { Feature } from "../../table/feature.ts";
import { attempt, forMacros } from "../../table/input.ts";
import { macrosFor } from "../../table/requests/procedure.ts";
import { draw } from "./draw.ts";
import { closeHiddenHandouts, handout, HandoutCard } from "./handout.ts";
import { importAdventure, importJob, PACK } from "./import.ts";

export const adventures: Feature = {
  cards: { handout: HandoutCard },
  procedures: [handout, draw],
  jobs: [importJob],
  api: { importAdventure: forMacros(importAdventure), ...macrosFor(handout, draw) },
  init(): void {
    // Foundry's own import would put the played characters back as they came.
    Hooks.on("preImportAdventure", ({ pack, id }) => {
      if (pack === PACK) void attempt(() => importAdventure(id));
      return pack !== PACK;
    });
  },
  ready: closeHiddenHandouts,
};
