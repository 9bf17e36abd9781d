// Who plays whom.
import { t } from "../../foundry/i18n.ts";
import type { Dependency } from "../../table/cards/card.ts";
import type { CardControl } from "../../table/cards/view.ts";
import { creatorFor, creatorOf, creators } from "../../table/creation/creator.ts";
import { actorOptions, placedTokens } from "../../table/actors.ts";
import { hasStockPortrait } from "../../table/documents/pictures.ts";
import { gameIsOn } from "../../table/games.ts";
import { gmJob } from "../../table/gm-jobs.ts";
import { Refusal } from "../../table/input.ts";

type Character = Actor.Implementation;
type Player = User.Implementation;

/** The world's users, actors and journals, for a card that lists them. */
export const DIRECTORIES: Dependency = {
  setting: {
    watch(listener): void {
      for (const name of ["User", "Actor", "JournalEntry"] as const) {
        for (const action of ["create", "update", "delete"] as const) Hooks.on(`${action}${name}`, listener);
      }
    },
  },
};

export const isCharacter = (actor: Character): boolean => creatorFor(actor) !== undefined;

export const pitchOf = (actor: Character | null | undefined): string => actor?.flags.errantry?.pitch ?? "";

interface Handing {
  readonly userId: string;
  /** "" for nobody. */
  readonly actorId: string;
  /** The game of a blank character to make first, with that id. */
  readonly blankOf?: string;
}

/** A user's `character` outlasts their ownership, as when an adventure is deleted and imported again. */
const characterOf = (user: Player): Character | undefined =>
  user.character?.testUserPermission(user, "OWNER") ? user.character : undefined;

const playerOf = (actor: Character): Player | undefined =>
  game.users.players.find((user) => characterOf(user) === actor);

async function characterFor({ actorId, blankOf = "" }: Handing): Promise<Character | undefined> {
  const type = creatorOf(blankOf)?.type;
  if (!type || game.actors.has(actorId)) return game.actors.get(actorId);
  const name = Actor.defaultName({ type });
  const flags = { errantry: { blankName: name } };
  return Actor.implementation.create({ _id: actorId, type, name, flags }, { keepId: true });
}

/** Whether it is a blank that was made here, and on which nobody has written. */
function isUnused(actor: Character): boolean {
  const { name, type, items, effects, flags } = actor;
  if (flags.errantry?.blankName !== name || items.size || effects.size) return false;
  const fresh = new Actor.implementation({ name, type });
  const isSame = JSON.stringify(fresh._source.system) === JSON.stringify(actor._source.system);
  return isSame && hasStockPortrait(actor) && !placedTokens(actor).length;
}

/** Takes back only the ownership that was given here, which the actor's `handedTo` records. */
async function takeBack(actor: Character, userId: string): Promise<void> {
  const ownership = { [userId]: actor.ownership.default ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  await actor.update({ ownership, flags: { errantry: { handedTo: "" } } });
}

async function give(actor: Character, user: User.Stored): Promise<void> {
  const rival = playerOf(actor);
  if (rival && rival !== user) throw new Refusal(t("Welcome.taken", { name: actor.name, player: rival.name }));
  const earlier = actor.flags.errantry?.handedTo;
  if (earlier && earlier !== user.id && game.users.has(earlier)) await takeBack(actor, earlier);
  for (const other of game.users.players)
    if (other !== user && other.character === actor) await other.update({ character: null });
  if (actor.testUserPermission(user, "OWNER")) return;
  const ownership = { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  await actor.update({ ownership, flags: { errantry: { handedTo: user.id } } });
}

async function handOver(handing: Handing): Promise<void> {
  const user = game.users.get(handing.userId);
  const actor = user && (await characterFor(handing));
  if (!user || (handing.actorId && !actor)) throw new Refusal(t("Welcome.gone"));
  if (actor) await give(actor, user);
  await user.update({ character: actor?.id ?? null });
  // An arrow key picks each line of a list in passing, so a blank that was passed over must not be left behind.
  for (const former of game.actors.filter((each) => each !== actor && each.flags.errantry?.handedTo === user.id))
    await (isUnused(former) ? former.delete() : takeBack(former, user.id));
}

export const handOverJob = gmJob("handOver", handOver, { durable: true });

/** A list for each player, of the characters that no other player has. */
export function castingFor(user: Player): CardControl {
  const offered = creators.filter((each) => gameIsOn(each.game));
  const isFree = (actor: Character): boolean => offered.some(({ type }) => type === actor.type) && !playerOf(actor);
  const character = characterOf(user);
  // A new blank stays on the line that made it, so that an arrow key goes on from there.
  const blankOf = character && isUnused(character) && offered.find(({ type }) => type === character.type)?.game;
  const actors = game.actors.filter((actor) => (actor === character ? !blankOf : isFree(actor)));
  const withOwners = (option: { value: string; label: string }, place: number): typeof option => {
    const isOwner = ({ id }: Player): boolean =>
      actors[place]?.ownership[id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
    const players = game.users.players.filter((other) => other !== user && isOwner(other)).map(({ name }) => name);
    const label = t("Welcome.owned", { name: option.label, players: players.join(", ") });
    return players.length ? { ...option, label } : option;
  };
  const options = [
    { value: "", label: t("Welcome.nobody") },
    ...actorOptions(actors)
      .map(withOwners)
      .sort((one, other) => one.label.localeCompare(other.label)),
    ...offered.map(({ game: id }) => ({ value: id, label: t(`Welcome.Blank.${id}`) })),
  ];
  const userId = user.id ?? "";
  const run = (value: string): Promise<void> =>
    offered.some(({ game: id }) => id === value)
      ? handOverJob({ userId, actorId: foundry.utils.randomID(), blankOf: value })
      : handOverJob({ userId, actorId: value.replace("Actor.", "") });
  const value = blankOf || (character?.uuid ?? "");
  return { kind: "select", name: `cast-${userId}`, label: user.name, value, options, hint: pitchOf(character), run };
}
