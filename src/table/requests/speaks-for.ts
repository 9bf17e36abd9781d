import { actorByUuid } from "../actors.ts";
import type { Card } from "../cards/card.ts";

/** A card speaks for a character only if its author owns them. Once either is deleted, the card is taken at its word. */
export function speaksFor({ message: { author } }: Card, uuid: string): boolean {
  return !author || (actorByUuid(uuid)?.testUserPermission(author, "OWNER") ?? true);
}
