export { Actor } from "./actor.ts";
export { canvas, Token } from "./canvas.ts";
export { ChatMessage } from "./chat-message.ts";
export { fromUuid, fromUuidSync, Users } from "./collections.ts";
export { Document } from "./document.ts";
export { Item } from "./item.ts";
export { Scene, TokenDocument } from "./scene.ts";
export { Setting } from "./setting.ts";
export { User } from "./user.ts";
