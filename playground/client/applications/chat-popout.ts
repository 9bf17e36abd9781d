import type { Data } from "../../protocol.ts";
import type { ChatMessage } from "../documents/index.ts";
import { ApplicationV2 } from "./application.ts";
import type { GivenOptions, RenderOptions } from "./types.ts";

export class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 300 },
  };

  get message(): ChatMessage {
    return this.options.message as ChatMessage;
  }

  override get id(): string {
    return `chat-popout-${this.message.id}`;
  }

  override get title(): string {
    return this.message.isContentVisible ? this.message.alias : "";
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    return this.message.renderHTML({ canDelete: false });
  }

  protected override _replaceHTML(card: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(card);
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.message.apps[this.id] = this;
  }

  protected override _onClose(): void {
    Reflect.deleteProperty(this.message.apps, this.id);
  }
}
