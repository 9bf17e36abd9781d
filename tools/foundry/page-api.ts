// All of Foundry's public API that the journeys call. A function that runs in a page declares the globals that it names.

export interface Doc {
  id: string;
  uuid: string;
  name?: string;
  type?: string;
  flags: Record<string, Record<string, unknown> | undefined>;
  visible: boolean;
  sheet: App;
  _source: { _stats?: { duplicateSource?: string | null; compendiumSource?: string | null } };
  update(changes: object): Promise<unknown>;
  updateSource(changes: object): unknown;
  delete(): Promise<unknown>;
  unsetFlag(scope: string, key: string): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: object[]): Promise<Doc[]>;
}

export interface Docs<Kind extends Doc = Doc> {
  contents: Kind[];
  get(id: string): Kind | undefined;
  getName(name: string): Kind | undefined;
}

export interface DocClass {
  create(data: object, options?: object): Promise<Doc>;
  deleteDocuments(ids: string[]): Promise<unknown>;
}

export interface App {
  id: string;
  hasFrame: boolean;
  rendered: boolean;
  options: { classes: string[] };
  render(options: { force: true }): Promise<unknown>;
  close(options: { animate: false }): Promise<unknown>;
  setPosition(position: { left: number; top: number }): unknown;
}

export interface Actor extends Doc {
  isOwner: boolean;
  items: Docs;
  getTokenDocument(data: object): Promise<{ toObject(): object }>;
}

export interface Token extends Doc {
  actor: Actor | null;
  actorId: string;
  actorLink: boolean;
  light: { bright: number; dim: number };
  sight: { enabled: boolean };
}

export interface Scene extends Doc {
  active: boolean;
  tokens: Docs<Token>;
  activate(): Promise<unknown>;
  view(): Promise<unknown>;
}

export interface Combat extends Doc {
  round: number;
  turns: { name: string; initiative: number | null }[];
}

export interface Setting {
  id: string;
  key: string;
  user: string | null;
  _source: { value: string };
  update(changes: object): Promise<unknown>;
  delete(): Promise<unknown>;
}

export interface User extends Doc {
  isGM: boolean;
}

export interface Pack {
  title: string;
  visible: boolean;
  metadata: { packageType: string };
  render(force: true): void;
}

export interface Game {
  ready: boolean;
  version: string;
  paused: boolean;
  system: { id: string; version: string };
  modules: { contents: { id: string; version: string; active: boolean }[] };
  user: User;
  users: Docs<User>;
  actors: Docs<Actor> & {
    importFromCompendium(pack: unknown, id: string, changes: object, options: object): Promise<Actor>;
  };
  scenes: Docs<Scene>;
  messages: Docs;
  journal: Docs;
  combats: Docs<Combat>;
  packs: { contents: Pack[]; get(id: string): Pack | undefined };
  time: { worldTime: number; advance(seconds: number): Promise<unknown> };
  settings: {
    settings: Map<string, { default: unknown }>;
    menus: Map<string, { type: new () => App }>;
    storage: Map<"world", { contents: Setting[] }>;
    get(namespace: string, key: string): unknown;
  };
  togglePause(paused: boolean, options: { broadcast: true }): void;
  errantry: {
    roll(actor: unknown, options: object): Promise<Doc>;
    request(options: object): Promise<Doc>;
    alarm: {
      pool: number;
      level: number;
      startRun(options: object): Promise<void>;
      endRun(options: object): Promise<void>;
    };
  };
}

export interface Canvas {
  initialized: boolean;
  ready: boolean;
  scene: Scene | null;
  tokens: {
    placeables: { id: string; name: string; visible: boolean; setTarget(targeted: boolean, options: object): void }[];
  };
}

export interface Ui {
  sidebar: { expand(): void; changeTab(tab: string, group: "primary"): void };
  chat: { scrollBottom(): unknown; processMessage(text: string): unknown };
  notifications: { clear(): void };
}

export type Write = "createDocuments" | "updateDocuments" | "deleteDocuments";

export interface Foundry {
  abstract: { Document: Record<Write, (this: unknown, ...given: unknown[]) => Promise<unknown>> };
  applications: { instances: Map<string, App> };
  dice: { terms: { Die: { prototype: { randomFace: (this: unknown) => number } } } };
  nue: { Tour: { activeTour: { exit(): void } | null } };
  utils: { getProperty(source: unknown, path: string): unknown };
}

export interface Hooks {
  on(name: string, listener: (document: Doc) => void): unknown;
}

export type Config = Record<string, { documentClass: DocClass } | undefined>;
