import { pickedVisibility, type Visibility } from "../../foundry/version.ts";
import { ANY_SCORE } from "../../rules/arguments.ts";
import { actorByUuid, nameOf, portraitOf } from "../actors.ts";
import type { Described } from "../changes/changes.ts";
import { numberedDice } from "../dice.ts";
import { choiceField, groupField, lineField, listField, wholeField } from "../models/fields.ts";
import { Card, withFields, type Dependency } from "./card.ts";
import { changeNotes } from "./change-notes.ts";
import { postCard, type Posted } from "./post.ts";
import { blankView, type CardView, type Verdict } from "./view.ts";

const Fields = withFields(Card, () => ({
  gameId: lineField(),
  title: lineField(),
  subtitle: lineField(),
  verdict: groupField({
    text: lineField(),
    aside: lineField(),
    tone: choiceField(["success", "failure", "neutral"], "neutral"),
  }),
  line: lineField(),
  facts: listField(lineField()),
  actorUuids: listField(lineField()),
  topic: lineField(),
  value: wholeField(ANY_SCORE),
}));

/** A procedure that is settled once it is posted: its dice, its result, and what it did to characters, with undo. */
export class ReportCard extends Fields {
  get game(): string {
    return this.gameId;
  }

  override get dependsOn(): Dependency[] {
    return this.actorUuids;
  }

  view(): CardView {
    const view = blankView(this.title, this.subtitle);
    const actors = this.actorUuids.map(actorByUuid);
    const [first] = actors;
    // A card for a whole group may happen to change only one of them.
    if (first && actors.length === 1 && (this.message.speaker.actor || !this.subtitle))
      view.portrait = portraitOf(nameOf(first), first.img);
    if (this.verdict.text) view.verdict = this.verdict;
    if (this.line) view.outcomes = [{ text: this.line }];
    const dice = numberedDice(this.message.rolls);
    if (dice.dice.length) view.pictures.push(dice);
    view.facts.push(...this.facts);
    view.notes.push(...actors.flatMap((actor) => changeNotes(actor, this.id)));
    return view;
  }
}

/** A report's changes are keyed by their places in its list. */
export const FIRST_CHANGE = "0";

export interface Report {
  readonly game: string;
  readonly title: string;
  readonly subtitle?: string;
  readonly verdict?: Verdict;
  /** What happens in the story, which is drawn larger than the verdict. */
  readonly line?: string;
  readonly facts?: readonly string[];
  /** Already evaluated. */
  readonly rolls?: readonly Roll[];
  /** The speaker. */
  readonly actor?: Actor.Implementation;
  readonly changes?: readonly (Described & { actor: Actor.Implementation })[];
  readonly visibility?: Visibility;
  readonly about?: string;
  /** For what must happen only once. With a card of this id in the log, nothing is done. */
  readonly id?: string;
  /** For a result that later rolls read: what kind of report this is, and its figure. */
  readonly topic?: string;
  readonly value?: number;
}

/** Posts the card together with its changes, which are one action. */
export function postReport(report: Report): Posted {
  const { game: gameId, id, rolls, actor, changes = [], visibility = pickedVisibility(), ...words } = report;
  const changed = changes.flatMap((change) => [change.actor.uuid, change.gift?.to ?? []].flat());
  const actorUuids = [...new Set([...(actor ? [actor.uuid] : []), ...changed])];
  const system = { gameId, subtitle: actor ? nameOf(actor) : "", ...words, actorUuids };
  const plans = changes.map((change, index) => ({
    actor: change.actor,
    key: String(index),
    describe: (): Described => change,
  }));
  return postCard({ id, type: "report", system, rolls, actor, visibility, changes: plans });
}
