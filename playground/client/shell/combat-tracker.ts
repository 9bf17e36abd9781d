import { h, iconButton } from "../applications/dom.ts";
import type { ActionHandler, GivenOptions } from "../applications/types.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import type { Combat, Combatant } from "../documents/index.ts";
import { changesTo, Panel } from "./panel.ts";
import { statusIcons } from "./token-marks.ts";

/** Each is both a button's action and the encounter's method. */
const COMMANDS = [
  "rollAll",
  "rollNPC",
  "resetAll",
  "startCombat",
  "previousRound",
  "previousTurn",
  "nextTurn",
  "nextRound",
  "endCombat",
] as const;

function control(action: string, label: string, icon: string, pressed?: boolean): HTMLElement {
  return iconButton(label, `fa-solid ${icon}`, { "data-action": action, "aria-pressed": pressed?.toString() });
}

function command(action: string, label: string): HTMLElement {
  return h(
    "button",
    { type: "button", id: `combat-${action}`, class: "pg-button combat-control", "data-action": action },
    label,
  );
}

function onCombatant(act: (combatant: Combatant) => unknown): ActionHandler {
  return (_event, target) => {
    const combatant = game.combat?.combatants.get(target.closest<HTMLElement>(".combatant")?.dataset.combatantId);
    return combatant && act(combatant);
  };
}

async function toggleDefeated(combatant: Combatant): Promise<void> {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: defeated });
}

function renderTurn(combatant: Combatant): HTMLElement {
  const { id, name, img, initiative, hidden, isDefeated, actor } = combatant;
  const gmControls = [
    control("toggleHidden", `Hide ${name}`, "fa-eye-slash", hidden),
    control("toggleDefeated", `Mark ${name} defeated`, "fa-skull", isDefeated),
  ];
  const roll = combatant.isOwner && control("rollInitiative", `Roll initiative for ${name}`, "fa-dice-d20");
  const states = [combatant === combatant.combat?.combatant && "active", hidden && "hide", isDefeated && "defeated"];
  return h(
    "li",
    { class: ["combatant", ...states].filter(Boolean).join(" "), "data-combatant-id": id },
    h("img", { class: "token-image", src: img, alt: "" }),
    h(
      "div",
      { class: "token-name" },
      h("strong", { class: "name" }, name),
      h("div", { class: "combatant-controls" }, ...(game.user.isGM ? gmControls : []), statusIcons(actor)),
    ),
    h("div", { class: "token-initiative" }, initiative === null ? roll : h("span", {}, String(initiative))),
  );
}

function footerControls({ started, combatant }: Combat): HTMLElement[] {
  if (!game.user.isGM) return combatant?.isOwner ? [command("nextTurn", "End Turn")] : [];
  if (!started) return [command("startCombat", "Begin Combat"), control("endCombat", "End Combat", "fa-xmark")];
  return [
    control("previousRound", "Previous Round", "fa-backward-step"),
    control("previousTurn", "Previous Turn", "fa-arrow-left"),
    command("endCombat", "End Combat"),
    control("nextTurn", "Next Turn", "fa-arrow-right"),
    control("nextRound", "Next Round", "fa-forward-step"),
  ];
}

/** It takes room only while there is an encounter, but is drawn, and announced, without one too. */
export class CombatTracker extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "combat",
    actions: {
      ...Object.fromEntries(COMMANDS.map((name) => [name, (): unknown => game.combat?.[name]()])),
      rollInitiative: onCombatant(({ id, combat }) => combat?.rollInitiative([id])),
      toggleHidden: onCombatant((combatant) => combatant.update({ hidden: !combatant.hidden })),
      toggleDefeated: onCombatant(toggleDefeated),
    },
  };

  get viewed(): Combat | null {
    return game.combat;
  }

  protected override _renderHTML(): HTMLElement[] {
    const combat = this.viewed;
    this.element.hidden = !combat;
    const rolls = [
      control("rollAll", "Roll All", "fa-users"),
      control("rollNPC", "Roll NPCs", "fa-users-gear"),
      control("resetAll", "Reset Initiative", "fa-rotate-left"),
    ];
    const title = h(
      "strong",
      { class: "encounter-title" },
      combat?.started ? `Round ${String(combat.round)}` : "Not Started",
    );
    return [
      h(
        "header",
        { class: "combat-tracker-header" },
        h("div", { class: "encounter-controls" }, title, ...(game.user.isGM ? rolls : [])),
      ),
      h(
        "ol",
        { class: "combat-tracker pg-list" },
        ...(combat?.turns.filter(({ visible }) => visible).map(renderTurn) ?? []),
      ),
      h("nav", { class: "combat-controls", "aria-label": "Encounter" }, ...(combat ? footerControls(combat) : [])),
    ];
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.redrawOn(...changesTo("Combat", "Combatant", "ActiveEffect"));
  }
}
