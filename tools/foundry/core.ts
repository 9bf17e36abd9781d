// What the journeys take for granted about Foundry's own pages, and what shows it. None of it has been tried in Foundry,
// so look here first when a step cannot find something of core's.
//
// "dcc" is foundryvtt-dcc/dcc's browser-tests/e2e, which runs against v14. "The types" are foundry-vtt-types.

/** The launched world's system, and how many are logged in, with no need to join (JeidoUran/fvtt-player-client#3, #8). */
export const STATUS_PATH = "api/status";

export const JOIN = {
  /** dcc's fixtures.js. With no world launched it leads elsewhere (SR5-FoundryVTT's scripts/quench.mjs). */
  path: "join",
  /** dcc's fixtures.js, which also shows that a user who is logged in is disabled. */
  userList: "select[name=userid]",
  /** It takes the list's place in 14.367, where only `requestSubmit` sends the form (FoundryVTT-Nimble#931). */
  userName: "input[name=username]",
  /** As desktop clients that log in by themselves fill it. */
  password: "input[name=password]",
  /** dcc's fixtures.js. */
  submit: "button[name=join]",
  /** Where a login leads (SR5-FoundryVTT's scripts/quench.mjs). */
  game: /\/game$/,
};

export const MARKUP = {
  /** dcc removes these, since the warning about hardware acceleration takes clicks. */
  notices: "#notifications",
  notice: "#notifications .notification",
  /** dcc's chat-context-menu.spec.js. */
  card: (id: string): string => `#chat .chat-message[data-message-id="${id}"]`,
  /** dcc's chat-context-menu.spec.js, which closes the menu with Escape. */
  menuItem: "#context-menu li.context-item",
  /** Core's half of a card. Right-clicking there meets none of the system's controls. dnd5e's chat message uses it. */
  cardHeader: ".message-header",
  /** `#actors` is in dcc's fixtures.js, and `data-entry-id` in Draw Steel's actor directory. */
  actorEntry: (id: string): string => `#actors [data-entry-id="${id}"]`,
  /** The class is in the types' `Compendium`, and `data-entry-id` in dnd5e's item compendium. */
  packEntry: (id: string): string => `.compendium-directory [data-entry-id="${id}"]`,
  /** The types' `DocumentOwnershipConfig`. */
  ownership: ".document-ownership",
  /** Unconfirmed: the entry's words in English, and that each list is named for its user's id. */
  ownershipEntry: /ownership/i,
  ownershipOf: (userId: string): string => `select[name="${userId}"]`,
  /** The types give that window core's form footer. */
  submit: "button[type=submit]",
  /** The types give a sidebar tab its name as its id. */
  tracker: "#combat",
  /** Draw Steel's tracker keeps core's `startCombat` and `nextRound`, and the types list `rollInitiative`. */
  trackerButton: (action: string): string => `[data-action="${action}"]`,
  /** dnd5e's tracker. */
  combatant: ".combatant",
  /** What takes a drop onto the scene, as modules that hide or measure the map name it. */
  board: "#board",
  drawnBoard: "canvas#board",
};

/** What Foundry puts in a new world, or opens, by itself. */
export const UNASKED = {
  /** The types' `NewUserExperienceManager#createDefaultScene`. */
  sceneId: "NUEDEFAULTSCENE0",
  /** The types' `ChatMessage.CoreFlags`: under `flags.core`, on the messages of advice. */
  messageFlag: "nue",
  /** The type of the folders that a manifest's `packFolders` makes. */
  folderType: "Compendium",
  /** The types' `UserConfig`, which opens for a player who has no character. */
  windowClass: "user-config",
};

/** Foundry complains below 1366 by 768. */
export const VIEWPORT = { width: 1440, height: 900 };

/** Client settings, from the types. Three canvases may have to be drawn without a graphics card. */
export const LIGHT_GRAPHICS = { "core.maxFPS": 10, "core.performanceMode": 0 };

/** The canvas needs WebGL: the card's, as SR5-FoundryVTT's tests ask for it, or else Chromium's own in software. */
export const WEBGL_FLAGS = ["--enable-gpu", "--enable-unsafe-swiftshader"];

/** The world's collections by document name, in an order in which they can be emptied. */
export const COLLECTIONS = {
  Combat: "combats",
  ChatMessage: "messages",
  Scene: "scenes",
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  RollTable: "tables",
  Macro: "macros",
  Playlist: "playlists",
  Cards: "cards",
  Folder: "folders",
  User: "users",
};
