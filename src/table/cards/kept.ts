// A card that still counts outlives its message: a copy in the flags of the user who deleted it is read in its place.
// They are online, and may write there, so this needs no GM and costs a roll nothing.
import { writeMessage } from "../changes/writer.ts";

type Copies = ReadonlyMap<string, ChatMessage.Implementation>;

let copies: Copies | undefined;

export const keptIdsOf = (user: User.Implementation): string[] => Object.keys(user.flags.errantry?.kept ?? {});

/** A player can write anything on their own user, so only their own messages are honoured. */
function revive(user: User.Implementation, id: string): ChatMessage.Implementation | null {
  try {
    const data = JSON.parse(user.flags.errantry?.kept?.[id] ?? "") as ChatMessage.CreateData;
    const message = new ChatMessage.implementation(data);
    return message.id === id && (user.isGM || message.author === user) ? message : null;
  } catch {
    return null;
  }
}

/** Whether there is a copy of the message that is no older than it. */
export const isCopied = ({ id, _stats }: ChatMessage.Implementation, among = allCopies()): boolean =>
  (among.get(id ?? "")?._stats.modifiedTime ?? -1) >= (_stats.modifiedTime ?? 0);

function allCopies(): Copies {
  if (copies) return copies;
  const latest = new Map<string, ChatMessage.Implementation>();
  for (const user of game.users) {
    for (const id of keptIdsOf(user)) {
      const message = revive(user, id);
      if (message && !isCopied(message, latest)) latest.set(id, message);
    }
  }
  return (copies = latest);
}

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

/** Reads the users again, and gives the deleted messages whose copies may have come or gone. */
export function rereadKept(): ChatMessage.Implementation[] {
  const before = keptMessages();
  copies = undefined;
  return [...new Map([...before, ...keptMessages()].map((message) => [message.id, message])).values()];
}
