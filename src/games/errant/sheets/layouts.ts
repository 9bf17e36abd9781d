import { ItemModel } from "../../../table/models/item.ts";
import { rollFromClick } from "../../../table/rolls/pipeline.ts";
import { layout, type RowButton } from "../../../table/sheets/panels.ts";
import { useFeat } from "../archetypes/powers.ts";
import { useRelic } from "../archetypes/relics.ts";
import { readGrimoire, retort } from "../archetypes/sorceries.ts";
import { useSpecial } from "../combat/special.ts";
import { useGear, USES } from "../inventory/uses.ts";
import { ErrantAbilityModel } from "../models/ability.ts";
import { ErrantModel } from "../models/errant.ts";
import { ErrantGearModel } from "../models/gear.ts";
import { NpcModel, npcOf } from "../models/npc.ts";
import { FeatModel, RelicModel, SorceryModel } from "../models/powers.ts";
import { errantPanels, kindOf } from "./errant-sheet.ts";
import { itemPanels } from "./item-sheet.ts";
import { npcPanels } from "./npc-sheet.ts";

type Use<System> = (system: System, actor: Actor.Implementation) => unknown;

/** The second click of a double click would spend again. */
const spends =
  <System extends { parent: Item.Implementation }>(use: Use<System>): RowButton<System>["run"] =>
  (system, { detail }) =>
    detail < 2 && system.parent.actor && use(system, system.parent.actor);

const gearButtons: RowButton<ErrantGearModel>[] = [
  {
    id: "attack",
    icon: "fa-solid fa-hand-fist",
    label: "Combat.attackWith",
    shown: ({ kind, isDestroyed }) => kind === "weapon" && !isDestroyed,
    run: ({ id, parent: { actor } }, click) => actor && rollFromClick(actor, { weapon: id }, click),
  },
  ...Object.entries(USES).map(([id, use]) => ({
    id,
    icon: `fa-solid fa-${use.icon}`,
    label: `Gear.Use.${id}`,
    shown: use.shown,
    run: spends((gear: ErrantGearModel) => useGear(gear, use)),
  })),
];

const specialDamage: RowButton<ErrantAbilityModel> = {
  id: "damage",
  icon: "fa-solid fa-burst",
  label: "Combat.damageWith",
  shown: ({ parent }) => Boolean(npcOf(parent.actor)),
  run: useSpecial,
};

export const layouts = [
  layout(ErrantModel, { panels: errantPanels, kind: kindOf }),
  layout(NpcModel, { panels: npcPanels }),
  layout(ItemModel, { panels: itemPanels }),
  layout(ErrantGearModel, { rowButtons: gearButtons }),
  layout(ErrantAbilityModel, { rowButtons: [specialDamage] }),
  layout(FeatModel, {
    rowButtons: [{ id: "feat", icon: "fa-solid fa-dice", label: "Feat.use", run: spends(useFeat) }],
  }),
  layout(RelicModel, {
    rowButtons: [
      {
        id: "relic",
        icon: "fa-solid fa-sun",
        label: "Relic.use",
        shown: ({ attuned }) => attuned,
        run: spends(useRelic),
      },
    ],
  }),
  layout(SorceryModel, {
    rowButtons: [
      { id: "retort", icon: "fa-solid fa-reply", label: "Sorcery.retort", run: spends(retort) },
      { id: "read", icon: "fa-solid fa-book-open", label: "Sorcery.readIt", run: spends(readGrimoire) },
    ],
  }),
];
