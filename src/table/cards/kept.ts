// A card that answers another outlives its message: a copy in its character's flags is read in its place.
import { allActors } from "../actors.ts";
import { writeMessage } from "../changes/writer.ts";

let copies: Map<string, ChatMessage.Implementation> | undefined;

function copiesOn(actor: Actor.Implementation): [string, ChatMessage.Implementation][] {
  return (
    Object.entries(actor.flags.errantry?.kept ?? {})
      // A copy of an actor has its flags too, and so has an unlinked token.
      .filter(([, { on }]) => on === actor.uuid)
      .map(([id, { message }]) => [id, new ChatMessage.implementation(JSON.parse(message) as ChatMessage.CreateData)])
  );
}

const allCopies = (): Map<string, ChatMessage.Implementation> => (copies ??= new Map(allActors().flatMap(copiesOn)));

/** The copy of a message that is no longer in the log. It is seen by those who could see the message. */
export const keptMessage = (id: string): ChatMessage.Implementation | undefined =>
  game.messages.has(id) ? undefined : allCopies().get(id);

export const keptMessages = (): ChatMessage.Implementation[] =>
  [...allCopies().keys()].flatMap((id) => keptMessage(id) ?? []);

/** Puts a kept message back in the log. It does nothing for any other. */
export async function restore(id: string): Promise<void> {
  const message = keptMessage(id);
  if (message) await writeMessage({ create: { ...message.toObject(), ...{ sound: null }, _id: id } });
}

export function followKept(): void {
  Hooks.on("updateActor", (actor, update) => {
    if (!foundry.utils.hasProperty(update, "flags.errantry.kept")) return;
    for (const [id, message] of copiesOn(actor)) copies?.set(id, message);
  });
}
