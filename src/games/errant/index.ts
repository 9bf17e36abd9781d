import type { Feature } from "../../table/feature.ts";
import { archetypes } from "./archetypes/index.ts";
import { calls } from "./calls.ts";
import { characters } from "./characters.ts";
import { CheckCard } from "./check-card.ts";
import { checks } from "./checks/index.ts";
import { combat } from "./combat/index.ts";
import { company } from "./company/index.ts";
import { creation } from "./creation/index.ts";
import { inventory } from "./inventory/index.ts";
import { ErrantRoll } from "./roll.ts";
import { sheets } from "./sheets/index.ts";

export const errant: Feature = {
  parts: [characters, sheets, checks, inventory, combat, archetypes, creation, company, calls],
  rolls: { ErrantRoll },
  rolling: () => import("./rolling.ts"),
  cards: { errantCheck: CheckCard },
};
