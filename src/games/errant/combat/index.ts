import type { Feature } from "../../../table/feature.ts";
import { NpcAttackModel } from "./npc-attack.ts";
import { WoundModel } from "./wound.ts";

export const combat: Feature = { items: { npcAttack: NpcAttackModel, errantWound: WoundModel } };
