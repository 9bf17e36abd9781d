import { formatStakesInWords, stakesInWordsOf } from "../rolls/stakes-in-words.ts";
import { t } from "../../foundry/i18n.ts";
import { pickedVisibility, VISIBILITIES, type Visibility } from "../../foundry/version.ts";
import { DEFAULT_STAKES, IMPACTS, POSITIONS, type Stakes } from "../../rules/stakes.ts";
import { actorByUuid, nameOf, ownedActor } from "../actors.ts";
import { Card, cardOrKept, withFields, type Dependency } from "../cards/card.ts";
import { postCard, type Posted } from "../cards/post.ts";
import { blankView, button, type CardControl, type CardView } from "../cards/view.ts";
import type { Options } from "../forms/form.ts";
import { gmJob } from "../gm-jobs.ts";
import { Refusal } from "../input.ts";
import { flagField, groupField, keyedField, lineField, listField, rowsField } from "../models/fields.ts";
import { answerTo, withdraw } from "../rolls/answers.ts";
import { rollFromClick } from "../rolls/pipeline.ts";
import type { RollCard } from "../rolls/roll-card.ts";
import { withGm } from "../rolls/roller.ts";
import { stakesOptions } from "../rolls/stakes.ts";
import { fitOptions, type Wording } from "./call.ts";
import { roster } from "./roster.ts";
import { agreedStakes } from "./trade-card.ts";

/** One character whom a request asks, and how they stand with it. */
export interface Asked {
  readonly uuid: string;
  readonly name: string;
  readonly actor: Actor.Implementation | null;
  /** Check `isContentVisible` before showing anything of it. */
  readonly answer?: RollCard;
}

/** How a character goes about it is always their player's to say. */
export const lockedBy = (options: Options): string[] => Object.keys(options).filter((name) => name !== "approach");

const Fields = withFields(Card, () => ({
  gameId: lineField(),
  /** The character who asks, if one does. */
  actorUuid: lineField(),
  title: lineField(),
  facts: listField(lineField()),
  secrets: listField(lineField()),
  asked: rowsField({ uuid: lineField(), name: lineField() }),
  options: lineField(),
  topic: lineField(),
  /** The GM's word on each proposed trade, by the id of its card. */
  trades: keyedField(groupField({ accepted: flagField(), position: lineField(), impact: lineField() })),
}));

/** A call for rolls, which gathers its answers and shows who is missing. */
export class RequestCard extends Fields {
  get game(): string {
    return this.gameId;
  }

  /** The roll options. They may hold a hidden threshold, so they are never drawn. */
  get fixed(): Options {
    return JSON.parse(this.options || "{}") as Options;
  }

  /** Null if the request leaves the stakes to those who roll. */
  get stakes(): Stakes | null {
    const { fixed } = this;
    const position = POSITIONS.find((step) => step === fixed.position);
    const impact = IMPACTS.find((step) => step === fixed.impact);
    return (position ?? impact)
      ? { ...DEFAULT_STAKES, ...(position && { position }), ...(impact && { impact }) }
      : null;
  }

  /** One that an attack makes is part of that attack. */
  override get isKeptWhileRead(): boolean {
    return this.about !== "";
  }

  override get asksOnce(): boolean {
    return true;
  }

  get members(): Asked[] {
    return this.asked.map(({ uuid, name }) => ({
      uuid,
      name,
      actor: actorByUuid(uuid),
      answer: answerTo(this, uuid),
    }));
  }

  /** Changes the roll for those who have yet to answer. */
  amend(options: Options): Promise<void> {
    return amendRequest({ id: this.id, options });
  }

  async answer({ uuid, name }: Pick<Asked, "uuid" | "name">, dialog = false): Promise<void> {
    const actor = ownedActor(uuid, name);
    const { stakes } = this;
    // A step that the GM left as usual is locked but not given, so that a character's own talent can still better it.
    const given = stakes && {
      position: stakes.position === DEFAULT_STAKES.position ? undefined : stakes.position,
      impact: stakes.impact === DEFAULT_STAKES.impact ? undefined : stakes.impact,
    };
    const options = fitOptions(actor, { ...this.fixed, ...given, ...agreedStakes(this, uuid), about: this.id });
    await rollFromClick(actor, options, dialog, lockedBy(options));
  }

  override get dependsOn(): Dependency[] {
    return this.asked.map(({ uuid }) => uuid);
  }

  view(): CardView {
    const { members, stakes } = this;
    const view = blankView(this.title, [...this.facts, ...(game.user.isGM ? this.secrets : [])].join(" · "));
    const missing = members.filter(({ answer }) => !answer);
    view.pictures.push(roster(this, members));
    if (missing.length) view.notes.push(...formatStakesInWords(stakesInWordsOf(this.fixed)).map((text) => ({ text })));
    if (stakes && missing.length) view.fields.push(this.#scale("position", stakes), this.#scale("impact", stakes));
    const mine = missing.filter(({ actor }) => actor?.isOwner);
    if (mine.length > 1) view.buttons.push(button("rollAll", t("Request.rollAll"), () => this.#answerAll(mine)));
    for (const [index, { name, answer }] of game.user.isGM ? members.entries() : []) {
      if (answer) view.more.push(button(`withdraw-${index}`, t("Request.withdraw", { name }), () => withdraw(answer)));
    }
    return view;
  }

  async #answerAll(members: readonly Asked[]): Promise<void> {
    for (const member of members) {
      if (!this.members.find(({ uuid }) => uuid === member.uuid)?.answer) await this.answer(member);
    }
  }

  #scale(name: keyof Stakes, stakes: Stakes): CardControl {
    const run = (step: string): Promise<void> => this.amend({ [name]: step });
    const options = stakesOptions(name);
    const disabled = !game.user.isGM;
    return { kind: "scale", name, label: t(`Stakes.${name}`), value: stakes[name], options, disabled, run };
  }
}

/** The options are one field, so they have one writer. */
export const amendRequest = gmJob("amendRequest", async ({ id, options }: { id: string; options: Options }) => {
  const card = cardOrKept(id);
  if (!(card instanceof RequestCard)) throw new Refusal(t("Refusal.cardGone"));
  await card.write({ options: JSON.stringify({ ...card.fixed, ...options }) });
});

export const MOST_ASKED = 50;

export interface Request extends Wording {
  readonly game: string;
  /** Who is to roll. */
  readonly actors: readonly Actor.Implementation[];
  /** Roll options, as JSON. Those who answer cannot change them. With no `visibility`, it is the chat bar's. */
  readonly options: Options;
  /** The speaker, such as an attacking creature. */
  readonly actor?: Actor.Implementation;
  readonly about?: string;
  /** By which the feature that asked knows its own card. */
  readonly topic?: string;
  readonly id?: string;
}

/** A request for private rolls is itself private, to the GMs and to those who must answer it. */
function audience({ actors }: Request, visibility: Visibility): string[] | undefined {
  if (visibility === "public") return undefined;
  const concerned = game.users.filter((user) => user.isGM || actors.some((a) => a.testUserPermission(user, "OWNER")));
  return concerned.map(({ id }) => id);
}

/** Asks characters for a roll. Any user may ask. Each answer is its roller's own card, `about` this one. */
export async function postRequest(request: Request): Posted {
  const { game: gameId, title, facts, secrets, options, actor, about, topic, id } = request;
  const asked = [...new Set(request.actors)].map((each) => ({ uuid: each.uuid, name: nameOf(each) }));
  if (!asked.length || asked.length > MOST_ASKED) throw new Refusal(t("Request.count", { max: MOST_ASKED }), "actors");
  const visibility = withGm(VISIBILITIES.find((mode) => mode === options.visibility) ?? pickedVisibility());
  const fixed = JSON.stringify({ ...options, visibility });
  const system = { gameId, actorUuid: actor?.uuid, title, facts, secrets, about, topic, asked, options: fixed };
  return postCard({ id, type: "request", system, actor, visibility: "public", whisper: audience(request, visibility) });
}
