// What cards and dialogs say of a Sorcery.
import { t } from "../../../foundry/i18n.ts";
import { castingRenown, sorceryReach, type Essence, type Sphere } from "../../../rules/errant/sorcery.ts";
import { errantOf } from "../models/errant.ts";
import type { ErrantGearModel } from "../models/gear.ts";
import { grimoireOf } from "../models/grimoire.ts";
import type { SorceryModel } from "../models/powers.ts";

/** The Renown at which this character casts. Anyone but an Occult casts by lore. */
export function castAt(actor: Actor.Implementation): number {
  const { archetype, renown = 1 } = errantOf(actor) ?? {};
  return castingRenown({ renown, lore: archetype !== "occult" });
}

export function reachOf(actor: Actor.Implementation, { healing }: { healing: boolean }): string[] {
  const reach = sorceryReach(castAt(actor));
  return [t("Grimoire.reach", { ...reach }), ...(healing ? [t("Grimoire.heals", { dice: reach.healing })] : [])];
}

export interface Nature {
  readonly essence: Essence | "";
  readonly sphere: Sphere | "";
}

/** Such as "Control Elements". */
export const natureName = ({ essence, sphere }: Nature): string =>
  t("Grimoire.nature", {
    essence: essence && t(`Grimoire.Essence.${essence}`),
    sphere: sphere && t(`Grimoire.Sphere.${sphere}`),
  }).trim();

export const themesOf = ({ grimoire: { themes } }: ErrantGearModel): string[] =>
  themes ? [t("Grimoire.themesAre", { themes: themes.replace(/[.,]$/, "") })] : [];

const draftOpening = (): string => `<p>${foundry.utils.escapeHTML(t("Grimoire.draft"))}. `;

/** The description of a Sorcery that its player has yet to write. */
export const draftFrom = (gear: ErrantGearModel): string =>
  `${draftOpening()}${foundry.utils.escapeHTML([...themesOf(gear), t("Grimoire.devise")].join(" "))}</p>`;

export const isDraft = ({ description }: { description?: unknown }): boolean =>
  typeof description === "string" && description.startsWith(draftOpening());

/** A line for each face of the d3, or just one if the caster has no Grimoire to roll on. */
export function miscastsOf(sorcery: SorceryModel): string[] {
  const gear = grimoireOf(sorcery);
  if (!gear) return [t("Grimoire.gone", { name: sorcery.parent.name })];
  return Object.entries(gear.grimoire.miscasts).map(([face, text]) =>
    t(text ? "Grimoire.miscast" : "Grimoire.blankMiscast", { name: gear.parent.name, face, text }),
  );
}
