import type { Generation } from "../../playground/protocol.ts";
import { tempFolder } from "../support/files.ts";
import { openTable, type Table } from "../support/table.ts";

const MANIFEST = {
  id: "tiny",
  title: "Tiny",
  version: "1.0.0",
  esmodules: ["tiny.js"],
  styles: [{ src: "tiny.css" }],
  languages: [{ lang: "en", name: "English", path: "en.json" }],
  documentTypes: { Actor: { hero: { htmlFields: ["notes"] } }, Item: { gear: {} } },
};

const SAMPLE = {
  actors: [{ _id: "scout00000000000", name: "Scout", type: "hero" }],
  tokens: [{ _id: "token00000000000", name: "Scout", actorId: "scout00000000000", actorLink: true }],
};

const STRINGS = {
  TYPES: { Actor: { hero: "Hero" }, Item: { gear: "Gear" } },
  TINY: { Hello: "Hello, {name}", Mark: "Mark it", Pace: "Pace" },
};

const SCRIPT = `
const { api, apps, sheets } = foundry.applications;
const { HTMLField, NumberField } = foundry.data.fields;
globalThis.seen = [];

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { grit: new NumberField({ required: true, nullable: false, initial: 3 }), notes: new HTMLField() };
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["tiny"],
    position: { width: 400, height: 400 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { cheer() { seen.push(this.actor.name); } },
  };
  static PARTS = { body: { template: "systems/tiny/hero.hbs", scrollable: [".gear"] } };
  static TABS = { main: { tabs: [{ id: "gear" }, { id: "notes" }], initial: "gear" } };
  async _prepareContext(options) {
    const items = this.actor.items.contents.sort((a, b) => a.sort - b.sort).map(({ id, name }) => ({ id, name }));
    return { ...(await super._prepareContext(options)), items };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  apps.DocumentSheetConfig.registerSheet(Actor, "tiny", HeroSheet, { types: ["hero"], makeDefault: true });
  game.settings.register("tiny", "pace", { name: "TINY.Pace", scope: "world", config: true, type: Number, default: 1 });
  game.keybindings.register("tiny", "mark", {
    name: "TINY.Mark",
    editable: [{ key: "KeyM", modifiers: ["Shift"] }],
    onDown: () => void seen.push("key"),
  });
});
Hooks.on("getChatMessageContextOptions", (log, entries) => {
  const mark = (card) => seen.push(card.dataset.messageId);
  entries.push(
    game.release.generation === 13
      ? { name: "TINY.Mark", condition: () => game.user.isGM, callback: mark }
      : { label: "TINY.Mark", visible: () => game.user.isGM, onClick: (event, card) => mark(card) },
  );
});
Hooks.on("getSceneControlButtons", ({ tokens }) => {
  tokens.tools.mark = { name: "mark", title: "TINY.Mark", icon: "", button: true, onChange: () => seen.push("tool") };
});
`;

const HERO_SHEET = `<div>
  <img src="{{source.img}}" alt="Portrait" width="30" height="30" data-action="editImage" data-edit="img">
  <input name="name" value="{{source.name}}">
  <input type="number" name="system.grit" value="{{source.system.grit}}">
  <button type="button" data-action="cheer">Cheer</button>
  <nav class="tabs">{{#each tabs}}<a data-action="tab" data-group="main" data-tab="{{id}}">{{id}}</a> {{/each}}</nav>
  <ol class="gear tab {{tabs.gear.cssClass}}" data-group="main" data-tab="gear">
    {{#each items}}<li class="draggable" data-item-id="{{id}}">{{name}}</li>{{/each}}
  </ol>
  <div class="tab {{tabs.notes.cssClass}}" data-group="main" data-tab="notes">
    <prose-mirror name="system.notes" value="{{source.system.notes}}" toggled>{{{source.system.notes}}}</prose-mirror>
  </div>
</div>`;

/** Hosts a system just large enough to use each part of the playground's interface. `files` adds to its folder. */
export function openTinyTable(generation: Generation = 13, files: Record<string, string> = {}): Promise<Table> {
  const systemDir = tempFolder({
    "system.json": JSON.stringify(MANIFEST),
    "en.json": JSON.stringify(STRINGS),
    "tiny.js": SCRIPT,
    "tiny.css": ".gear { height: 70px; overflow-y: auto } .tiny [name=name] { height: 21px }",
    "hero.hbs": HERO_SHEET,
    ...files,
  });
  return openTable({ generation, systemDir, sample: SAMPLE });
}
