import type { Feature } from "../../table/feature.ts";
import { lazy } from "../../table/lazy.ts";
import { addItemRoll, addItemUse } from "../../table/sheets/item-use.ts";
import { effectSettings } from "./battle/naturals.ts";
import { calls } from "./calls.ts";
import { characters } from "./characters.ts";
import { CheckCard } from "./check-card.ts";
import { FalchionAttackModel } from "./models/attack.ts";
import { FalchionSkillModel } from "./models/skill.ts";
import { FalchionWeaponModel } from "./models/weapon.ts";
import { FalchionRoll } from "./roll.ts";
import { sheets } from "./sheets/index.ts";

const requestDefence = lazy(() => import("./battle/requests.ts"), "requestDefence");

export const falchion: Feature = {
  parts: [characters, sheets, calls],
  rolls: { FalchionRoll },
  settings: Object.values(effectSettings),
  rolling: () => import("./roller.ts"),
  cards: { falchionCheck: CheckCard },
  init(): void {
    addItemRoll(FalchionSkillModel, "skill");
    addItemRoll(FalchionWeaponModel, "weapon");
    addItemUse(FalchionAttackModel, (attack, creature) => () => requestDefence(creature, attack));
  },
};
