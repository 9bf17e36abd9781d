import { tempFolder } from "../support/files.ts";

export const MANIFEST = {
  id: "plain",
  title: "Plain",
  version: "1.0.0",
  esmodules: ["plain.js"],
  languages: [{ lang: "en", name: "English", path: "en.json" }],
  documentTypes: {
    Actor: { hero: { htmlFields: ["notes"], gmOnlyFields: ["secret"] } },
    Item: { gear: {} },
    ChatMessage: { ruled: { gmOnlyFields: ["ruling"] } },
  },
};

export const HERO = "hero000000000000";
export const ROPE = "rope000000000000";
export const TOKEN = "Scene.scene00000000000.Token.token00000000000";

export const SAMPLE = {
  actors: [
    {
      _id: HERO,
      name: "Ada",
      type: "hero",
      ownership: { default: 0, player1000000000: 3 },
      items: [{ _id: ROPE, name: "Rope", type: "gear" }],
    },
  ],
  tokens: [{ _id: "token00000000000", name: "Double", actorId: HERO, actorLink: false, delta: { name: "Double" } }],
};

const STRINGS = {
  TYPES: { Actor: { hero: "Hero" }, Item: { gear: "Gear" } },
  PLAIN: { Hello: "Hello, {name}", FIELDS: { grit: { label: "Grit" } } },
};

const SCRIPT = `
const { HTMLField, NumberField, StringField, TypedObjectField } = foundry.data.fields;
globalThis.seen = [];

class Hero extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["PLAIN"];
  static defineSchema() {
    return {
      grit: new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 9, initial: 3 }),
      marks: new TypedObjectField(new NumberField()),
      notes: new HTMLField(),
      secret: new StringField({ required: true }),
    };
  }
  static migrateData(source) {
    if ("nerve" in source) source.grit = source.nerve;
    return source;
  }
  prepareDerivedData() {
    this.load = this.parent.items.size;
  }
  async _preUpdate(changes) {
    if (changes.name === "Nobody") return false;
  }
}

globalThis.LuckyRoll = class LuckyRoll extends Roll {};

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Dice.rolls.push(LuckyRoll);
  const onChange = (value) => seen.push(value);
  game.settings.register("plain", "pace", { scope: "world", type: Number, default: 1, onChange });
  game.settings.register("plain", "mood", { scope: "user", type: String, default: "calm", onChange });
});
`;

export const plainSystem = () =>
  tempFolder({ "system.json": JSON.stringify(MANIFEST), "en.json": JSON.stringify(STRINGS), "plain.js": SCRIPT });
