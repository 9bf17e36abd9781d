import { expect, test } from "vitest";
import { documentTypes, template } from "../../tools/lib/manifest.ts";
import { readModels } from "../../tools/lib/models.ts";

const system = (schema) => `
  const f = foundry.data.fields;
  class Sheet extends foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {}
  class Card extends foundry.abstract.TypeDataModel { static defineSchema() { return {}; } }
  class Part extends foundry.abstract.DataModel { static defineSchema() { return { text: new f.HTMLField() }; } }
  class Hero extends Card { static defineSchema() { return ${schema}; } }
  Hooks.once("init", () => {
    for (const mode of game.modes) new Sheet().render(mode);
    game.settings.register("id", \`\${game.release.generation}\`, { type: new f.BooleanField() });
    CONFIG.Dice.rolls.push(class extends Roll {});
    CONFIG.Actor.dataModels.hero = Hero;
    Object.assign(CONFIG.ChatMessage.dataModels, { base: Card, card: Card });
  });
  Hooks.once("ready", () => { throw new Error("Only init is run."); });`;

test("the manifest declares each subtype but base, with its HTML fields at any depth", async () => {
  const models = await readModels(
    system(`{
      name: new f.StringField(),
      notes: new f.HTMLField(),
      story: new f.SchemaField({ past: new f.HTMLField() }),
      part: new f.EmbeddedDataField(Part),
      log: new f.TypedObjectField(new f.SchemaField({ text: new f.HTMLField() })),
    }`),
  );
  expect(documentTypes(models)).toEqual({
    Actor: { hero: { htmlFields: ["notes", "story.past", "part.text", "log.*.text"] } },
    ChatMessage: { card: {} },
  });
});

test("the template lists actor and item types with their initial values", async () => {
  const models = await readModels(
    system(`{
      ...super.defineSchema(),
      hp: new f.SchemaField({ value: new f.NumberField({ initial: 10 }), max: new f.NumberField({ initial: () => 12 }) }),
      unset: new f.NumberField({ required: true }),
      role: new f.StringField({ required: true }),
      notes: new f.HTMLField(),
      held: new f.BooleanField(),
      tags: new f.ArrayField(new f.StringField()),
    }`),
  );
  const hero = { hp: { value: 10, max: 12 }, unset: null, role: "", notes: "", held: false, tags: [] };
  expect(template(models)).toEqual({ Actor: { types: ["hero"], hero }, Item: { types: [] } });
});

test.each([
  ["{ hp: 10 }", /Actor\.hero.*"hp" is not one of/],
  ["foundry.utils.mergeObject({}, { notes: new f.HTMLField() })", /Actor\.hero.*plain object/],
])("a schema that cannot be read is an error, never an empty declaration: %s", async (schema, message) => {
  await expect(readModels(system(schema))).rejects.toThrow(message);
});
