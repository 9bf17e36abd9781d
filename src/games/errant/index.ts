import type { Feature } from "../../table/feature.ts";
import { archetypes } from "./archetypes/index.ts";
import { chases } from "./chases/index.ts";
import { combat } from "./combat/index.ts";
import { company } from "./company/index.ts";
import { creation } from "./creation/index.ts";
import { downtime } from "./downtime/index.ts";
import { encounters } from "./encounters/index.ts";
import { hazards } from "./hazards/index.ts";
import { inventory } from "./inventory/index.ts";
import { locks } from "./locks/index.ts";
import { magic } from "./magic/index.ts";
import { models } from "./models/index.ts";
import { negotiation } from "./negotiation/index.ts";
import { outcomes } from "./outcomes/index.ts";
import { projects } from "./projects/index.ts";
import { retainers } from "./retainers/index.ts";
import { rolls } from "./rolls/index.ts";
import { sheets } from "./sheets/index.ts";
import { treasure } from "./treasure/index.ts";

export const errant: Feature = {
  // The plain Check takes any roll, so it comes after attacks and casting.
  parts: [
    models,
    inventory,
    treasure,
    combat,
    archetypes,
    magic,
    rolls,
    creation,
    company,
    downtime,
    projects,
    retainers,
    locks,
    hazards,
    chases,
    outcomes,
    encounters,
    negotiation,
    sheets,
  ],
};
