import type { Data } from "../../protocol.ts";
import type { Roll } from "../dice/roll.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { Document } from "../documents/document.ts";
import { strict } from "./strict.ts";

export interface DocumentApplication {
  render(options?: Data): Promise<unknown>;
  close(options?: Data): Promise<unknown>;
}

export interface Views {
  ui: {
    chat: {
      postOne(message: ChatMessage, options: { notify: boolean }): unknown;
      updateMessage(message: ChatMessage): unknown;
      deleteMessage(id: string): unknown;
    };
    notifications: { error(text: string): unknown };
  };
  sheetFor(document: Document): DocumentApplication | null;
  renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement>;
  renderRoll(roll: Roll, options: { flavor?: string; isPrivate?: boolean }): string | Promise<string>;
}

/** How documents reach the interface. Boot fills it in, because the interface imports the documents. */
export const views = strict("views", {} as Views);
