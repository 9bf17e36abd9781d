import { t } from "../../foundry/i18n.ts";
import { pickedVisibility, VISIBILITIES, type Visibility } from "../../foundry/version.ts";
import type { Stakes } from "../../rules/stakes.ts";
import { optionsFrom } from "../controls.ts";
import type { Preview } from "../forms/dialog.ts";
import { MODIFIER, Refusal } from "../input.ts";
import type { Ask } from "./ask.ts";
import { askStakes, stakesEverywhere } from "./stakes.ts";
import type { Term } from "./terms.ts";

export interface Plan {
  readonly title: string;
  /** The card's subtype, and its data beyond what every roll card has. */
  readonly type: string;
  readonly system: object;
  readonly createRoll: () => Roll;
  /** Rolls that follow from the first, such as damage, and go in the same message. */
  readonly moreRolls?: (first: Roll) => Roll[];
  readonly preview: () => Preview;
}

/** How one game turns options into a roll. */
export interface Roller {
  readonly game: string;
  /** True or false if the roll always or never has stakes. Otherwise a setting decides. */
  readonly ownStakes?: boolean;
  /** The first roller that says yes takes the roll, so one for a special kind of roll is listed before the plain one. */
  readonly rollsFor: (actor: Actor.Implementation, ask: Ask) => boolean;
  /** Must change nothing: the dialog calls it on every keystroke. */
  readonly plan: (ask: Ask) => Plan;
}

/** Lets one feature take part in rolls. */
export interface RollAddon {
  /** Modifiers for a roll with these tags, such as "errant.save" and "errant.phys". It may ask its own questions. */
  readonly terms?: (ask: Ask, tags: readonly string[]) => Term[];
  readonly warnings?: (ask: Ask) => string[];
}

/** What a game's `rolling` module exports. */
export interface Rolling {
  readonly rollers: readonly Roller[];
  readonly addons?: readonly RollAddon[];
}

export interface FullPlan extends Plan {
  readonly ask: Ask;
  readonly game: string;
  readonly approach: string;
  readonly about: string;
  readonly stakes: Stakes;
  readonly visibility: Visibility;
}

/** What other features add to a roll with these tags, the `modifier` of whoever called for it, and the player's own. */
export function askModifiers(ask: Ask, tags: readonly string[]): Term[] {
  const added = ask.rolling.addons.flatMap((addon) => addon.terms?.(ask, tags) ?? []);
  const value = ask.number({ name: "modifier", label: "", place: "none" }, MODIFIER, 0);
  const called = value ? [{ label: t("Calls.situation"), value }] : [];
  const text = { label: t("Roll.modifiers"), placeholder: t("Roll.modifier"), hint: t("Roll.addModifier") };
  return [...added, ...called, ...ask.rows({ name: "modifiers", ...text })];
}

/** Reads the game's own options and then those that every game takes. Faults are left in `ask.problems`. */
export function planRoll(ask: Ask): FullPlan {
  const roller = ask.rolling.rollers.find((each) => each.rollsFor(ask.actor, ask));
  if (!roller) throw new Refusal(t("Refusal.cannotRoll", { name: ask.actor.name }));
  const plan = roller.plan(ask);
  const approach = ask.text({ name: "approach", label: t("Roll.approach"), placeholder: t("Roll.approachHint") });
  const about = ask.text({ name: "about", label: "", place: "none" });
  const stakes = askStakes(ask, roller.ownStakes ?? stakesEverywhere.value);
  const modes = optionsFrom(VISIBILITIES, (mode) => t(`Roll.Visibility.${mode}`));
  const visibility = ask.choice({ name: "visibility", label: t("Roll.visibility") }, modes, pickedVisibility());
  ask.refuseUnasked();
  return { ...plan, ask, game: roller.game, approach, about, stakes, visibility: visibility as Visibility };
}
