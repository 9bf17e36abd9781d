// The Statuses that outcomes give, and the types of effect that every game has.
import { statusData } from "../../foundry/effects.ts";
import { t } from "../../foundry/i18n.ts";
import { combatantOf } from "../../table/outcomes/card.ts";
import type { Consequence, EffectType } from "../../table/outcomes/effects.ts";
import type { Option } from "../../table/windows/controls.ts";

/** By id, with a core icon. Foundry has the first rows already, unless a module has taken them away. */
const STATUSES = {
  prone: "icons/svg/falling.svg",
  stun: "icons/svg/daze.svg",
  restrain: "icons/svg/net.svg",
  blind: "icons/svg/blind.svg",
  fear: "icons/svg/terror.svg",
  burning: "icons/svg/fire.svg",
  bleeding: "icons/svg/blood.svg",
  poison: "icons/svg/poison.svg",
  grappled: "icons/svg/padlock.svg",
  disarmed: "icons/svg/sword.svg",
  exposed: "icons/svg/eye.svg",
  lostTurn: "icons/svg/sleep.svg",
};

export function registerStatuses(): void {
  for (const [id, img] of Object.entries(STATUSES)) {
    if (!CONFIG.statusEffects.find((status) => status.id === id))
      CONFIG.statusEffects.push({ id, name: `ERRANTRY.Outcomes.Status.${id}`, img });
  }
}

function giving(actor: Actor.Implementation, id: string, flags: object = {}): Consequence | null {
  const data = actor.statuses.has(id) ? null : statusData(id);
  return data && { text: data.name, edits: [{ create: { ...data, flags } }] };
}

const statusOptions = (): Option[] =>
  CONFIG.statusEffects
    .filter(({ hud }) => hud !== false)
    .map(({ id, name }) => ({ value: id, label: game.i18n.localize(name) }));

export const statusEffect: EffectType = {
  type: "status",
  what: statusOptions,
  plan: ({ what }, { actor }) => giving(actor, what),
};

/** In a fight, it marks the character until the end of the next round. */
export const lostTurnEffect: EffectType = {
  type: "lostTurn",
  plan(_effect, { actor }) {
    const combat = combatantOf(actor)?.combat;
    const marked = combat && giving(actor, "lostTurn", { errantry: { lastRound: combat.round + 1 } });
    return marked ? { ...marked, text: t("Outcomes.losesTurn") } : null;
  },
};

/** On the active GM's page. A fight that is over ends them all. */
export async function endLostTurns(combat: Combat.Implementation, round = Infinity): Promise<void> {
  for (const actor of new Set(combat.combatants.map((combatant) => combatant.actor))) {
    const over = actor?.effects.filter(({ flags }) => (flags.errantry?.lastRound ?? Infinity) < round) ?? [];
    for (const effect of over) await effect.delete();
  }
}
