import { t } from "../../../foundry/i18n.ts";
import type { Attack, ErrantNpc, Special } from "../../../rules/stat-blocks/types.ts";
import { NPC_ATTACK_TYPE } from "../models/npc-attack.ts";

const SORT_STEP = 100_000;

interface Data {
  readonly name: string;
  readonly type: string;
  readonly system: object;
}

const attackData = ({ name, count, formula, damageType, effect, alternative }: Attack): Data => ({
  name: name.replace(/^./u, (first) => first.toUpperCase()) || t("Combat.attack"),
  type: NPC_ATTACK_TYPE,
  system: {
    count: count ?? 1,
    formula: formula ?? "",
    damageType: damageType ?? "physical",
    rider: effect,
    alternative,
  },
});

const specialData = ({ name, text }: Special): Data => ({
  name,
  type: "errantAbility",
  system: { description: `<p>${foundry.utils.escapeHTML(text)}</p>` },
});

/** The data for `Actor.create`. A figure that could not be read is 0, never a likely one. `notes` is HTML. */
export function npcData(npc: ErrantNpc, notes = ""): Data & { readonly items: (Data & { sort: number })[] } {
  const { name, threat, hp, movement, morale, alignment, attacks, specials } = npc;
  const figures = { threat: threat ?? 0, movement: movement ?? 0, morale: morale ?? 0 };
  return {
    name,
    type: "npc",
    system: { ...figures, hp: { value: hp ?? 0, max: hp ?? 0 }, alignment, notes },
    items: [...attacks.map(attackData), ...specials.map(specialData)].map((item, index) => ({
      ...item,
      sort: (index + 1) * SORT_STEP,
    })),
  };
}
