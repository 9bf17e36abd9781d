import { plural, t } from "../../../foundry/i18n.ts";
import { DAMAGE_DIE } from "../../../rules/errant/archetypes.ts";
import { heal, isSpent } from "../../../rules/errant/harm.ts";
import { HENCHMAN_DIE } from "../../../rules/errant/retainers.ts";
import { countedTurn, passTurn, type Stretch } from "../../../rules/errant/wounds.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Delivery } from "../../../table/cards/deliveries.ts";
import type { Described, Planned } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { isNamed, recordOf } from "../../../table/changes/record.ts";
import { errantOf, type ErrantModel } from "./errant.ts";
import { npcOf } from "./npc.ts";
import { retainerOf } from "./retainer.ts";
import { suffers } from "./wound.ts";

const USUAL_DIE = 6;

export const DEATH: Edit = { path: "harm.dead", set: true };

/** Null for an actor of another game. */
export const hpOf = (actor: Actor.Implementation): { value: number; max: number } | null =>
  (errantOf(actor) ?? npcOf(actor))?.hp ?? null;

/** The faces of the archetype's or henchman's damage die. Anyone else has a d6. */
export function damageDieOf(actor: Actor.Implementation): number {
  const archetype = errantOf(actor)?.archetype;
  const role = retainerOf(actor)?.role;
  return (role ? HENCHMAN_DIE[role] : archetype && DAMAGE_DIE[archetype]) || USUAL_DIE;
}

export const isDead = (errant: ErrantModel): boolean => errant.harm.dead || isSpent(errant);

/** The stored Exhaustion that kills, given what effects add. */
export const fatalExhaustion = (errant: ErrantModel): number =>
  errant.attributes.phys - (errant.exhaustion - errant._source.exhaustion);

/** Dead or out of action. */
export function isDown(actor: Actor.Implementation): boolean {
  const errant = errantOf(actor);
  return errant ? errant.harm.outOfAction || isDead(errant) : npcOf(actor)?.hp.value === 0;
}

/** Death, or else being out of action and any countdown, in words. "" for anyone who is in no such state. */
export function perilOf(errant: ErrantModel): string {
  if (isDead(errant)) return t("Harm.Effect.dead");
  const { outOfAction, countdown, turnsLeft } = errant.harm;
  const timer =
    countdown && plural(`Harm.Left.${countedTurn(countdown)}`, turnsLeft, { state: t(`Harm.Effect.${countdown}`) });
  return [outOfAction && t("Harm.Effect.outOfAction"), timer].filter(Boolean).join(" · ");
}

/** The dead regain no HP, and nor does someone whose wound forbids it. */
const recoversHp = (actor: Actor.Implementation): boolean =>
  !errantOf(actor)?.harm.dead && !suffers(actor, "noRecovery");

/** What a rise in HP ends: being out of action, and any countdown but doom. */
export function reliefOf(
  actor: Actor.Implementation,
): ({ path: "harm.outOfAction"; set: false } | { path: "harm.countdown"; set: "" })[] {
  const harm = errantOf(actor)?.harm;
  return [
    ...(harm?.outOfAction ? [{ path: "harm.outOfAction", set: false } as const] : []),
    ...(harm?.countdown && harm.countdown !== "doomed" ? [{ path: "harm.countdown", set: "" } as const] : []),
  ];
}

/** The HP that this much healing would bring back. */
export function hpRegained(actor: Actor.Implementation, healing: number): number {
  const hp = hpOf(actor);
  return hp && recoversHp(actor) ? heal({ hp: hp.value, max: hp.max, healing }) - hp.value : 0;
}

/** Healing passes over someone who is unhurt, and so holds only while they were. */
export function expectUnhurt(actor: Actor.Implementation): Edit[] {
  const hp = hpOf(actor);
  // An effect may show more than is stored.
  const stored = Number(foundry.utils.getProperty(actor._source, "system.hp.value"));
  return hp && hp.value >= hp.max ? [{ path: "hp.value", expect: { min: stored } }] : [];
}

/** Healing of any kind: a rest, downtime or a Miracle. */
export function healEdits(actor: Actor.Implementation, healing: number): Edit[] {
  if (!hpRegained(actor, healing)) return [];
  return [{ path: "hp.value", add: healing, range: { max: hpOf(actor)?.max } }, ...reliefOf(actor)];
}

/** Healing that a card offers to someone whom its author may not own. */
export const healingDelivery = (
  actor: Actor.Implementation,
  amount: number,
): Delivery & { describe: () => Described } => ({
  actor,
  key: "heal",
  version: String(amount),
  text: t("Harm.healing", { name: nameOf(actor), amount }),
  label: t("Harm.heal"),
  runs: actor.hasPlayerOwner || errantOf(actor) ? "atOnce" : "bySetting",
  describe: () => ({
    text: t(hpRegained(actor, amount) ? "Harm.healed" : "Harm.unhealed", {
      name: nameOf(actor),
      amount: hpRegained(actor, amount),
    }),
    edits: [...expectUnhurt(actor), ...healEdits(actor, amount)],
  }),
});

/** What the passing of time does to a dying Errant, or null if it does nothing. */
export function turnPasses(actor: Actor.Implementation, turn: Stretch): Described | null {
  const { countdown, dead, turnsLeft = 0 } = errantOf(actor)?.harm ?? {};
  if (!countdown || dead) return null;
  const left = passTurn({ countdown, turnsLeft, turn });
  if (left && left === turnsLeft) return null;
  const name = nameOf(actor);
  return {
    text: left ? plural("Harm.hasLeft", left, { name }) : t("Harm.dies", { name }),
    edits: [
      { path: "harm.countdown", expect: countdown },
      { path: "harm.turnsLeft", expect: left ? { min: turnsLeft - left + 1 } : { max: turnsLeft } },
      { path: "harm.turnsLeft", add: left - turnsLeft },
      ...(left ? [] : [DEATH]),
    ],
  };
}

/** The changes that a turn's card makes to the dying. There are none if a GM who dropped has begun them. */
export function countdownsFor(card: string, actors: readonly Actor.Implementation[], turn: Stretch): Planned[] {
  if (actors.some((actor) => recordOf(actor).some(isNamed({ card, key: "turn" })))) return [];
  return actors
    .filter((actor) => turnPasses(actor, turn))
    .map((actor) => ({ actor, card, key: "turn", describe: () => turnPasses(actor, turn) ?? { text: "", edits: [] } }));
}
