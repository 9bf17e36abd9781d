import { t } from "../../../foundry/i18n.ts";
import { actorByUuid } from "../../../table/actors.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { FIRST_CHANGE, ReportCard } from "../../../table/cards/report-card.ts";
import { button } from "../../../table/cards/view.ts";
import { liveChange } from "../../../table/changes/record.ts";
import type { Feature } from "../../../table/feature.ts";
import { forMacros } from "../../../table/input.ts";
import { gearOf } from "../models/gear.ts";
import { canBeLearned, isSolved } from "../models/grimoire.ts";
import { learnByMacro, learnSorcery, SOLVED_TOPIC } from "./learning.ts";

/** The card of a solved Grimoire reopens the dialog, for as long as its Sorcery is unwritten. */
const offerToWrite: CardAddon = {
  extend(card, view): void {
    const actor = card instanceof ReportCard && card.topic === SOLVED_TOPIC && actorByUuid(card.actorUuids[0] ?? "");
    if (!actor || !actor.isOwner) return;
    const { edits = [] } = liveChange(actor, { card: card.id, key: FIRST_CHANGE }) ?? {};
    const gear = gearOf(actor).find(({ id }) => edits.some((edit) => "item" in edit && edit.item === id));
    if (gear && canBeLearned(gear) && isSolved(gear))
      view.buttons.push(button("writeSorcery", t("Grimoire.write"), () => learnSorcery(gear), true));
  },
};

export const magic: Feature = {
  cardAddons: [offerToWrite],
  api: { learnSorcery: forMacros(learnByMacro) },
};
