import { cardOf } from "../cards/card.ts";
import { drawCard } from "../cards/draw.ts";

export class ErrantryMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const frame = await super.renderHTML(options);
    const card = cardOf(this);
    if (card) await drawCard(card, frame);
    return frame;
  }
}
