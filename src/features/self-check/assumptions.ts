// What the system relies on in Foundry, and what the playground can only imitate.
import { redrawMessage } from "../../foundry/chat-log.ts";
import { addition, changesData, showsOnToken, tokenIconData, rollKey, statusData } from "../../foundry/effects.ts";
import { t } from "../../foundry/i18n.ts";
import { deleting, replacing, VISIBILITIES, withVisibility } from "../../foundry/version.ts";
import { ErrantCheckCard } from "../../games/errant/rolls/card.ts";
import { actorByUuid } from "../../table/actors.ts";
import type { Card } from "../../table/cards/card.ts";
import { keptMessage } from "../../table/cards/kept.ts";
import { applyChange } from "../../table/changes/changes.ts";
import type { Edit } from "../../table/changes/edits.ts";
import { recordOf } from "../../table/changes/record.ts";
import { undoChange } from "../../table/changes/undo.ts";
import { offersShown } from "../../table/outcomes/library.ts";
import { inRecord } from "../../table/changes/writer.ts";
import { systemOf } from "../../table/models/system.ts";
import { OPEN_EDITOR } from "../../table/sheets/drafts.ts";
import { DOCUMENTS } from "./documents.ts";
import { scratchActor, scratchItem, scratchRoll, scratchToken } from "./scratch.ts";
import { withSheet } from "./tour.ts";
import { eventually, expectSame, read, type Assumptions, type Trial } from "./trial.ts";
import { WINDOWS } from "./windows.ts";

const failedCheck = async (): Promise<ErrantCheckCard> =>
  systemOf((await scratchRoll(await scratchActor("errant"), { attribute: "phys", dv: 30 })).message, ErrantCheckCard);

/** The v13 types leave the chat log and the player list stubs. */
const elementOf = (app: object): HTMLElement => (app as { element: HTMLElement }).element;

const copiesInLog = ({ id }: Card): NodeListOf<Element> =>
  elementOf(ui.chat).querySelectorAll(`[data-message-id="${id}"] .e-card`);

const inLog = (card: Card): Element | undefined => copiesInLog(card)[0];

const ASSUMPTIONS: Assumptions = {
  visibility() {
    const applied = VISIBILITIES.map((mode) => withVisibility({}, mode));
    const seen = applied.map(({ whisper, blind }) => [[whisper].flat().includes(game.user.id), Boolean(blind)].join());
    expectSame(seen, ["false,false", "true,false", "true,true", "true,false"]);
  },

  async tokens() {
    const actors = [await scratchActor("errant"), await scratchActor("npc")];
    expectSame(
      actors.map(({ prototypeToken }) => prototypeToken.actorLink),
      [true, false],
    );
  },

  async badData() {
    const actor = await scratchActor("runner", { system: { savvy: "lots", essence: null } });
    expectSame([typeof read(actor, "system.savvy"), typeof read(actor, "system.essence")], ["number", "number"]);
  },

  async sanitised() {
    const actor = await scratchActor("errant", { system: { notes: '<p onclick="void 0">text</p>' } });
    expectSame(String(read(actor, "system.notes")).includes("onclick"), false);
  },

  async preUpdate() {
    const actor = await scratchActor("errant");
    const hook = Hooks.on("preUpdateActor", (updated, changes) => {
      if (updated === actor) foundry.utils.setProperty(changes, "system.xp", 7);
    });
    await actor.update({ system: { exhaustion: 1 } }).finally(() => Hooks.off("preUpdateActor", hook));
    expectSame(read(actor, "system.xp"), 7);
  },

  async merging() {
    const card = await failedCheck();
    await Promise.all([card.write({ ruling: { dv: 3 } }), card.write({ ruling: { impact: "weak" } })]);
    expectSame([read(card.message, "system.ruling.dv"), read(card.message, "system.ruling.impact")], [3, "weak"]);
  },

  async keyed() {
    const actor = await scratchActor("runner");
    await Promise.all(["zeta", "alpha"].map((id) => actor.update({ system: { attributes: { [id]: 1 } } })));
    expectSame(read(actor._source, "system.attributes"), { zeta: 1, alpha: 1 });
  },

  async flags() {
    const actor = await scratchActor("runner");
    const write = (record: object): Promise<unknown> => actor.update(inRecord(record), { diff: false });
    await Promise.all(["zeta", "mid", "alpha"].map((id) => write({ [id]: { id } })));
    await write({ zeta: { done: true }, ...deleting("mid") });
    const record = recordOf(actor);
    // These are no real changes, and the system would soon try to finish them.
    await actor.delete();
    expectSame(record, [{ id: "zeta", done: true }, { id: "alpha" }]);
  },

  async replacing() {
    const actor = await scratchActor("runner", { system: { attributes: { old: 1 } } });
    await actor.update({ flags: { errantry: { forgotten: 1 } } });
    const system = { ...(read(actor._source, "system") as object), attributes: { fresh: 1 } };
    await actor.update(
      { ...replacing("system", system), flags: replacing("errantry", { scratch: true }) },
      { diff: false },
    );
    expectSame(
      [read(actor._source, "system.attributes"), actor._source.flags.errantry],
      [{ fresh: 1 }, { scratch: true }],
    );
  },

  async rerolling() {
    const card = await failedCheck();
    await card.rollAgain();
    expectSame(
      card.message.rolls.map(({ constructor }) => constructor.name),
      ["ErrantRoll", "ErrantRoll"],
    );
  },

  async keeping() {
    const options = { attribute: "phys", action: "opposed" };
    const first = await scratchRoll(await scratchActor("errant"), options);
    const { id, message } = await scratchRoll(await scratchActor("errant"), { ...options, about: first.id });
    await ChatMessage.deleteDocuments([id]);
    const copy = keptMessage(id);
    expectSame([copy?.blind, copy?.isContentVisible, copy?.rolls[0]?.total], [true, true, message.rolls[0]?.total]);
  },

  async unlinked() {
    const base = await scratchActor("npc", { system: { threat: 1 } });
    const uuid = (await scratchToken(base)).actor?.uuid ?? "";
    const actor = await eventually(() => actorByUuid(uuid));
    const heard: unknown[] = [];
    const onActor = Hooks.on("updateActor", (updated, changes, _options, userId) => {
      if (updated.uuid === uuid && read(changes, "flags.errantry.reflects")) heard.push(userId === game.user.id);
    });
    const onItem = Hooks.on("createItem", (item, _options, userId) => {
      if (item.actor?.uuid === uuid) heard.push(userId === game.user.id);
    });
    const state = (): unknown[] => [actor, base].flatMap((each) => [read(each, "system.threat"), each.items.size]);
    try {
      const edits: Edit[] = [{ path: "threat", add: 2 }, { create: { name: base.name, type: "npcAttack" } }];
      await applyChange(actor, { card: "" }, () => ({ text: "", edits }));
      expectSame(
        [state(), heard],
        [
          [3, 1, 1, 0],
          [true, true],
        ],
      );
      await undoChange(actor, { card: "" });
      expectSame(state(), [1, 0, 1, 0]);
    } finally {
      Hooks.off("updateActor", onActor);
      Hooks.off("createItem", onItem);
    }
  },

  async status() {
    const [actor, data] = [await scratchActor("errant"), statusData("grappled")];
    await applyChange(actor, { card: "" }, () => ({ text: "", edits: data ? [{ create: data }] : [] }));
    const given = actor.statuses.has("grappled");
    await undoChange(actor, { card: "" });
    expectSame([given, actor.statuses.has("grappled")], [true, false]);
  },

  async editor() {
    await withSheet(await scratchItem("errantAbility"), async (sheet) => {
      sheet.element.querySelector<HTMLElement>("prose-mirror > button")?.click();
      const editor = await eventually(() => sheet.element.querySelector(OPEN_EDITOR));
      await sheet.render();
      expectSame(editor.isConnected, true);
    });
  },

  async minimising() {
    await withSheet(await scratchActor("errant"), async (sheet) => {
      await sheet.minimize();
      await eventually(() => sheet.element.offsetHeight < 100);
    });
  },

  async redrawing() {
    const card = await failedCheck();
    // A write that overtakes the first drawing once left two copies (foundryvtt#13067).
    await card.write({ title: card.id });
    const first = await eventually(() => inLog(card)?.textContent.includes(card.id) && inLog(card));
    redrawMessage(card.message);
    await eventually(() => inLog(card) && inLog(card) !== first);
    expectSame(copiesInLog(card).length, 1);
  },

  async menu() {
    const card = await failedCheck();
    const element = await eventually(() => inLog(card));
    const page = element.ownerDocument;
    element.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true }));
    const menu = await eventually(() => page.querySelector("#context-menu"));
    const offered = menu.textContent.includes(t("Outcomes.ownMenu"));
    // A made-up click may not be enough to dismiss it.
    page.body.click();
    menu.remove();
    expectSame(offered, offersShown.value);
  },

  dock() {
    const docks = [...elementOf(ui.players).ownerDocument.querySelectorAll<HTMLElement>(".errantry-dock")];
    expectSame(
      docks.map((dock) => dock.getBoundingClientRect()).map(({ top, bottom }) => top >= 0 && bottom <= innerHeight),
      [true],
    );
  },

  async links() {
    const link = '<p>[[/pool 3 dice title="<em>Ask</em> @UUID[Actor.nobody0000000000]{them} [[/r 1d6]]"]]</p>';
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(link);
    expectSame(html.includes("errantry-link"), true);
  },

  async effects() {
    const changes = [addition("system.attributes.phys", 2), addition(rollKey("errant.check"), 3)];
    const actor = await scratchActor("errant", {
      effects: [{ name: t("SelfCheck.scratch"), ...changesData(changes) }],
    });
    const card = await scratchRoll(actor, { attribute: "phys", dv: 1 });
    expectSame([read(actor._source, "system.attributes.phys"), read(card, "check")], [10, { attribute: 12, dv: 4 }]);
  },

  async itemEffects() {
    const actor = await scratchActor("runner", { system: { attributes: { zeta: 3 } } });
    const { name } = actor;
    const effect = { name, ...changesData([addition("system.attributes.zeta", -50)]), ...tokenIconData(true) };
    const [item] = await actor.createEmbeddedDocuments("Item", [{ name, type: "assetsGear", effects: [effect] }]);
    const state = (): unknown[] => [
      read(actor, "system.attributes.zeta"),
      actor.effects.size,
      actor.appliedEffects.filter(showsOnToken).length,
    ];
    expectSame(state(), [0, 0, 1]);
    await item?.update({ system: { quantity: 0 } });
    expectSame(state(), [3, 0, 0]);
  },

  async formulas() {
    const actor = await scratchActor("drifter", { system: { stats: { ref: 7 } } });
    const roll = await new Roll("1d1 + @initiative", actor.getRollData()).evaluate({ allowInteractive: false });
    expectSame([roll.total, Roll.validate("lots"), Roll.replaceFormulaData("@lots", {})], [8, false, "@lots"]);
  },

  async richFormulas() {
    const roll = await new Roll("max(2d1kh, 3) + 1d1[fire]").evaluate({ allowInteractive: false });
    expectSame(roll.total, 4);
  },

  async deleting() {
    const ids = [(await failedCheck()).id, (await failedCheck()).id];
    const gone: unknown[] = [];
    const hook = Hooks.on("deleteChatMessage", ({ id }) => {
      if (id && ids.includes(id) && !game.messages.has(id)) gone.push(id);
    });
    await ChatMessage.implementation.deleteDocuments(ids).finally(() => Hooks.off("deleteChatMessage", hook));
    expectSame(gone, ids);
  },

  async popOut() {
    const { message } = await failedCheck();
    // The compiler cannot finish comparing a message with the types' partial one.
    const options: object = { message };
    const popout = new foundry.applications.sidebar.apps.ChatPopout(options);
    await popout.render({ force: true });
    const isListed = Object.values<object>(message.apps).includes(popout);
    await popout.close({ animate: false });
    expectSame(isListed, true);
  },

  async packs() {
    for (const { name } of game.system.packs) {
      const pack = game.packs.get(`errantry.${name}`);
      const count = (await pack?.getDocuments())?.length;
      expectSame({ name, count }, { name, count: pack?.index.size || 1 });
    }
  },
};

export const assumptionTrials = (): Trial[] =>
  Object.entries({ ...ASSUMPTIONS, ...DOCUMENTS, ...WINDOWS }).map(([id, run]) => ({
    name: t(`SelfCheck.Assumption.${id}`),
    run,
  }));
