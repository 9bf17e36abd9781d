import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { Semaphore } from "../core/utils.ts";
import type { ChatMessage } from "../documents/index.ts";
import { ApplicationV2, instances } from "./application.ts";
import { chatForm, send } from "./chat-form.ts";
import { ChatPopout } from "./chat-popout.ts";
import { ContextMenu, menuEntry, type MenuEntry } from "./context-menu.ts";
import { DialogV2 } from "./dialog.ts";
import { h } from "./dom.ts";
import type { GivenOptions } from "./types.ts";

const BATCH_SIZE = 100;

function messageAt(element: HTMLElement): ChatMessage | undefined {
  return game.messages.get(element.closest<HTMLElement>("[data-message-id]")?.dataset.messageId);
}

async function popOut(element: HTMLElement): Promise<void> {
  const popout = new ChatPopout({ message: messageAt(element) });
  await (instances.get(popout.id) ?? popout).render({ force: true });
}

async function flush(): Promise<void> {
  const content = "<p>Delete every message, for everyone?</p>";
  if (!(await DialogV2.confirm({ window: { title: "Clear chat log" }, content }))) return;
  await CONFIG.ChatMessage.documentClass.deleteDocuments([...game.messages.keys()]);
}

export class ChatLog extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "chat",
    tag: "section",
    window: { frame: false, positioned: false },
    actions: { flush, deleteMessage: (_event, target) => messageAt(target)?.delete() },
  };

  readonly #log = h("ol", { class: "chat-log themed theme-light" });
  /** Cards are drawn one at a time, so that they stay in order. */
  readonly #drawing = new Semaphore(1);

  protected override _renderHTML(): HTMLElement[] {
    return this.rendered ? [] : [h("div", { class: "chat-scroll" }, this.#log), chatForm(this)];
  }

  protected override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.append(...parts);
  }

  protected override async _onFirstRender(): Promise<void> {
    const entries: MenuEntry[] = [
      menuEntry("Pop Out Message", "fa-solid fa-up-right-from-square", true, popOut),
      menuEntry(
        "Delete",
        "fa-solid fa-trash",
        (card) => messageAt(card)?.canUserModify(game.user, "delete"),
        (card) => messageAt(card)?.delete(),
      ),
    ];
    const recent = game.messages.contents.slice(-BATCH_SIZE);
    // One card that fails to draw is reported, and the rest still show.
    await Promise.all(recent.map((message) => this.postOne(message).catch(reportError)));
    Hooks.callAll("getChatMessageContextOptions", this, entries);
    new ContextMenu(this.element, ".message[data-message-id]", entries, { jQuery: false });
  }

  #card(id: string): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  async #draw(message: ChatMessage): Promise<void> {
    const card = await message.renderHTML();
    const existing = this.#card(message.id);
    message.logged = true;
    if (existing) existing.replaceWith(card);
    else this.#log.append(card);
  }

  async postOne(message: ChatMessage): Promise<void> {
    if (!this.rendered || !message.visible) return;
    await this.#drawing.add(() => this.#draw(message));
    this.scrollBottom();
  }

  /** A message that is not in the log gets posted, even if this user should not see it (foundryvtt#14429). */
  async updateMessage(message: ChatMessage): Promise<void> {
    if (this.rendered) await this.#drawing.add(() => this.#draw(message));
  }

  async deleteMessage(id: string): Promise<void> {
    await this.#drawing.add(() => {
      const message = game.messages.get(id);
      if (message) message.logged = false;
      this.#card(id)?.remove();
    });
  }

  processMessage(text: string): void {
    send(this, text);
  }

  scrollBottom(): void {
    this.#log.parentElement?.scrollTo({ top: 0 });
  }
}
