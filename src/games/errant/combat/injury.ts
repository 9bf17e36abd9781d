// What damage does to whoever takes it, as changes that a card can undo.
import { plural, t } from "../../../foundry/i18n.ts";
import { takeDamage } from "../../../rules/errant/harm.ts";
import { nextWound, startCountdown, type DamageType, type WoundEffect } from "../../../rules/errant/wounds.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Describe, Described } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { inForce, recordOf, type Change } from "../../../table/changes/record.ts";
import { depleteEdits, exhaustionEdits, qualityEdits } from "../inventory/edits.ts";
import { errantOf, type ErrantModel } from "../models/errant.ts";
import { ErrantGearModel, gearOf } from "../models/gear.ts";
import { DEATH, hpOf } from "../models/harm.ts";
import { ancestryEdits, ancestryReady } from "../models/resource.ts";
import { WOUND_TYPE, woundsOf } from "../models/wound.ts";

/** The wounds that keep an Errant down even when the fight is over. */
export const DISABLING: readonly WoundEffect[] = ["outOfAction", "unconscious", "knockedOut"];

export function together(...parts: (Described | null)[]): Described {
  const given = parts.filter((part) => part !== null);
  return { text: given.map(({ text }) => text).join("\n"), edits: given.flatMap(({ edits }) => edits) };
}

export function gearById(actor: Actor.Implementation, id: string): ErrantGearModel | null {
  const system = actor.items.get(id)?.system;
  return system instanceof ErrantGearModel ? system : null;
}

/** What is worn or held, and still whole. */
export const armourOf = (actor: Actor.Implementation): ErrantGearModel[] =>
  gearOf(actor, "armour").filter(({ isUsable, place }) => isUsable && place !== "pack");

export function wear(gear: ErrantGearModel | null, loss: number): Described | null {
  if (!gear || !loss) return null;
  const text = t(loss < gear.quality ? "Combat.wears" : "Gear.Did.destroy", { name: gear.parent.name, loss });
  return { text, edits: qualityEdits(gear, loss) };
}

export const useAmmunition = (gear: ErrantGearModel | null, loss: number): Described | null =>
  gear && loss ? { text: t("Combat.depletes", { name: gear.parent.name }), edits: depleteEdits(gear, loss) } : null;

export interface Hit {
  readonly damage: number;
  readonly damageType: DamageType;
  /** Whether to spend that ancestry's power on a drop to 0 HP. */
  readonly tough?: boolean;
  /** For a wound's item, so that the same hit cannot leave two. */
  readonly id: string;
}

function wound(errant: ErrantModel, { damageType, id }: Hit, row: number): Described | null {
  const held = woundsOf(errant.parent).flatMap((each) => (each.damageType === damageType && each.row) || []);
  const taken = row && !errant.harm.dead ? nextWound({ type: damageType, row, held }) : null;
  if (!taken) return null;
  const { effects, countdown } = taken;
  const format = (some: readonly WoundEffect[]): string => some.map((effect) => t(`Harm.Effect.${effect}`)).join(", ");
  const text = t("Harm.wound", { wound: format(effects) });
  // The item outlasts the countdown and the Exhaustion, so it is named for the rest.
  const lasting = effects.filter((effect) => effect !== countdown && effect !== "exhaustion");
  const name = format(lasting) || t("Harm.unnamed");
  if (effects.includes("dead")) return { text, edits: [DEATH] };
  const edits: Edit[] = [{ create: { _id: id, name, type: WOUND_TYPE, system: { damageType, row: taken.row } } }];
  if (effects.includes("exhaustion")) edits.push(...exhaustionEdits());
  if (effects.some((effect) => DISABLING.includes(effect))) edits.push({ path: "harm.outOfAction", set: true });
  if (!countdown) return { text, edits };
  const { harm, renown } = errant;
  const already = harm.countdown ? { countdown: harm.countdown, turnsLeft: harm.turnsLeft } : null;
  const dying = startCountdown({ countdown, renown, already });
  edits.push({ path: "harm.countdown", set: dying.countdown }, { path: "harm.turnsLeft", set: dying.turnsLeft });
  return together(
    { text, edits },
    { text: plural("Harm.hasLeft", dying.turnsLeft, { name: nameOf(errant.parent) }), edits: [] },
  );
}

/** The changes without which a hit at this row would have left another wound, or another count of turns. */
function groundsOf(errant: ErrantModel, { damageType: type, id }: Hit, row: number): Change[] {
  const force = inForce(recordOf(errant.parent)).filter(({ card }) => card !== id);
  const moves =
    (path: string) =>
    (change: Change): boolean =>
      change.result?.moves.some((move) => move.path === path && move.from !== move.to) ?? false;
  if (errant.harm.dead) return force.filter(moves("harm.dead")).slice(-1);
  const held = woundsOf(errant.parent).filter((each) => each.damageType === type && each.row);
  const taken = nextWound({ type, row, held: held.map((each) => each.row) });
  // A wound has the id of its hit's card.
  const passed = held.filter((each) => each.row <= row && each.row > (taken?.row ?? 0)).map(({ parent }) => parent.id);
  const grounds = force.filter(({ card, key }) => key === "hit" && passed.includes(card));
  if (!taken?.countdown || !errant.harm.countdown) return grounds;
  const since = force.slice(Math.max(0, force.findLastIndex(moves("harm.countdown"))));
  return [...grounds, ...since.filter((change) => moves("harm.countdown")(change) || moves("harm.turnsLeft")(change))];
}

/** An NPC dies at 0 HP. For an Errant the outcome is the DV of the save that they then owe. */
export function takeHit(actor: Actor.Implementation, hit: Hit, then: Parameters<Describe>[0]): Described {
  const { value, max } = hpOf(actor) ?? { value: 0, max: 0 };
  const hp = then("hp.value", value);
  const { damage } = hit;
  const harm = takeDamage({ hp, damage, tough: hit.tough && ancestryReady(actor, "tough") });
  // A hit that leaves them standing holds at any HP above its damage. Any other was judged by just what they had.
  const expect = damage < hp ? { min: damage + 1 } : errantOf(actor) ? hp : { max: damage };
  const edits: Edit[] = [
    { path: "hp.value", expect, ...(!errantOf(actor) && { forWording: true }) },
    { path: "hp.value", add: harm.toughUsed ? harm.hp - hp : -damage, range: { max } },
  ];
  const words = { name: nameOf(actor), damage };
  if (harm.toughUsed) return { text: t("Harm.tough", words), edits: [...edits, ...ancestryEdits(actor, "tough")] };
  if (harm.saveDv === null) return { text: t("Harm.takes", words), edits };
  const errant = errantOf(actor);
  if (!errant) return { text: t("Harm.slain", words), edits };
  return {
    ...together({ text: t("Harm.drops", words), edits }, wound(errant, hit, harm.woundRow)),
    outcome: harm.saveDv,
    readsAll: true,
    restsOn: harm.woundRow ? groundsOf(errant, hit, harm.woundRow).map(({ card, key }) => ({ card, key })) : [],
  };
}
