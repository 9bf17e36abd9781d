import { targetedActors } from "../actors.ts";
import { askStakesInWords, askTags } from "./stakes-in-words.ts";
import { t } from "../../foundry/i18n.ts";
import { pickedVisibility, VISIBILITIES, type Visibility } from "../../foundry/version.ts";
import { sum } from "../../rules/numbers.ts";
import type { Stakes } from "../../rules/stakes.ts";
import { cardOrKept } from "../cards/card.ts";
import type { CardData } from "../cards/post.ts";
import type { Preview } from "../forms/dialog.ts";
import type { Term } from "../forms/terms.ts";
import { MODIFIER, Refusal } from "../input.ts";
import { optionsFrom } from "../windows/controls.ts";
import type { RollForm } from "./roll-form.ts";
import { askStakes, stakesEverywhere } from "./stakes.ts";

/** Its card's data is what it has beyond that of every roll card. */
export interface Plan extends CardData {
  readonly title: string;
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
  readonly rollsFor: (actor: Actor.Implementation, form: RollForm) => boolean;
  /** Must change nothing: the dialog calls it on every keystroke. */
  readonly plan: (form: RollForm) => Plan;
}

/** Lets one feature take part in rolls. */
export interface RollAddon {
  /** Modifiers for a roll with these tags, such as "errant.save" and "errant.phys". It may ask its own questions. */
  readonly terms?: (form: RollForm, tags: readonly string[]) => Term[];
  /** The sum of those that count with no choice made. */
  readonly standing?: (actor: Actor.Implementation, tags: readonly string[]) => number;
  readonly warnings?: (form: RollForm) => string[];
  /** For the dialog. */
  readonly help?: (plan: FullPlan) => Preview["help"];
}

export const rollers: Roller[] = [];
export const rollAddons: RollAddon[] = [];

export interface FullPlan extends Plan {
  readonly form: RollForm;
  readonly game: string;
  readonly approach: string;
  readonly about: string;
  readonly stakes: Stakes;
  readonly visibility: Visibility;
}

/** What other features add to a roll with these tags, the `modifier` of whoever called for it, and the player's own. */
export function askModifiers(form: RollForm, tags: readonly string[]): Term[] {
  const added = rollAddons.flatMap((addon) => addon.terms?.(form, tags) ?? []);
  const value = form.number({ name: "modifier", label: "", place: "none" }, MODIFIER, 0);
  const called = value ? [{ label: t("Calls.situation"), value }] : [];
  const text = { label: t("Roll.modifiers"), placeholder: t("Roll.modifier"), hint: t("Roll.addModifier") };
  return [...added, ...called, ...form.rows({ name: "modifiers", ...text })];
}

/** What a roll with these tags gains before anything is chosen, for a sheet to show. */
export const standingModifier = (actor: Actor.Implementation, tags: readonly string[]): number =>
  sum(rollAddons.map((addon) => addon.standing?.(actor, tags) ?? 0));

/** The GM can always read what was asked for. */
export const withGm = (visibility: Visibility): Visibility => (visibility === "self" ? "gm" : visibility);

/** Reads the game's own options and then those that every game takes. Faults are left in `form.problems`. */
export function planRoll(form: RollForm): FullPlan {
  const roller = rollers.find((each) => each.rollsFor(form.actor, form));
  if (!roller) throw new Refusal(t("Refusal.cannotRoll", { name: form.actor.name }));
  const plan = roller.plan(form);
  const approach = form.text({ name: "approach", label: t("Roll.approach"), placeholder: t("Roll.approachHint") });
  const about = form.text({ name: "about", label: "", place: "none" });
  const stakes = askStakes(form, roller.ownStakes ?? stakesEverywhere.value);
  // A roll that never has stakes takes no words for them, but a dialog may turn one kind of roll into another.
  const hasStakes = roller.ownStakes !== false;
  if (hasStakes || form.inDialog) {
    const noOffers = !form.flag({ name: "offers", label: "", place: "none" }, true);
    const targetUuid = targetedActors().find((actor) => actor !== form.actor)?.uuid;
    if (hasStakes) Object.assign(form.extra, askStakesInWords(form), { tags: askTags(form), noOffers, targetUuid });
    else for (const name of ["onSuccess", "onFailure", "sealed", "tags"]) form.raw(name);
  }
  const modes = optionsFrom(VISIBILITIES, (mode) => t(`Roll.Visibility.${mode}`));
  const chosen = form.choice(
    { name: "visibility", label: t("Roll.visibility") },
    modes,
    pickedVisibility(),
  ) as Visibility;
  const visibility = cardOrKept(about)?.asksOnce ? withGm(chosen) : chosen;
  form.refuseUnasked();
  return { ...plan, form, game: roller.game, approach, about, stakes, visibility };
}
