/** The v13 types leave the chat log a stub. The v14 types have this method, and dnd5e uses it on both. */
interface ChatLog {
  updateMessage(message: ChatMessage.Implementation): Promise<void>;
}

/** Draws a message again, in the log and in its pop-outs, though its data has not changed. */
export function redrawMessage(message: ChatMessage.Implementation): void {
  // updateMessage posts a message that is not in the log, even one that the viewer may not see (foundryvtt#14429).
  if (message.visible && message.logged) void (ui.chat as typeof ui.chat & ChatLog).updateMessage(message);
  message.render(false);
}
