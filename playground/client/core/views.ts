import type { Data, DocumentName } from "../../protocol.ts";
import type { Roll } from "../dice/roll.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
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
      processMessage(text: string): unknown;
    };
    notifications: Record<"error" | "warn", (text: string) => unknown>;
  };
  confirm(title: string, question: string): Promise<boolean>;
  /** The name and subtype for a new document, or null if the user gave up. */
  askToCreate(name: DocumentName, data: Data, types: string[]): Promise<Data | null>;
  sheetFor(document: Document): DocumentApplication | null;
  renderCompendium(pack: CompendiumCollection, force: boolean): void;
  renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement>;
  renderRoll(roll: Roll, options: { flavor?: string; isPrivate?: boolean }): string | Promise<string>;
}

/** How documents reach the interface. Boot fills it in, because the interface imports the documents. */
export const views = strict("views", {} as Views);
