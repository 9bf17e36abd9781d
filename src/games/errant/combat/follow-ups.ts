// What an attacker can make of a hit once it is rolled.
import { t } from "../../../foundry/i18n.ts";
import { gambitBackfires } from "../../../rules/errant/attack.ts";
import { button, type CardView, type Note } from "../../../table/cards/view.ts";
import { liveChange } from "../../../table/changes/changes.ts";
import { lazy } from "../../../table/lazy.ts";
import { canUseFeat, usableRelic } from "../archetypes/resource.ts";
import type { AttackCard } from "./attack-card.ts";
import { featName } from "./feat-card.ts";
import { npcOf } from "./harm.ts";

const useBlade = lazy(() => import("./blade.ts"), "useBlade");
const rollMorale = lazy(() => import("./encounter.ts"), "rollMorale");
const playGambit = lazy(() => import("./gambit.ts"), "playGambit");

async function withdrawGambit(card: AttackCard): Promise<void> {
  await card.write({ gambit: { giveUp: 0, text: "" } });
  for (const { message } of card.requests) if (message.isOwner) await message.delete();
}

function gambitNotes(card: AttackCard): Note[] {
  const undo = card.message.isOwner ? button("ungambit", t("Card.undo"), () => withdrawGambit(card)) : undefined;
  const played = { text: card.gambit.text, button: undo };
  const save = card.saveOf(card.targets[0]?.uuid ?? "");
  if (typeof save?.success !== "boolean") return [played];
  const backfires = gambitBackfires({ saved: save.success, position: save.stakes.position });
  const key = backfires ? "Combat.gambitBackfires" : save.success ? "Combat.gambitFails" : "Combat.gambitWorks";
  return [played, { text: t(key, { name: save.name }) }];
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
