import { DOCUMENTS, OWNERSHIP_LEVELS, USER_ROLES } from "./protocol.ts";
import type { Data, DocumentName } from "./protocol.ts";

const { NONE, OWNER } = OWNERSHIP_LEVELS;

export function isGM(user: Data): boolean {
  return Number(user.role) >= USER_ROLES.ASSISTANT;
}

/**
 * A user's level on a document, leaving aside that a GM owns everything.
 * `inherited` is their level on an embedded document's parent, or on a token's actor.
 */
export function ownershipLevel(name: DocumentName, source: Data, userId: string, inherited?: number): number {
  const ownership = (source.ownership ?? {}) as Record<string, number | undefined>;
  switch (DOCUMENTS[name].owner) {
    case "ownership":
      return inherited ?? ownership[userId] ?? ownership.default ?? NONE;
    case "parent":
    case "actor":
      return inherited ?? NONE;
    case "author":
      return source.author === userId ? OWNER : NONE;
    case "user":
      return source.user === userId ? OWNER : NONE;
    case "self":
      return source._id === userId ? OWNER : NONE;
    case "gm":
      return NONE;
  }
}
