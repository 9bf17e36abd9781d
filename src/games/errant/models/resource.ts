// What an archetype or an ancestry has to spend. Edits are plain data, for `applyChange` or `postReport`.
import { plural, t } from "../../../foundry/i18n.ts";
import type { Ancestry } from "../../../rules/errant/ancestry.ts";
import { BASIC_FEATS, resourceMax, RESOURCES, type Feat, type ResourceKind } from "../../../rules/errant/archetypes.ts";
import { MASTERY, type Proficiency } from "../../../rules/errant/deviant.ts";
import type { Relic } from "../../../rules/errant/miracles.ts";
import { restoresResource } from "../../../rules/errant/rest.ts";
import { HENCHMAN_REST } from "../../../rules/errant/retainers.ts";
import { sum } from "../../../rules/numbers.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Described } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { Refusal } from "../../../table/input.ts";
import { itemsOf } from "../../../table/models/system.ts";
import { errantOf } from "./errant.ts";
import { FeatModel, ProficiencyModel, RelicModel, SorceryModel } from "./powers.ts";
import { retainerOf } from "./retainer.ts";

type Character = Actor.Implementation;

export type Spendable = Exclude<ResourceKind, "sorceries">;

export interface Resource {
  readonly kind: ResourceKind;
  readonly value: number;
  readonly max: number;
}

/** Null for anyone with no archetype. An Occult's is the prepared Sorceries that are still stable. */
export function resourceOf(actor: Character): Resource | null {
  const errant = errantOf(actor);
  if (!errant?.archetype) return null;
  const { archetype, renown, attributes, resource } = errant;
  const max = retainerOf(actor)?.uses ?? resourceMax({ archetype, renown, ...attributes, bonus: resource.bonus });
  const kind = RESOURCES[archetype];
  const value =
    kind === "sorceries" ? sum(itemsOf(actor, SorceryModel).map(({ stable }) => stable)) : max - resource.spent;
  return { kind, max, value: Math.max(0, value) };
}

/** 0 for anyone whose archetype has another resource. */
export function resourceLeft(actor: Character, kind: ResourceKind): number {
  const archetype = errantOf(actor)?.archetype;
  return archetype && RESOURCES[archetype] === kind ? (resourceOf(actor)?.value ?? 0) : 0;
}

/** The change is refused whole if there is too little left when its turn comes. */
export function spendEdits(actor: Character, kind: Spendable, amount = 1): Edit[] {
  const resource = resourceOf(actor);
  const orRefuse = t(`Archetype.TooFew.${kind}`, { name: nameOf(actor) });
  if (resource?.kind !== kind) throw new Refusal(orRefuse);
  return amount ? [{ path: "resource.spent", add: amount, range: { max: resource.max }, orRefuse }] : [];
}

/** What a rest gives back. Empty if there is nothing to restore. Sorceries stay prepared, and are stable again. */
export function restEdits(actor: Character, rest: "night" | "downtime"): Edit[] {
  const errant = errantOf(actor);
  if (!errant) return [];
  const { archetype, resource, marked } = errant;
  const edits: Edit[] = itemsOf(actor, SorceryModel).flatMap((sorcery): Edit[] => [
    ...(["unstable", "casts"] as const).flatMap((path) => (sorcery[path] ? { item: sorcery.id, path, set: 0 } : [])),
    ...(sorcery.read ? [{ item: sorcery.id, path: "read", set: false } as const] : []),
    ...(sorcery.depletion && rest === "downtime" ? [{ item: sorcery.id, path: "depletion", set: 0 } as const] : []),
  ]);
  const role = retainerOf(actor)?.role;
  const restores = role
    ? [HENCHMAN_REST[role], "downtime"].includes(rest)
    : archetype && restoresResource({ archetype, rest });
  if (resource.spent && restores) edits.push({ path: "resource.spent", set: 0 });
  if (marked && rest === "downtime") edits.push({ path: "marked", set: false });
  return edits;
}

/** For the Event Die: each ongoing Sorcery depletes by 1. */
export const depleteMagicEdits = (actor: Character): Edit[] =>
  itemsOf(actor, SorceryModel).flatMap(({ id, depletion }) =>
    depletion ? { item: id, path: "depletion", add: -1 } : [],
  );

export const newGameNightEdits = (actor: Character): Edit[] =>
  errantOf(actor)?.ancestryUsed ? [{ path: "ancestryUsed", set: false }] : [];

export function ancestryReady(actor: Character, ancestry: Ancestry): boolean {
  const errant = errantOf(actor);
  return errant?.ancestry === ancestry && !errant.ancestryUsed;
}

export function ancestryEdits(actor: Character, ancestry: Ancestry): Edit[] {
  const orRefuse = t("Ancestry.spent", { name: nameOf(actor), power: t(`Models.Ancestry.${ancestry}`) });
  if (!ancestryReady(actor, ancestry)) throw new Refusal(orRefuse);
  return [
    { path: "ancestryUsed", expect: false, orRefuse },
    { path: "ancestryUsed", set: true },
  ];
}

export const hasMastery = (actor: Character, id: Proficiency): boolean =>
  itemsOf(actor, ProficiencyModel).some(({ kind, points }) => kind === id && points >= MASTERY);

/** Whether they know the Feat and have a combat die for it. Every Violent knows the basic three, item or no item. */
export const canUseFeat = (actor: Character, feat: Feat): boolean =>
  resourceLeft(actor, "combatDice") > 0 &&
  (BASIC_FEATS.some((basic) => basic === feat) || itemsOf(actor, FeatModel).some(({ kind }) => kind === feat));

export const attunedRelics = (actor: Character): RelicModel[] =>
  itemsOf(actor, RelicModel).filter(({ attuned }) => attuned);

/** An attuned Relic of that kind, if they have Favour to spend on it. */
export const usableRelic = (actor: Character, relic: Relic): RelicModel | undefined =>
  resourceLeft(actor, "favour") ? attunedRelics(actor).find(({ kind }) => kind === relic) : undefined;

/** Refuses before a dialog asks how much to spend, if there is nothing to spend. */
export function mustHave(actor: Character, kind: ResourceKind): void {
  if (!resourceLeft(actor, kind)) throw new Refusal(t(`Archetype.TooFew.${kind}`, { name: nameOf(actor) }));
}

/** The line on a card and the edits for spending so much. */
export const spending = (actor: Actor.Implementation, kind: Spendable, amount = 1): Described => ({
  text: plural(`Archetype.Spent.${kind}`, amount),
  edits: spendEdits(actor, kind, amount),
});

export const usingPower = (actor: Actor.Implementation, ancestry: Ancestry): Described => ({
  text: t("Ancestry.using", { power: t(`Models.Ancestry.${ancestry}`) }),
  edits: ancestryEdits(actor, ancestry),
});
