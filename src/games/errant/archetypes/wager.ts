import { percent, t } from "../../../foundry/i18n.ts";
import { pickedVisibility } from "../../../foundry/version.ts";
import { wagerOdds } from "../../../rules/errant/deviant.ts";
import { nameOf } from "../../../table/actors.ts";
import { postCard } from "../../../table/cards/post.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { rollDice } from "../../../table/dice.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import { mustHave, spending } from "../models/resource.ts";
import { askProficiency } from "./check-options.ts";
import { askAmount } from "./pay.ts";

export async function makeWager(actor: Actor.Implementation): Promise<void> {
  mustHave(actor, "jettons");
  const wager = await askUser({ title: t("Wager.title"), game: "errant" }, (form) => {
    const claim = form.text({ name: "claim", label: t("Wager.claim"), placeholder: t("Roll.approachHint") });
    const proficiency = askProficiency(form, actor, false)?.parent.name ?? "";
    const jettons = askAmount(form, actor, "jettons", { min: 1 });
    // A player cannot pick between dice on a card that they cannot see.
    const bargain =
      pickedVisibility() !== "blind" && form.flag({ name: "bargain", label: t("Wager.askBargain") }, false);
    const odds = [{ label: t("Odds.success"), value: percent(wagerOdds(jettons)) }];
    return { answer: { claim, proficiency, jettons, bargain }, odds, submit: t("Card.roll") };
  });
  if (!wager) return;

  const system = { ...wager, actorUuid: actor.uuid, name: nameOf(actor) };
  const costs = [{ key: "", describe: (): Described => spending(actor, "jettons", wager.jettons) }];
  const rolls = [await rollDice("1d10")];
  await postCard({ type: "errantWager", system, rolls, actor, visibility: pickedVisibility(), costs });
}
