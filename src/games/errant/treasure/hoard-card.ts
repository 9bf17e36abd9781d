import { plural, t } from "../../../foundry/i18n.ts";
import { openWindow } from "../../../foundry/windows.ts";
import { inPennies } from "../../../rules/errant/money.ts";
import { actorByUuid, nameOf, portraitOf } from "../../../table/actors.ts";
import { Card, withFields, type Dependency } from "../../../table/cards/card.ts";
import { blankView, button, type CardView } from "../../../table/cards/view.ts";
import { stackName } from "../../../table/gear/stacks.ts";
import { lineField } from "../../../table/models/fields.ts";
import { hoardOf, type HoardModel } from "../models/hoard.ts";
import { membership } from "../models/membership.ts";
import { coinsText } from "./coins.ts";
import { aboutLoot, canSplit, contentsOf, split, takeCoins, takeGear } from "./hoard.ts";

/** A longer list would fill the log, so the rest are on the hoard's sheet. */
const MOST_LISTED = 8;

const Fields = withFields(Card, () => ({ hoardUuid: lineField(), name: lineField() }));

/** What is still in a hoard. It stores none of that, so it shows nothing once the hoard is hidden again. */
export class HoardCard extends Fields {
  get game(): string {
    return "errant";
  }

  override get dependsOn(): Dependency[] {
    return [this.hoardUuid, { setting: membership }];
  }

  view(): CardView {
    const view = blankView(this.name, t("Hoard.found"));
    const hoard = hoardOf(actorByUuid(this.hoardUuid));
    if (hoard?.parent.isOwner) this.#list(view, hoard);
    else view.notes.push({ text: t("Hoard.outOfReach"), tone: "muted" });
    return view;
  }

  #list(view: CardView, hoard: HoardModel): void {
    const { parent: actor, coins, isRevealed } = hoard;
    const [contents, hasCoins, take] = [contentsOf(hoard), inPennies(coins) > 0, t("Hoard.take")];
    view.portrait = portraitOf(nameOf(actor), actor.img);
    if (hasCoins) view.notes.push({ text: coinsText(coins), button: button("coins", take, () => takeCoins(hoard)) });
    for (const gear of contents.slice(0, MOST_LISTED)) {
      const text = `${stackName(gear.parent.name, gear.quantity)} · ${aboutLoot(gear)}`;
      view.notes.push({ text, button: button(`take-${gear.id}`, take, () => takeGear(hoard, gear)) });
    }
    if (contents.length > MOST_LISTED) view.notes.push({ text: plural("Hoard.more", contents.length - MOST_LISTED) });
    const isEmpty = !hasCoins && !contents.length;
    const isSplitDue = hasCoins && canSplit(hoard);
    const next = !isRevealed ? "hidden" : isEmpty ? "empty" : isSplitDue ? "takeOrSplit" : "takeAny";
    view.notes.push({ text: t(`Hoard.Next.${next}`), tone: "muted" });
    if (isEmpty) return;
    if (game.user.isGM && isRevealed && isSplitDue)
      view.buttons.push(button("split", t("Hoard.split"), () => split(hoard), true));
    const open = (): unknown => openWindow(actor.sheet as foundry.applications.api.ApplicationV2.Any);
    view.buttons.push(button("open", t("Hoard.open"), open));
  }
}
