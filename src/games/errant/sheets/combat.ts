// What the Combat tabs of Errants and NPCs draw and do.
import { plural, t } from "../../../foundry/i18n.ts";
import { attackRolls } from "../../../rules/errant/archetypes.ts";
import { attackSteps, stepFormula } from "../../../rules/errant/ladder.ts";
import { countedTurn } from "../../../rules/errant/wounds.ts";
import { nameOf } from "../../../table/actors.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { standingModifier } from "../../../table/rolls/roller.ts";
import type { ActorSheet } from "../../../table/sheets/context.ts";
import { field } from "../../../table/sheets/fields.ts";
import { rollButton } from "../../../table/sheets/figures.ts";
import { itemList, type ItemList } from "../../../table/sheets/item-list.ts";
import { ownerActions } from "../../../table/sheets/sheet.ts";
import { formatDice, plus, weaponFormula, weaponsOf, type Weapon } from "../combat/weapons.ts";
import { movementDiceOf } from "../inventory/load.ts";
import type { ErrantModel } from "../models/errant.ts";
import { isDead, perilOf, turnPasses } from "../models/harm.ts";
import { npcOf } from "../models/npc.ts";
import { WOUND_TYPE, WoundModel } from "../models/wound.ts";

export const addedDamage = ({ actor }: ActorSheet): number => standingModifier(actor, ["errant.attack"]);

function attackButton(sheet: ActorSheet, weapon: Weapon, added: number): object {
  const steps = attackSteps({ situations: weapon.makeshift ? [weapon.makeshift] : [] });
  const figure = formatDice(stepFormula({ formula: plus(weaponFormula(sheet.actor, weapon), added), steps }));
  return { name: weapon.name, figure, roll: rollButton(sheet, weapon.name, { weapon: weapon.id }) };
}

/** A button for each weapon in hand, and one to move. An NPC's own attacks have a list instead. */
export function combatButtons(sheet: ActorSheet): object[] {
  const { actor } = sheet;
  const dice = movementDiceOf(actor);
  const added = addedDamage(sheet);
  const weapons = weaponsOf(actor).filter(({ gear }) => (gear ? !gear.isDestroyed : !npcOf(actor)));
  return [
    ...weapons.map((weapon) => attackButton(sheet, weapon, added)),
    { action: "rollMovement", name: t("Combat.move"), figure: dice ? formatDice(`${dice}d4`) : "" },
  ];
}

export const WOUNDS: ItemList<unknown, WoundModel> = {
  type: WOUND_TYPE,
  model: WoundModel,
  words: "wounds",
  note: ({ damageType, row }) => `${t(`Combat.Type.${damageType}`)} ${row || ""}`,
};

const HARM = ["countdown", "turnsLeft", "outOfAction", "dead"] as const;

export async function drawCombat(sheet: ActorSheet<ErrantModel>): Promise<object> {
  const { archetype, renown } = sheet.system;
  const footnote = archetype && plural("Combat.attackRolls", attackRolls({ archetype, renown }));
  return {
    actions: { buttons: combatButtons(sheet), footnote },
    wounds: await itemList(sheet, WOUNDS),
    // Play seldom needs these, so they are behind a button.
    inputs: sheet.unfolded.has("harm") ? HARM.map((key) => field(sheet, `harm.${key}`)) : null,
  };
}

/** It has no text unless the Errant is dead, dying or out of action. */
export function drawPeril(errant: ErrantModel): object {
  const countdown = !isDead(errant) && errant.harm.countdown;
  return { text: perilOf(errant), countdown, treatable: countdown && countdown !== "doomed" };
}

function report(actor: Actor.Implementation, title: string, change: Described | null): unknown {
  return change && postReport({ game: "errant", title, actor, changes: [{ actor, ...change }] });
}

export const perilActions = ownerActions<ActorSheet<ErrantModel>>({
  treat({ system: { parent } }) {
    const text = t("Harm.treated", { name: nameOf(parent) });
    return report(parent, t("Harm.treat"), { text, edits: [{ path: "harm.countdown", set: "" } as const] });
  },
  passTurn: ({ system: { parent, harm } }) =>
    harm.countdown && report(parent, t("Harm.turnPasses"), turnPasses(parent, countedTurn(harm.countdown))),
});
