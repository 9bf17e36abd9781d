// What the system assumes of Foundry's documents and settings.
import { statusData } from "../../foundry/effects.ts";
import { t } from "../../foundry/i18n.ts";
import { replacing } from "../../foundry/version.ts";
import { defaultPicture } from "../../table/documents/pictures.ts";
import { adventurePack } from "../adventures/import.ts";
import { forgetScratchSetting, made, marked, scratchActor, scratchFlags, scratchFolder } from "./scratch.ts";
import { scratchItem, scratchSetting, scratchToken, storedScratchSettings } from "./scratch.ts";
import { expectSame, read, withMethod, type Assumptions } from "./trial.ts";

let settingChanges = 0;
scratchSetting.watch(() => void settingChanges++);

export const DOCUMENTS: Assumptions = {
  blanks() {
    const field = new foundry.data.fields.StringField({ required: true, blank: false, initial: "initial" });
    expectSame(field.clean(""), "initial");
  },

  async badWrite() {
    const actor = await scratchActor("runner", { system: { savvy: 2 } });
    const changes: object = { system: { savvy: "lots" } };
    try {
      actor.updateSource(changes);
    } catch (error) {
      // Foundry may throw, or log it and go on. Either way the number must stand.
      if (!(error instanceof foundry.data.validation.DataModelValidationError)) throw error;
    }
    expectSame(read(actor._source, "system.savvy"), 2);
  },

  async expandedChanges() {
    const [actor, seen] = [await scratchActor("errant"), [] as unknown[]];
    const hook = Hooks.on("preUpdateActor", (updated, changes) => {
      if (updated === actor) seen.push(foundry.utils.deepClone(changes.system));
    });
    const changes: object = { "system.exhaustion": 1 };
    await actor.update(changes).finally(() => Hooks.off("preUpdateActor", hook));
    expectSame(seen, [{ exhaustion: 1 }]);
  },

  async cancelled() {
    const actor = await scratchActor("errant");
    const hook = Hooks.on("preUpdateActor", (updated) => updated !== actor);
    const result = await actor.update({ system: { xp: 1 } }).finally(() => Hooks.off("preUpdateActor", hook));
    expectSame([typeof result, read(actor, "system.xp")], ["undefined", 0]);
  },

  async delta() {
    const token = await scratchToken(await scratchActor("runner"));
    await token.actor?.update({ system: { attributes: { old: 1 } } });
    await token.update({ delta: replacing("system", { attributes: { fresh: 1 } }) }, { diff: false });
    expectSame(read(token.actor?._source ?? {}, "system.attributes"), { fresh: 1 });
  },

  async tokenMigration() {
    const tokens = TokenDocument.implementation;
    const migrateData = tokens.migrateData.bind(tokens);
    let calls = 0;
    const counted: typeof migrateData = (...given) => (calls++, migrateData(...given));
    const scene = { name: t("SelfCheck.scratch"), tokens: [{ _id: foundry.utils.randomID() }] };
    await withMethod(tokens, "migrateData", counted, () => new Scene.implementation(scene));
    expectSame(calls > 0, true);
  },

  async onChange() {
    await forgetScratchSetting();
    const heard = [];
    // The first write makes the record, and the second changes it.
    for (const value of [1, 2]) {
      const before = settingChanges;
      await scratchSetting.set(value);
      heard.push(settingChanges - before);
    }
    expectSame(heard, [1, 1]);
  },

  /** Neither write knows of the other's record, as in two tabs. */
  async firstStore() {
    await forgetScratchSetting();
    await Promise.all([1, 2].map((value) => scratchSetting.set(value)));
    expectSame([storedScratchSettings().length, scratchSetting.value], [1, 2]);
  },

  async userFlags() {
    const write = (key: string): Promise<unknown> =>
      game.user.update({ flags: { errantry: { scratch: { [key]: 1 } } } });
    await Promise.all(["zeta", "alpha"].map(write));
    expectSame(game.user.flags.errantry?.scratch, { zeta: 1, alpha: 1 });
  },

  tableResults() {
    const result = (name: string, range: [number, number], drawn = false): TableResult.CreateData => ({
      ...{ _id: foundry.utils.randomID(), type: "text" },
      ...{ name, range, drawn },
    });
    const results = [
      result("wide", [1, 3]),
      result("drawn", [2, 2], true),
      result("narrow", [2, 2]),
      result("high", [3, 3]),
    ];
    const found = new RollTable.implementation({ name: t("SelfCheck.scratch"), results }).getResultsForRoll(2);
    expectSame(found.map(({ name }) => name).sort(), ["narrow", "wide"]);
  },

  async secrets() {
    const content = `<section class="secret" id="secret-kept"><p>hidden</p></section><section class="secret revealed"><p>shared</p></section>`;
    const pages: JournalEntryPage.CreateData[] = [{ name: t("SelfCheck.scratch"), type: "text", text: { content } }];
    const entry = made(await JournalEntry.implementation.create(marked({ pages })));
    const stored = String(entry.pages.contents[0]?.text.content);
    const shown = await foundry.applications.ux.TextEditor.implementation.enrichHTML(stored, { secrets: false });
    expectSame(
      [stored.includes(`id="secret-kept"`), shown.includes(">hidden<"), shown.includes(">shared<")],
      [true, false, true],
    );
  },

  async folders() {
    const outer = await scratchFolder();
    const [inner, item] = [await scratchFolder({ folder: outer.id }), await scratchItem("errantAbility")];
    await item.update({ folder: inner.id });
    await inner.delete();
    expectSame(item._source.folder === outer.id, true);
  },

  async combat() {
    const { id: tokenId, actorId, parent } = await scratchToken(await scratchActor("npc"));
    const [_id, sceneId] = [foundry.utils.randomID(), parent?.id];
    const data = {
      _id,
      scene: sceneId,
      active: false,
      flags: scratchFlags(),
      combatants: [{ tokenId, actorId, sceneId }],
    };
    const combat = made(await Combat.implementation.create(data, { keepId: true }));
    const found = [combat.id, combat.combatants.map(({ token }) => token?.id)];
    await combat.delete();
    expectSame(found, [_id, [tokenId]]);
  },

  async fallen() {
    const token = await scratchToken(await scratchActor("creature"));
    const ids = ["dead", "unconscious"];
    await token.actor?.createEmbeddedDocuments(
      "ActiveEffect",
      ids.flatMap((id) => statusData(id) ?? []),
    );
    expectSame(
      ids.filter((id) => token.hasStatusEffect(id)),
      ids,
    );
  },

  async importing() {
    const uuid = "Compendium.errantry.errant-npcs.Actor.bandit0000000000";
    const entry = await fromUuid(uuid);
    const source = game.actors.fromCompendium(made(entry instanceof Actor ? entry : null));
    // A level for this GM shows the scratch actor to no player.
    const given = { _id: foundry.utils.randomID(), ownership: { [game.user.id]: 3, default: 0 } };
    const data: object = foundry.utils.mergeObject(source, marked(given));
    const actor = made(await Actor.implementation.create(data as Actor.CreateData, { keepId: true }));
    expectSame([actor.id, actor.ownership[game.user.id], actor._stats.compendiumSource], [given._id, 3, uuid]);
  },

  /** It imports nothing. The journeys do. */
  async adventures() {
    const [listing] = (await adventurePack().getIndex({ fields: ["caption", "flags"] })).contents;
    const source = made(await adventurePack().getDocument(made(listing)._id)).toObject();
    const texts = [
      read(made(listing), "caption"),
      read(made(listing), "flags.errantry.game"),
      read(source, "actors.0._id"),
    ];
    expectSame(
      texts.map((text) => typeof text),
      ["string", "string", "string"],
    );
  },

  /** This one is empty, so nothing arrives if Foundry goes on. */
  async stoppedImport() {
    const heard: string[] = [];
    const before = Hooks.on("preImportAdventure", () => (heard.push("before"), false));
    const after = Hooks.on("importAdventure", () => void heard.push("after"));
    try {
      await new Adventure.implementation({ name: t("SelfCheck.scratch") }).import();
    } finally {
      Hooks.off("preImportAdventure", before);
      Hooks.off("importAdventure", after);
    }
    expectSame(heard, ["before"]);
  },

  async artwork() {
    const [type, actor] = ["errantGear" as const, await scratchActor("errant")];
    const [item] = await actor.createEmbeddedDocuments("Item", [{ name: "Torch", type }]);
    const first = item?.img;
    await item?.update({ name: "Rope" });
    expectSame(
      [first, item?._source.img],
      ["Torch", "Rope"].map((name) => defaultPicture("Item", { name, type })),
    );
  },
};
