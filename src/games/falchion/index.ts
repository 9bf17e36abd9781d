import type { Feature } from "../../table/feature.ts";
import { creation } from "./creation/index.ts";
import { creatures } from "./creatures/index.ts";
import { falls } from "./falls/index.ts";
import { models } from "./models/index.ts";
import { outcomes } from "./outcomes/index.ts";
import { rolls } from "./rolls/index.ts";
import { sheets } from "./sheets/index.ts";

export const falchion: Feature = { parts: [models, rolls, creatures, falls, outcomes, creation, sheets] };
