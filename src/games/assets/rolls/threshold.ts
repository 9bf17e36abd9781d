import { signed, t } from "../../../foundry/i18n.ts";
import { THRESHOLD } from "../../../rules/assets/pool.ts";
import { span } from "../../../rules/numbers.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { houseList } from "../models/house-lists.ts";
import { seesState } from "../models/settings.ts";
import type { PoolCard } from "./card.ts";

/** A4: the GM's ways to set a threshold, in the open or in secret, to hint at it and to reveal it. */
export function addThresholdControls(card: PoolCard, view: CardView): void {
  const { plainThreshold: current, isRevealed } = card;
  const numbers = optionsFrom(span(THRESHOLD), String);
  const none = { value: "", label: t("Roll.none") };
  // The card's own hint stays on offer when it has left the house list.
  const labels = new Set([...houseList("thresholdHints").map(({ label }) => label), card.ruling.hint]);
  const hints = optionsFrom([...labels].filter(Boolean), String);
  const set = (typed: string, revealed: boolean): Promise<void> => {
    const threshold = Number(typed);
    return card.write({
      ruling: { threshold, revealed, ...(isRevealed && threshold !== current && { revised: true }) },
    });
  };

  view[isRevealed ? "more" : "fields"].push({
    kind: "scale",
    wide: true,
    name: "threshold",
    label: t(isRevealed ? "Pool.threshold" : "Pool.setAndReveal"),
    options: numbers,
    value: String(current),
    run: (typed) => set(typed, true),
  });
  if (isRevealed) {
    view.more.push(button("hide", t("Pool.hide"), () => card.write({ ruling: { revealed: false } })));
    return;
  }
  if (current !== null) {
    const reveal = button("reveal", t("Pool.reveal"), () => card.write({ ruling: { revealed: true } }));
    view.notes.push({ text: t(card.told ? "Pool.told" : "Pool.hidden"), tone: "muted", button: reveal });
  }
  view.more.push(
    {
      kind: "select",
      name: "hiddenThreshold",
      label: t("Pool.hiddenThreshold"),
      options: current === null ? [none, ...numbers] : numbers,
      value: String(current ?? ""),
      run: (typed) => set(typed, false),
    },
    {
      kind: "select",
      name: "hint",
      label: t("Pool.hint"),
      options: [none, ...hints],
      value: card.ruling.hint,
      run: (hint) => card.write({ ruling: { hint } }),
    },
  );
}

/** Says what the alarm adds, to the GM and to a player who knows both the threshold and the state. */
export function explainSurcharge(card: PoolCard, view: CardView): void {
  const { surcharge, plainThreshold: plain, knownThreshold: raised, isRevealed } = card;
  const [{ waived }, { isGM }] = [card.ruling, game.user];
  if (!surcharge || !seesState() || (!isGM && (waived || plain === null))) return;
  const words = { by: signed(surcharge), plain: plain ?? 0, raised: raised ?? 0 };
  const toggle = (): Promise<void> => card.write({ ruling: { waived: !waived, ...(isRevealed && { revised: true }) } });
  view.notes.push({
    text: t(waived ? "Measures.waived" : plain === null ? "Measures.willRaise" : "Measures.raised", words),
    tone: waived ? "muted" : "alarm",
    button: isGM ? button("waive", t(waived ? "Card.undo" : "Measures.waive"), toggle) : undefined,
  });
}

export const revealMenu: CardAddon = {
  menu: [{ name: "reveal", label: "ERRANTRY.Pool.reveal", icon: "fa-solid fa-eye" }],
};
