import { cardOf } from "../cards/card.ts";
import { cardText, drawCard } from "../cards/draw.ts";
import { keep } from "../cards/keeping.ts";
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

  /** Before the deletion, so that no moment and no reload finds an answer missing. An empty log has no readers. */
  protected override async _preDelete(
    options: ChatMessage.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preDelete(options, user)) === false) return false;
    const card = cardOf(this);
    if (card && !foundry.utils.getProperty(options, "deleteAll")) await keep(card);
    return undefined;
  }

  /** Export Chat Log reads the stored content, where a card has no words. */
  override export(): string {
    const card = cardOf(this);
    return card ? [super.export().trimEnd(), ...cardText(card)].join("\n") : super.export();
  }
}
