import { t } from "../../foundry/i18n.ts";
import { pickedVisibility, VISIBILITIES, type Visibility } from "../../foundry/version.ts";
import type { Stakes } from "../../rules/stakes.ts";
import { optionsFrom, type Picture } from "../controls.ts";
import { features } from "../feature.ts";
import { Refusal } from "../input.ts";
import type { Ask } from "./ask.ts";
import { askStakes, stakesEverywhere } from "./stakes.ts";
import type { Term } from "./terms.ts";

/** What the dialog shows of a roll before it is made. */
export interface Preview {
  readonly terms: readonly Term[];
  readonly total: Term;
  readonly picture: Picture | null;
  readonly odds: readonly { readonly label: string; readonly value: string }[];
  readonly warnings: readonly string[];
  readonly submit: string;
}

export interface Plan {
  readonly title: string;
  /** The card's subtype, and its data beyond what every roll card has. */
  readonly type: string;
  readonly system: object;
  readonly createRoll: () => Roll;
  readonly preview: () => Preview;
  /** Pays for the roll before it is made, and resolves to the refund for a card that could not be posted. */
  readonly pay?: () => Promise<() => Promise<unknown>>;
}

/** How one game turns options into a roll. */
export interface Roller {
  readonly game: string;
  /** Whether the game has stakes of its own, which no setting hides. */
  readonly ownStakes?: boolean;
  readonly rollsFor: (actor: Actor.Implementation) => boolean;
  /** Must change nothing: the dialog calls it on every keystroke. */
  readonly plan: (ask: Ask) => Plan;
}

/** Lets one feature take part in the rolls of any game. */
export interface RollAddon {
  readonly warnings?: (ask: Ask) => string[];
}

export const rollAddons = (): RollAddon[] => features.flatMap((feature) => feature.rollAddons ?? []);

export interface FullPlan extends Plan {
  readonly game: string;
  readonly approach: string;
  readonly about: string;
  readonly stakes: Stakes;
  readonly visibility: Visibility;
}

export function rollerFor(actor: Actor.Implementation): Roller | undefined {
  return features.flatMap((feature) => feature.rollers ?? []).find((roller) => roller.rollsFor(actor));
}

/** The named modifiers that a player types, in any game. */
export function askModifiers(ask: Ask): Term[] {
  const text = { label: t("Roll.modifiers"), placeholder: t("Roll.modifier"), hint: t("Roll.addModifier") };
  return ask.rows({ name: "modifiers", ...text });
}

/** Reads the game's own options and then those that every game takes. Faults are left in `ask.problems`. */
export function planRoll(ask: Ask): FullPlan {
  const roller = rollerFor(ask.actor);
  if (!roller) throw new Refusal(t("Refusal.cannotRoll", { name: ask.actor.name }));
  const plan = roller.plan(ask);
  const approach = ask.text({ name: "approach", label: t("Roll.approach"), placeholder: t("Roll.approachHint") });
  const about = ask.text({ name: "about", label: "", place: "none" });
  const stakes = askStakes(ask, roller.ownStakes ?? stakesEverywhere.value);
  const modes = optionsFrom(VISIBILITIES, (mode) => t(`Roll.Visibility.${mode}`));
  const visibility = ask.choice({ name: "visibility", label: t("Roll.visibility") }, modes, pickedVisibility());
  ask.refuseUnasked();
  return { ...plan, game: roller.game, approach, about, stakes, visibility: visibility as Visibility };
}
