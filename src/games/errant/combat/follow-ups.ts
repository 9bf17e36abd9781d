// What an attacker can make of a hit once it is rolled.
import { actionKindOf } from "../../../rules/action-kinds.ts";
import { plural, t } from "../../../foundry/i18n.ts";
import { gambit, gambitBackfires } from "../../../rules/errant/attack.ts";
import { ATTRIBUTES } from "../../../rules/errant/check.ts";
import { cardById } from "../../../table/cards/card.ts";
import { payAndWrite } from "../../../table/cards/post.ts";
import { button, type CardView, type Note } from "../../../table/cards/view.ts";
import { applyChange, type Described } from "../../../table/changes/changes.ts";
import { liveChange } from "../../../table/changes/record.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { Refusal } from "../../../table/input.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { npcOf } from "../models/npc.ts";
import { canUseFeat, resourceLeft, spendEdits, usableRelic } from "../models/resource.ts";
import type { AttackCard } from "./attack-card.ts";
import { CHARGE, featName } from "./combat-card.ts";
import { requestSaves } from "./damage.ts";
import { rollMorale } from "./encounter.ts";

/** A Zealot's blade: each point of Favour is a turn of its Status on a foe that was hurt. */
async function useBlade(card: AttackCard, actor: Actor.Implementation, title: string, status: string): Promise<void> {
  const turns = await askUser({ title, game: "errant" }, (form) => {
    const max = resourceLeft(actor, "favour");
    const question = {
      name: "favour",
      label: t("Combat.favour"),
      placeholder: "1",
      hint: t("Combat.bladeHint", { max }),
    };
    return { answer: form.number(question, { min: 1, max }, 1), submit: t("Combat.spend") };
  });
  if (!turns) return;
  const text = plural("Combat.blade", turns, { relic: title, status: status || t("Combat.itsStatus") });
  await applyChange(actor, { card: card.id, key: "blade" }, () => ({
    text,
    edits: spendEdits(actor, "favour", turns),
  }));
}

const GAMBIT = "gambit";

/** Leaves room for Strategise's die within the highest DV. */
const MOST_GIVEN_UP = 90;

async function playGambit(card: AttackCard, actor: Actor.Implementation): Promise<void> {
  const { damage } = card;
  const plan = await askUser({ title: t("Combat.gambit"), game: "errant" }, (form) => {
    const aim = form.text({ name: "aim", label: t("Combat.aim"), placeholder: t("Combat.aimHint") });
    const question = {
      name: "giveUp",
      label: t("Combat.giveUp"),
      placeholder: "1",
      hint: t("Combat.giveUpHint", { damage }),
    };
    const giveUp = form.number(question, { min: 1, max: Math.min(damage, MOST_GIVEN_UP) }, 1);
    const attributes = optionsFrom(ATTRIBUTES, (id) => t(`Errant.Attribute.${id}`));
    const attribute = form.choice({ name: "attribute", label: t("Combat.savesWith") }, attributes);
    const strategise =
      canUseFeat(actor, "strategise") && form.flag({ name: "strategise", label: featName("strategise") }, false);
    return {
      answer: { aim, giveUp, attribute, strategise },
      submit: t("Combat.playGambit", gambit({ damage, giveUp })),
    };
  });
  if (!plan) return;
  const { aim, giveUp, attribute, strategise } = plan;
  // An update replaces the card's data, so `card` is as it was when the dialog opened.
  const now = cardById(card.id) as AttackCard | null;
  if (!now || now.gambit.giveUp || giveUp > now.damage) throw new Refusal(t("Refusal.stale"));
  const feat = strategise ? await now.planFeat("strategise") : undefined;
  const { dv } = gambit({ damage, giveUp, bonus: feat?.value ?? 0 });
  const name = aim || t("Combat.gambit");
  const request = foundry.utils.randomID();
  const smites = Object.entries(now.feats).filter(([, each]) => each.feat === "smite");
  const grounds = [...smites.map(([key]) => key), ...(now.usesCharge ? [CHARGE] : [])];
  const describe = (): Described => ({
    text: t("Combat.gambitPlayed", { aim: name, giveUp, dv }),
    edits: [],
    restsOn: grounds.map((key) => ({ card: card.id, key })),
    onUndo: [{ id: request, system: { withdrawn: true } }],
  });
  const cost = { key: GAMBIT, describe, onUndo: { gambit: { giveUp: 0, text: "" } } };
  const system = { gambit: { giveUp, text: describe().text }, feats: feat?.feats ?? {} };
  const isPlayed = await payAndWrite(now, actor, feat ? [feat.cost, cost] : cost, system, feat?.rolls);
  const { target } = card;
  const tags = ["gambit", actionKindOf(aim) ?? []].flat();
  const options = { attribute, dv, tags, ...(strategise && { position: "dire", impact: "weak" }) };
  if (isPlayed && target) await requestSaves(card, [target], options, name, request);
}

/** For a gambit that the character's record does not hold. */
async function withdrawGambit(card: AttackCard): Promise<void> {
  await card.write({ gambit: { giveUp: 0, text: "" } });
  for (const request of card.requests) if (request.message.isOwner) await request.write({ withdrawn: true });
}

function gambitNotes(card: AttackCard): Note[] {
  const undo = card.message.isOwner ? button("ungambit", t("Card.undo"), () => withdrawGambit(card)) : undefined;
  const isListed = card.actor && liveChange(card.actor, { card: card.id, key: GAMBIT });
  const played = isListed ? [] : [{ text: card.gambit.text, button: undo }];
  const save = card.saveOf(card.targets[0]?.uuid ?? "");
  if (typeof save?.success !== "boolean") return played;
  const backfires = gambitBackfires({ saved: save.success, position: save.stakes.position });
  const key = backfires ? "Combat.gambitBackfires" : save.success ? "Combat.gambitFails" : "Combat.gambitWorks";
  return [...played, { text: t(key, { name: save.name }) }];
}

export function offerFollowUps(view: CardView, card: AttackCard): void {
  const { mine, damage } = card;
  if (card.gambit.giveUp) view.notes.push(...gambitNotes(card));
  if (!mine || card.isOver) return;
  if (damage && !card.gambit.giveUp)
    view.buttons.push(button("gambit", t("Combat.gambit"), () => playGambit(card, mine)));
  const { target } = card;
  if (target && npcOf(target)?.morale && canUseFeat(mine, "intimidate")) {
    const intimidate = async (): Promise<unknown> => rollMorale(target, await card.useFeat("intimidate"));
    view.buttons.push(button("intimidate", featName("intimidate"), intimidate));
  }
  const blade = usableRelic(mine, "blade");
  if (blade && damage && !liveChange(mine, { card: card.id, key: "blade" })) {
    view.buttons.push(button("blade", blade.parent.name, () => useBlade(card, mine, blade.parent.name, blade.status)));
  }
}
