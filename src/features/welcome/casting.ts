// Who plays whom.
import { t } from "../../foundry/i18n.ts";
import type { Dependency } from "../../table/cards/card.ts";
import type { CardControl } from "../../table/cards/view.ts";
import { creatorFor, creators } from "../../table/creation/creator.ts";
import { actorOptions } from "../../table/actors.ts";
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

const playerOf = (actor: Character): Player | undefined => game.users.players.find((user) => user.character === actor);

async function characterFor({ actorId, blankOf }: Handing): Promise<Character | undefined> {
  const type = creators.find((each) => each.game === blankOf)?.type;
  if (!type || game.actors.has(actorId)) return game.actors.get(actorId);
  return Actor.implementation.create({ _id: actorId, type, name: Actor.defaultName({ type }) }, { keepId: true });
}

/** A change of mind takes back only the ownership that was given here, which the actor's `handedTo` records. */
async function handOver(handing: Handing): Promise<void> {
  const user = game.users.get(handing.userId);
  const actor = await characterFor(handing);
  if (!user || (handing.actorId && !actor)) throw new Refusal(t("Welcome.gone"));
  const rival = actor && playerOf(actor);
  if (rival && rival !== user) throw new Refusal(t("Welcome.taken", { name: actor.name, player: rival.name }));
  if (actor && !actor.testUserPermission(user, "OWNER")) {
    const ownership = { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    await actor.update({ ownership, flags: { errantry: { handedTo: user.id } } });
  }
  await user.update({ character: actor?.id ?? null });
  for (const former of game.actors.filter((each) => each !== actor && each.flags.errantry?.handedTo === user.id)) {
    const ownership = { [user.id]: former.ownership.default ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
    await former.update({ ownership, flags: { errantry: { handedTo: "" } } });
  }
}

export const handOverJob = gmJob("handOver", handOver, { durable: true });

/** A list for each player, of the characters that no other player has. */
export function castingFor(user: Player): CardControl {
  const offered = creators.filter((each) => gameIsOn(each.game));
  const isFree = (actor: Character): boolean => offered.some(({ type }) => type === actor.type) && !playerOf(actor);
  const { character } = user;
  const actors = game.actors.filter((actor) => actor === character || isFree(actor));
  const options = [
    { value: "", label: t("Welcome.nobody") },
    ...actorOptions(actors).sort((one, other) => one.label.localeCompare(other.label)),
    ...offered.map(({ game: id }) => ({ value: id, label: t(`Welcome.Blank.${id}`) })),
  ];
  const userId = user.id ?? "";
  const run = (value: string): Promise<void> =>
    offered.some(({ game: id }) => id === value)
      ? handOverJob({ userId, actorId: foundry.utils.randomID(), blankOf: value })
      : handOverJob({ userId, actorId: value.replace("Actor.", "") });
  const value = character?.uuid ?? "";
  return { kind: "select", name: `cast-${userId}`, label: user.name, value, options, hint: pitchOf(character), run };
}
