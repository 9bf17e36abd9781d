// Encounters on the Event Die's card, and the region on the Company's home.
import { t } from "../../../foundry/i18n.ts";
import type { CardAddon } from "../../../table/cards/addons.ts";
import { cardById, cardOrKept, type Card } from "../../../table/cards/card.ts";
import { restore } from "../../../table/cards/kept.ts";
import { ReportCard } from "../../../table/cards/report-card.ts";
import { onCardWrites } from "../../../table/cards/store.ts";
import { button, type CardView } from "../../../table/cards/view.ts";
import { askToConfirm } from "../../../table/windows/dialogs.ts";
import { callOffFight, canCallOff } from "../combat/start.ts";
import { EventCard } from "../company/event-card.ts";
import { whereabouts, type HomeSection } from "../models/company.ts";
import { endsTrail, idAfter, MeetingCard, showCard } from "./meeting.ts";
import { editRegion, enterRegion, regionAt, regions, regionSelect, removeRegion } from "./regions.ts";
import { LOCAL_EFFECT, rollEncounter, rollLocalEffect, rollSign, signAt } from "./roll.ts";

const FOLLOW_UPS = {
  encounter: { letter: "E", roll: rollEncounter },
  encounterSign: { letter: "S", roll: rollSign },
  localEffect: { letter: "L", roll: rollLocalEffect },
} as const;

function followTurn(turn: EventCard, { notes, fields, buttons }: CardView): void {
  const { event, companyId, kind, isNight } = turn;
  if (!turn.company || (event !== "encounter" && event !== "encounterSign" && event !== "localEffect")) return;
  const { letter, roll } = FOLLOW_UPS[event];
  const id = idAfter(turn, letter);
  if (cardById(id)) return;
  if (cardOrKept(id)) return void buttons.unshift(button("restore", t("Meeting.restore"), () => restore(id)));
  const region = regionAt(turn);
  if (!region) fields.push(regionSelect(turn));
  if (event === "localEffect" && !region?.effects)
    return void notes.unshift({ text: t("Meeting.ownEffect"), tone: "muted" });
  const run = (): unknown => roll({ companyId, kind, isNight, id, about: turn.id });
  buttons.unshift(button(event, t(`Meeting.Roll.${event}`), run, true));
}

const isLocalEffect = (card: Card): boolean => card instanceof ReportCard && card.topic === LOCAL_EFFECT;

function offerToRead(card: Card, { notes, buttons, more }: CardView): void {
  const { isPublic } = card;
  const label = t(isPublic ? "Meeting.hideAgain" : "Meeting.reveal");
  (isPublic ? more : buttons).push(button("show", label, () => showCard(card, !isPublic), !isPublic));
  more.push(button("undo", t("Card.undo"), () => card.write({ withdrawn: true })));
  notes.push({ text: t("Meeting.Next.effect"), tone: "muted" });
}

export const encountersOnCards: CardAddon = {
  extend(card, view) {
    if (!game.user.isGM) return;
    if (card instanceof EventCard) followTurn(card, view);
    else if (isLocalEffect(card)) offerToRead(card, view);
  },
  dependsOn: (card) => (card instanceof EventCard ? [{ setting: regions }, { setting: whereabouts }] : []),
  async takeBack(card) {
    if (!(card instanceof MeetingCard && canCallOff(card.fightId))) return true;
    const question = { title: "ERRANTRY.Changes.undoTitle", yes: "ERRANTRY.Changes.undoAll" };
    if (!(await askToConfirm({ ...question, text: t("Meeting.undoAlso"), list: [t("Meeting.itsFight")] })))
      return false;
    await callOffFight(card.fightId);
    return true;
  },
  keeps: (card) => endsTrail(card) || (isLocalEffect(card) && cardById(card.about) !== null),
};

const signs = {
  watch(listener: () => void): void {
    onCardWrites((writes) => writes.some(({ card }) => card instanceof MeetingCard) && listener());
  },
};

export const regionAtHome: HomeSection = {
  id: "region",
  dependsOn: [regions, whereabouts, signs],
  view({ id: companyId, state: { kind } }) {
    if (!game.user.isGM) return null;
    const where = { companyId, kind };
    const [region, sign] = [regionAt(where), signAt(where)];
    const add = async (): Promise<void> => {
      const id = await editRegion();
      if (id) await enterRegion({ ...where, id });
    };
    const controls = [regionSelect(where), button("addRegion", t("Region.add"), add)];
    if (region) {
      controls.push(button("editRegion", t("Region.edit"), () => editRegion(region)));
      controls.push(button("removeRegion", t("Region.remove"), () => removeRegion(region)));
    }
    controls.push(button("encounter", t("Meeting.now"), () => rollEncounter(where)));
    if (sign) controls.push(button("coolSign", t("Meeting.cool"), () => sign.write({ cold: true })));
    return { title: t("Region.heading"), lines: sign ? [t("Meeting.next", { who: sign.who })] : [], controls };
  },
};
