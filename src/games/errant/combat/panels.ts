import { plural, t } from "../../../foundry/i18n.ts";
import { attackRolls } from "../../../rules/errant/archetypes.ts";
import { attackSteps, readDamage, stepFormula } from "../../../rules/errant/ladder.ts";
import { countedTurn } from "../../../rules/errant/wounds.ts";
import { nameOf } from "../../../table/actors.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { foldedFields } from "../../../table/sheets/blocks.ts";
import { control, rollButton } from "../../../table/sheets/controls.ts";
import { itemList } from "../../../table/sheets/item-list.ts";
import { actorOf, type Panel, type SheetView } from "../../../table/sheets/panels.ts";
import { movementDiceOf } from "../inventory/load.ts";
import type { ErrantModel } from "../models/errant.ts";
import { isDead, perilOf, turnPasses } from "../models/harm.ts";
import { NPC_ATTACK_TYPE, NpcAttackModel } from "../models/npc-attack.ts";
import { npcOf } from "../models/npc.ts";
import { WOUND_TYPE, WoundModel } from "../models/wound.ts";
import { rollMorale, rollReaction } from "./encounter.ts";
import { rollMovement } from "./movement-card.ts";
import { formatDice, weaponFormula, weaponsOf, type Weapon } from "./weapons.ts";

function attackButton(view: SheetView, weapon: Weapon): object {
  const steps = attackSteps({ situations: weapon.makeshift ? [weapon.makeshift] : [] });
  const figure = formatDice(stepFormula({ formula: weaponFormula(actorOf(view), weapon), steps }));
  return { name: weapon.name, figure, roll: rollButton(view, weapon.name, { weapon: weapon.id }) };
}

/** Weapons and movement, and for an NPC morale and reaction too. */
export const actionsPanel: Panel = {
  tab: "combat",
  template: "combat/actions",
  context(view) {
    const actor = actorOf(view);
    const npc = npcOf(actor);
    const { archetype, renown } = view.system as ErrantModel;
    const dice = movementDiceOf(actor);
    const weapons = weaponsOf(actor).filter(({ gear }) => (gear ? !gear.isDestroyed : !npc));
    const npcActions = [
      { action: "rollMorale", name: t("Models.morale"), figure: npc?.morale || "" },
      { action: "rollReaction", name: t("Encounter.reaction") },
    ];
    return {
      buttons: [
        ...weapons.map((weapon) => attackButton(view, weapon)),
        { action: "rollMovement", name: t("Combat.move"), figure: dice ? formatDice(`${dice}d4`) : "" },
        ...(npc ? npcActions : []),
      ],
      footnote: archetype && plural("Combat.attackRolls", attackRolls({ archetype, renown })),
    };
  },
  actions: {
    rollMovement: (view) => rollMovement(actorOf(view)),
    rollMorale: (view) => rollMorale(actorOf(view)),
    rollReaction: (view) => rollReaction(actorOf(view)),
  },
};

export const npcAttackList: Panel = itemList({
  tab: "combat",
  type: NPC_ATTACK_TYPE,
  model: NpcAttackModel,
  words: "npcAttacks",
  note: ({ alternative, count, rider }) =>
    [alternative && t("Combat.instead"), count > 1 && `×${count}`, rider].filter(Boolean).join(" · "),
  roll: ({ parent, formula }) => ({
    options: { weapon: parent.id ?? "" },
    total: formatDice(readDamage(formula) ?? formula),
  }),
});

function report(actor: Actor.Implementation, title: string, change: Described | null): unknown {
  return change && postReport({ game: "errant", title, actor, changes: [{ actor, ...change }] });
}

/** Above the tabs, and only while an Errant is dead, dying or out of action. */
const perilPanel: Panel<ErrantModel> = {
  template: "combat/peril",
  shown: ({ system }) => perilOf(system) !== "",
  context({ system }) {
    const countdown = !isDead(system) && system.harm.countdown;
    return { text: perilOf(system), countdown, treatable: countdown && countdown !== "doomed" };
  },
  actions: {
    treat({ system: { parent } }) {
      const text = t("Harm.treated", { name: nameOf(parent) });
      return report(parent, t("Harm.treat"), { text, edits: [{ path: "harm.countdown", set: "" } as const] });
    },
    passTurn: ({ system: { parent, harm } }) =>
      harm.countdown && report(parent, t("Harm.turnPasses"), turnPasses(parent, countedTurn(harm.countdown))),
  },
};

export const combatPanels: Panel<ErrantModel>[] = [
  perilPanel,
  actionsPanel,
  itemList({
    tab: "combat",
    type: WOUND_TYPE,
    model: WoundModel,
    words: "wounds",
    note: ({ damageType, row }) => `${t(`Combat.Type.${damageType}`)} ${row || ""}`,
  }),
  foldedFields("combat", (view) =>
    ["countdown", "turnsLeft", "outOfAction", "dead"].map((path) => control(view, `harm.${path}`)),
  ),
];
