import type { Feature } from "../../table/feature.ts";
import { inventory } from "./inventory/index.ts";
import { combat } from "./combat/index.ts";
import { archetypes } from "./archetypes/index.ts";
import { creation } from "./creation/index.ts";
import { company } from "./company/index.ts";
import { calls } from "./calls.ts";
import { characters } from "./characters.ts";
import { CheckCard } from "./check-card.ts";
import { checks } from "./checks/index.ts";
import { ErrantRoll } from "./roll.ts";
import { checkRoller } from "./roller.ts";

export const errant: Feature = {
  parts: [characters, checks, inventory, combat, archetypes, creation, company, calls],
  rolls: { ErrantRoll },
  rollers: [checkRoller],
  cards: { errantCheck: CheckCard },
};
