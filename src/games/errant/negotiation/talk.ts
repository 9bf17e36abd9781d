// What a negotiation stores, and where it stands. Nothing is written to it as it goes on, so it needs no GM online.
import { t } from "../../../foundry/i18n.ts";
import { CHECKED_EXCHANGES, DISPOSITION, negotiate } from "../../../rules/errant/negotiation.ts";
import type { CheckedExchange, Standing } from "../../../rules/errant/negotiation.ts";
import { reactionAt } from "../../../rules/errant/npcs.ts";
import { IMPACTS, POSITIONS } from "../../../rules/stakes.ts";
import { cardsAbout } from "../../../table/cards/card-index.ts";
import { Card, cardOrKept, speaksFor, withFields, type Dependency } from "../../../table/cards/card.ts";
import { MODIFIER } from "../../../table/input.ts";
import { choiceField, eachField, flagField, groupField, lineField, wholeField } from "../../../table/models/fields.ts";
import { EncounterCard } from "../encounters/encounter-card.ts";
import { idAfter } from "../encounters/meeting.ts";
import { standingMembers } from "../hazards/group.ts";
import { companyById, companyMembers, type Company } from "../models/company.ts";
import { errantOf } from "../models/errant.ts";
import { rosters } from "../models/membership.ts";
import { exchangeOn, type Exchange } from "./exchanges.ts";
import { USUAL_TERMS, type Terms } from "./terms.ts";

export const TOLERATED = { min: 1, max: DISPOSITION.max };

const Fields = withFields(Card, () => ({
  title: lineField(),
  companyId: lineField(),
  /** The NPC's may be a compendium's, or "". */
  npcUuid: lineField(),
  name: lineField(),
  img: lineField(),
  start: wholeField({ ...DISPOSITION, initial: 7 }),
  tolerated: wholeField({ ...TOLERATED, initial: 7 }),
  terms: eachField(CHECKED_EXCHANGES, () =>
    groupField({
      dv: wholeField(MODIFIER),
      position: choiceField(POSITIONS, USUAL_TERMS.position),
      impact: choiceField(IMPACTS, USUAL_TERMS.impact),
    }),
  ),
  /** By the GM's word. */
  ended: flagField(),
}));

export abstract class Talk extends Fields {
  get game(): string {
    return "errant";
  }

  override get isKeptWhileRead(): boolean {
    return true;
  }

  get company(): Company | null {
    return companyById(this.companyId);
  }

  /** Those for whom this user may speak. */
  get speakers(): Actor.Implementation[] {
    const { company } = this;
    return company ? standingMembers(company).filter((member) => member.isOwner && errantOf(member)) : [];
  }

  /** Oldest first. */
  get exchanges(): Exchange[] {
    return cardsAbout(this)
      .flatMap((card) => exchangeOn(card) ?? [])
      .filter(({ card }) => speaksFor(card, card.actorUuid));
  }

  get standing(): Standing {
    const { start, tolerated, exchanges } = this;
    return negotiate({ start, tolerated, shifts: exchanges.map(({ shift }) => shift) });
  }

  /** What disposition adds to the DV of an exchange, and of any later social Check. */
  get reactionTerm(): { uuid: string; label: string; value: number } {
    const { reaction, dv } = reactionAt(this.standing.disposition);
    return { uuid: this.npcUuid, label: `${this.name}: ${t(`Encounter.Reaction.${reaction}`)}`, value: dv };
  }

  /** The terms of the next exchange of this kind, with disposition in its DV. */
  termsNow(kind: CheckedExchange): Terms {
    return { ...this.terms[kind], dv: this.terms[kind].dv + this.reactionTerm.value };
  }

  /** The one that led to it. They share one fight and one chase. */
  get encounter(): EncounterCard | null {
    const card = cardOrKept(this.about);
    return card instanceof EncounterCard ? card : null;
  }

  get fightId(): string {
    return this.encounter?.fightId ?? this.id;
  }

  get chaseId(): string {
    return idAfter(this.encounter ?? this, "C");
  }

  get phase(): "talking" | "overdue" | "brokenOff" | "ended" | "chased" | "fought" {
    if (game.combats.has(this.fightId)) return "fought";
    if (cardOrKept(this.chaseId)) return "chased";
    const { left, brokenOff } = this.standing;
    return brokenOff ? "brokenOff" : this.ended ? "ended" : left ? "talking" : "overdue";
  }

  get isOpen(): boolean {
    return ["talking", "overdue"].includes(this.phase);
  }

  override get dependsOn(): Dependency[] {
    const { company } = this;
    const members = company && this.isOpen ? companyMembers(company) : [];
    return [`Combat.${this.fightId}`, rosters, ...members.map(({ uuid }) => uuid)];
  }
}

/** A player could post such a card, and it would count for nothing. */
export function talkById(id: string): Talk | null {
  const card = cardOrKept(id);
  return card instanceof Talk && !card.withdrawn && card.message.author?.isGM !== false ? card : null;
}
