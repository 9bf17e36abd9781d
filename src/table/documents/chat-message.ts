import { cardById, cardOf } from "../cards/card.ts";
import { cardText, drawCard } from "../cards/draw.ts";
import { keepCards } from "../cards/keeping.ts";
import { migrateOnLoad } from "../migration/on-load.ts";
import type { Data } from "../migration/steps.ts";

export class ErrantryMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  static override migrateData(source: Data): Data {
    return super.migrateData(migrateOnLoad("ChatMessage", source));
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const frame = await super.renderHTML(options);
    const card = cardOf(this);
    if (card) await drawCard(card, frame);
    return frame;
  }

  /** What still counts is copied first, so that no moment and no reload finds it missing. */
  static override async deleteDocuments(
    ...[ids = [], operation]: Parameters<typeof ChatMessage.deleteDocuments>
  ): ReturnType<typeof ChatMessage.deleteDocuments> {
    const leaving = operation?.deleteAll ? game.messages.map(({ id }) => id) : ids;
    if (!operation?.pack) await keepCards(leaving.flatMap((id) => cardById(id) ?? []));
    return super.deleteDocuments(ids, operation);
  }

  /** A macro that calls core's own `ChatMessage.deleteDocuments` comes only this way. */
  protected static override async _preDeleteOperation(
    messages: ChatMessage.Implementation[],
    operation: ChatMessage.Database.Delete,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preDeleteOperation(messages, operation, user)) === false) return false;
    if (!operation.pack) await keepCards(messages.flatMap((message) => cardOf(message) ?? []));
    return undefined;
  }

  /** Export Chat Log reads the stored content, where a card has no words. */
  override export(): string {
    const card = cardOf(this);
    return card ? [super.export().trimEnd(), ...cardText(card)].join("\n") : super.export();
  }
}
