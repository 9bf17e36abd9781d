// Who is at the table, and what they own.

export const GMS = ["gm", "gm2"];

const PLAYERS = { Maud: "player1", Wick: "player1", Vesper: "player1", Oren: "player1" };
const OWNERS = { ...PLAYERS, Bram: "player2", Brand: "player2", Ilse: "player2", Kit: "player2", Isaude: "player2" };

/** The users who own this character. Their player is listed first. */
export const ownersOf = (name: string): string[] => [OWNERS[name] ?? [], GMS].flat();

/** The users who may write to a deed's card. */
export const authorsOf = ({ user }: { user?: string }): string[] => [...new Set([user, ...GMS])];

const idOf = (name: string): string => name.toLowerCase().replace(/\W/g, "").padEnd(16, "0").slice(0, 16);

export const item = (name: string, type: string, system = {}) => ({ name, type, system });

export const actor = (name: string, type: string, system: object, items: object[] = []) => ({
  ...{ _id: idOf(name), name, type, system, items },
  ownership: { default: 0, ...(OWNERS[name] && { [idOf(OWNERS[name])]: 3 }) },
});

/** A monster's token is not linked to the actor in the sidebar. */
export const tokensFor = (actors: { name: string; type: string }[]) =>
  actors
    .filter(({ type }) => type !== "location")
    .map(({ name, type }) => ({
      ...{ _id: idOf(`token ${name}`), name, actorId: idOf(name), delta: {} },
      actorLink: !["npc", "creature"].includes(type),
    }));
