import { t } from "../foundry/i18n.ts";
import { Refusal } from "./input.ts";

/** An unlinked token is known by its own name, not by that of the actor it was copied from. */
export const nameOf = (actor: Actor.Implementation): string => actor.token?.name ?? actor.name;

const ACTOR_UUID = /^(?:Scene\.(\w+)\.Token\.(\w+)\.|Compendium\.[\w-]+\.[\w-]+\.)?Actor\.\w+$/;

/**
 * Null once the actor is deleted, or its token is deleted or linked, and for any other text. Foundry's own lookup may
 * throw on an embedded document that its parent cannot hold.
 */
export function actorByUuid(uuid: string): Actor.Implementation | null {
  const [whole, scene = "", token] = ACTOR_UUID.exec(uuid) ?? [];
  const found: unknown = token
    ? game.scenes.get(scene)?.tokens.get(token)?.actor
    : whole && fromUuidSync(whole, { strict: false });
  return found instanceof Actor && found.uuid === uuid ? found : null;
}

/** A token or a roll needs an actor of the world, so a compendium's is imported once. */
export async function actorInWorld(uuid: string): Promise<Actor.Implementation | null> {
  const found = await fromUuid(uuid);
  if (!(found instanceof Actor)) return null;
  if (!found.pack) return found;
  const imported = game.actors.find(({ _stats }) => _stats.compendiumSource === uuid);
  return imported ?? (await Actor.implementation.create(game.actors.fromCompendium(found))) ?? null;
}

/** What a macro gave as its actor, which this user must own. */
export function readOwnActor(given: unknown): Actor.Implementation {
  if (!(given instanceof Actor)) throw new Refusal(t("Refusal.noActor"), "actor");
  const actor = given as Actor.Implementation;
  if (!actor.isOwner) throw new Refusal(t("Refusal.notYourActor", { name: actor.name }), "actor");
  return actor;
}

/** An actor that this user is about to change. `name` is what it was called, for when it is gone. */
export function ownedActor(uuid: string, name: string): Actor.Implementation {
  const actor = actorByUuid(uuid);
  if (!actor) throw new Refusal(t("Refusal.actorGone", { name }));
  if (!actor.isOwner) throw new Refusal(t("Refusal.notYourActor", { name }));
  return actor;
}

export const targetedActors = (): Actor.Implementation[] => [...game.user.targets].flatMap(({ actor }) => actor ?? []);

export const selectedActors = (): Actor.Implementation[] =>
  canvas.tokens?.controlled.flatMap(({ actor }) => actor ?? []) ?? [];

export interface Portrait {
  readonly img: string;
  readonly initial: string;
}

/** It is slow to make, and every card asks for a portrait. */
const letters = new Intl.Segmenter();

/** Core's placeholder icons are white on nothing, so an initial stands in for them. */
export function portraitOf(name: string, img: string | null): Portrait {
  const [first] = letters.segment(name.trim());
  return { img: img && !img.startsWith("icons/svg/") ? img : "", initial: first?.segment ?? "" };
}

/** The sidebar's actors, and each unlinked token's own. */
export const allActors = (): Actor.Implementation[] => [
  ...game.actors,
  ...game.scenes.contents.flatMap(({ tokens }) =>
    tokens.contents.flatMap((token) => (!token.actorLink && token.actor) || []),
  ),
];

/** The unlinked tokens of a sidebar actor. Until one is changed it shares the actor's numbers, its wounds included. */
export const tokensOf = (actor: Actor.Implementation): Actor.Implementation[] =>
  allActors().filter(({ token }) => token?.actorId === actor.id);

/** The tokens that are this very character, on any scene. */
export function placedTokens(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id);
}

/** The scene's tokens, and then the sidebar's actors that have none there. */
export function actorsInPlay(): Actor.Implementation[] {
  const tokens = canvas.tokens?.placeables.filter(({ document, actor }) => !document.hidden || actor?.isOwner) ?? [];
  const placed = new Set(tokens.map(({ document }) => document.actorId));
  return [
    ...new Set([...tokens.flatMap(({ actor }) => actor ?? []), ...game.actors.filter(({ id }) => !placed.has(id))]),
  ];
}

/** Choices by UUID. Namesakes are numbered, so that each can be told apart. */
export function actorOptions(actors: readonly Actor.Implementation[]): { value: string; label: string }[] {
  const byName = Map.groupBy(actors, nameOf);
  return actors.map((actor) => {
    const [name, namesakes = []] = [nameOf(actor), byName.get(nameOf(actor))];
    return { value: actor.uuid, label: namesakes[1] ? `${name} (${namesakes.indexOf(actor) + 1})` : name };
  });
}

/** The sort value that puts a new item last. */
export const lastPlace = (actor: Actor.Implementation): number =>
  Math.max(0, ...actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;

/** One user acts for each character: the active GM, or else the first of its owners who is here. */
export const actsFor = (actor: Actor.Implementation): boolean =>
  (game.users.activeGM ?? game.users.find((user) => user.active && actor.testUserPermission(user, "OWNER"))) ===
  game.user;
