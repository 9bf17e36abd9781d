import { t } from "../../../foundry/i18n.ts";
import { gambit } from "../../../rules/errant/attack.ts";
import { ATTRIBUTES } from "../../../rules/errant/check.ts";
import { cardById } from "../../../table/cards/card.ts";
import { optionsFrom } from "../../../table/controls.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { Refusal } from "../../../table/input.ts";
import { canUseFeat } from "../archetypes/resource.ts";
import type { AttackCard } from "./attack-card.ts";
import { requestSaves } from "./damage.ts";
import { featName } from "./feat-card.ts";

/** Leaves room for Strategise's die within the highest DV. */
const MOST_GIVEN_UP = 90;

export async function playGambit(card: AttackCard, actor: Actor.Implementation): Promise<void> {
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
  const { dv } = gambit({ damage, giveUp, bonus: strategise ? await card.useFeat("strategise") : 0 });
  const name = aim || t("Combat.gambit");
  await card.write({ gambit: { giveUp, text: t("Combat.gambitPlayed", { aim: name, giveUp, dv }) } });
  const { target } = card;
  if (target)
    await requestSaves(
      card,
      [target],
      { attribute, dv, ...(strategise && { position: "dire", impact: "weak" }) },
      name,
    );
}
