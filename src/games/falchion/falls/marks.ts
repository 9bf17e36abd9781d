// F11: follows HP to 0 and back, however it moves, with a card and with marks on the token and in the tracker.
import { statusData } from "../../../foundry/effects.ts";
import { actorByUuid, actsFor, nameOf, placedTokens, tokensOf } from "../../../table/actors.ts";
import { cardOrKept } from "../../../table/cards/card.ts";
import { postCard } from "../../../table/cards/post.ts";
import { inTurn } from "../../../table/changes/intents.ts";
import { recordOf, wasMade, type Change } from "../../../table/changes/record.ts";
import { gmJob, onTakingOver } from "../../../table/gm-jobs.ts";
import { attempt } from "../../../table/input.ts";
import { fighterOf, hasFallen, isDrifter } from "../models/fighter.ts";
import { fallCardId, fallsOf } from "./fall.ts";

const MOST_COMPANIONS = 3;

const allCombatants = (): Combatant.Implementation[] =>
  game.combats.contents.flatMap(({ combatants }) => combatants.contents);

const combatantsOf = ({ uuid }: Actor.Implementation): Combatant.Implementation[] =>
  allCombatants().filter(({ actor }) => actor?.uuid === uuid);

/** A sidebar actor's marks would show on all its unlinked tokens, so it has none unless a token is linked to it. */
function needsMarks(actor: Actor.Implementation): boolean {
  if (!hasFallen(actor)) return false;
  if (fallsOf(actor).isMarked || actor.prototypeToken.actorLink) return true;
  return placedTokens(actor).length > 0 || !tokensOf(actor).length;
}

/** The change that took the last HP, if the record has it. */
function fellingOf(actor: Actor.Implementation): Change | undefined {
  const latest = recordOf(actor).findLast((change) => wasMade(change) && (change.undoes ?? change.edits).length > 0);
  const fells = latest?.result?.moves.some(({ path, from, to }) => path === "hp.value" && from !== 0 && to === 0);
  return fells ? latest : undefined;
}

/** Players do not hear of a creature that they cannot see, as on a scene that the GM is preparing. */
function fallsInSight(actor: Actor.Implementation): boolean {
  if (isDrifter(actor) || actor.hasPlayerOwner) return true;
  const tokens = placedTokens(actor);
  const shown = tokens.filter(({ hidden }) => !hidden);
  if (tokens.length && !shown.length) return false;
  return shown.some(({ parent }) => parent?.active) || Boolean(cardOrKept(fellingOf(actor)?.card ?? "")?.isPublic);
}

/** One of each kind of creature on its side of the fight. With no combat, its own kind on the scene. */
function companionsOf(creature: Actor.Implementation): string[] {
  const [combatant] = combatantsOf(creature);
  const own = combatant?.token ?? creature.token;
  const tokens = combatant
    ? combatant.parent.combatants.contents.flatMap(({ token, isDefeated }) => (!isDefeated && token) || [])
    : (own?.parent?.tokens.filter(({ actorId }) => actorId === own.actorId) ?? []);
  const standing = tokens
    .filter(({ hidden, disposition }) => !hidden && disposition === own?.disposition)
    .flatMap(({ actor }) => (actor && fighterOf(actor)?.hp.value && !isDrifter(actor) ? actor : []));
  return [...new Map(standing.map(({ id, uuid }) => [id, uuid])).values()].slice(0, MOST_COMPANIONS);
}

async function announce(actor: Actor.Implementation, count: number): Promise<void> {
  const who = { actorUuid: actor.uuid, name: nameOf(actor), img: actor.img ?? "", isDrifter: isDrifter(actor) };
  const system = { ...who, count, companions: who.isDrifter ? [] : companionsOf(actor) };
  const visibility = fallsInSight(actor) ? "public" : "gm";
  await postCard({ id: fallCardId(actor, count), type: "falchionFall", system, actor, visibility });
}

async function markActor(actor: Actor.Implementation, isFallen: boolean): Promise<void> {
  const id = isDrifter(actor) ? "unconscious" : CONFIG.specialStatusEffects.DEFEATED;
  // A status that the GM gave for another reason is not ours to take away.
  const marks = actor.effects
    .filter(({ flags }) => Boolean(flags.errantry?.fallen))
    .flatMap((effect) => effect.id ?? []);
  const status = isFallen && !actor.statuses.has(id) && statusData(id);
  if (status)
    await actor.createEmbeddedDocuments("ActiveEffect", [{ ...status, flags: { errantry: { fallen: true } } }]);
  if (!isFallen && marks.length) await actor.deleteEmbeddedDocuments("ActiveEffect", marks);
}

/** The flag is written last, so that whoever comes next can finish. Between falls, the marks are the GM's to change. */
export const markFall = gmJob("markFall", async (uuid: string) => {
  const actor = actorByUuid(uuid);
  while (actor && needsMarks(actor) !== fallsOf(actor).isMarked) {
    const [isMarked, { count: before }] = [needsMarks(actor), fallsOf(actor)];
    // Undoing a recovery takes up the old fall again, and gives nobody a second try.
    const count = isMarked && !(before && fellingOf(actor)?.undoes) ? before + 1 : before;
    if (count > before) await announce(actor, count);
    await markActor(actor, isMarked);
    for (const combatant of combatantsOf(actor))
      if (combatant.defeated !== isMarked) await combatant.update({ defeated: isMarked });
    // A module may refuse the write.
    if (!(await actor.update({ flags: { errantry: { falls: { count, isMarked } } } }))) return;
  }
});

/** With no GM online, a drifter's player does the job. */
const queue = new foundry.utils.Semaphore(1);

function follow(actor: Actor.Implementation | null): void {
  if (!actor || actor.pack || !fighterOf(actor) || !actsFor(actor)) return;
  const isBehind = (): boolean => needsMarks(actor) !== fallsOf(actor).isMarked;
  if (!isBehind()) return;
  void attempt(async () => {
    // A hit that is ruled larger is first taken back, and its victim must not get up in between.
    await inTurn(() => Promise.resolve());
    if (isBehind()) await (game.user.isGM ? markFall(actor.uuid) : queue.add(markFall.run, actor.uuid));
  });
}

/** Leaves alone the dead of an older world, who were never announced. */
function hasBegun(actor: Actor.Implementation): boolean {
  const { isMarked, count } = fallsOf(actor);
  return isMarked || game.messages.has(fallCardId(actor, count + 1));
}

export function watchFalls(): void {
  const { hasProperty } = foundry.utils;
  Hooks.on("updateActor", (actor, changes) => {
    if (!fighterOf(actor)) return;
    const hasMoved = hasProperty(changes, "system.hp");
    if (hasMoved) follow(actor);
    // Its unlinked tokens inherit its HP and its marks, and one with HP of its own must shed the marks.
    const isInherited = hasProperty(changes, "flags.errantry.falls") || (hasMoved && !actor.prototypeToken.actorLink);
    if (isInherited && !actor.isToken) tokensOf(actor).forEach(follow);
  });
  Hooks.on("updateToken", (token, changes) => {
    if (hasProperty(changes, "delta")) follow(token.actor);
  });
  Hooks.on("createCombatant", (combatant) => {
    const { actor } = combatant;
    if (actor && hasFallen(actor) && actsFor(actor)) void attempt(() => combatant.update({ defeated: true }));
  });
  onTakingOver(() => {
    const fighting = allCombatants().flatMap(({ actor }) => actor ?? []);
    const begun = (canvas.scene?.tokens.contents ?? []).flatMap(({ actor }) => (actor && hasBegun(actor) ? actor : []));
    for (const actor of new Set([...game.actors.filter(isDrifter), ...fighting, ...begun])) follow(actor);
  });
}
