/** The globals through which a system reaches Foundry. */
export const FOUNDRY_GLOBALS = [
  ...["foundry", "game", "ui", "canvas", "CONFIG", "CONST", "Hooks", "Handlebars", "Roll", "Color", "Collection"],
  ...["fromUuid", "fromUuidSync", "getDocumentClass", "ActiveEffect", "Actor", "ChatMessage", "Combat", "Combatant"],
  ...["Folder", "Item", "JournalEntry", "JournalEntryPage", "Macro", "RollTable", "Scene", "Setting", "TokenDocument"],
  "User",
];

export const DOM_GLOBALS = ["window", "document", "navigator", "localStorage", "customElements", "HTMLElement"];
