// What the system relies on in Foundry, and what the playground can only imitate.
import { addition, changesData } from "../../foundry/effects.ts";
import { t } from "../../foundry/i18n.ts";
import { VISIBILITIES, withVisibility } from "../../foundry/version.ts";
import { alarmIsOn } from "../../games/assets/settings.ts";
import { postCard, type Card } from "../../table/cards/card.ts";
import { redrawCard } from "../../table/cards/draw.ts";
import { rollKey } from "../effects/modifiers.ts";
import { scratchActor, scratchRoll } from "./scratch.ts";
import { eventually, expectSame, type Trial } from "./trial.ts";

const read = (source: object, path: string): unknown => foundry.utils.getProperty(source, path);

const failedCheck = async (): Promise<Card> => scratchRoll(await scratchActor("errant"), { attribute: "phys", dv: 30 });

const inLog = ({ id }: Card): Element | null =>
  (ui.chat as unknown as { element: HTMLElement }).element.querySelector(`[data-message-id="${id}"] .e-card`);

const ASSUMPTIONS: Readonly<Record<string, () => unknown>> = {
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
    expectSame(read(actor, "system.notes"), "<p>text</p>");
  },

  async preUpdate() {
    const actor = await scratchActor("errant");
    const hook = Hooks.on("preUpdateActor", (updated, changes) => {
      if (updated === actor) foundry.utils.setProperty(changes, "system.xp", 7);
    });
    await actor.update({ system: { exhaustion: 1 } } as never).finally(() => Hooks.off("preUpdateActor", hook));
    expectSame(read(actor, "system.xp"), 7);
  },

  async merging() {
    const card = await failedCheck();
    await Promise.all([card.write({ ruling: { dv: 3 } }), card.write({ ruling: { impact: "weak" } })]);
    expectSame([read(card.message, "system.ruling.dv"), read(card.message, "system.ruling.impact")], [3, "weak"]);
  },

  async sameId() {
    const actor = await scratchActor("errant");
    const id = foundry.utils.randomID();
    const post = (title: string): Promise<unknown> =>
      postCard({ id, actor, type: "report", system: { title }, visibility: "self" });
    await post("first");
    await post("second").catch(() => null);
    expectSame(read(game.messages.get(id) ?? {}, "system.title"), "first");
  },

  async redrawing() {
    const card = await failedCheck();
    const first = await eventually(() => inLog(card));
    redrawCard(card.id);
    await eventually(() => inLog(card) && inLog(card) !== first);
  },

  async menu() {
    const card = await failedCheck();
    const element = await eventually(() => inLog(card));
    const page = element.ownerDocument;
    element.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true }));
    const menu = await eventually(() => page.querySelector("#context-menu"));
    const offered = menu.textContent.includes(t("Alarm.applyFailure"));
    page.body.click();
    expectSame(offered, alarmIsOn());
  },

  dock() {
    const { element } = ui.players as unknown as { element: HTMLElement };
    expectSame(element.querySelectorAll(".errantry-dock").length, 1);
  },

  async links() {
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML("<p>[[/pool 3 dice]]</p>");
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

  async formulas() {
    const actor = await scratchActor("drifter", { system: { stats: { ref: 7 } } });
    const roll = await new Roll("1d1 + @initiative", actor.getRollData()).evaluate({ allowInteractive: false });
    expectSame([roll.total, Roll.validate("lots"), Roll.replaceFormulaData("@lots", {})], [8, false, "@lots"]);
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
  Object.entries(ASSUMPTIONS).map(([id, run]) => ({ name: t(`SelfCheck.Assumption.${id}`), run }));
