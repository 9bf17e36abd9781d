import type { Grade } from "../../rules/outcomes.ts";
import { JudgedCard } from "../outcomes/card.ts";
import { plainSentence } from "../outcomes/offers.ts";
import { formatStakesInWords } from "./stakes-in-words.ts";
import { t } from "../../foundry/i18n.ts";
import { ANY_SCORE } from "../../rules/arguments.ts";
import { DEFAULT_STAKES, grade, IMPACTS, POSITIONS } from "../../rules/stakes.ts";
import type { Impact, Position, Stakes } from "../../rules/stakes.ts";
import { ownedActor, portraitOf } from "../actors.ts";
import { withFields, type Dependency } from "../cards/card.ts";
import { blankView, type CardControl, type CardView, type Verdict } from "../cards/view.ts";
import {
  choiceField,
  groupField,
  lineField,
  optionalChoiceField,
  optionalFlagField,
  rowsField,
  wholeField,
} from "../models/fields.ts";
import type { OptionalChoice } from "../models/fields.ts";
import { optionsFrom } from "../windows/controls.ts";
import { formatStakes, stakesEverywhere, stakesOptions } from "./stakes.ts";

const VERDICTS = ["success", "failure"] as const;

/** What a roll that went badly offers to an alarm pool. */
export interface Setback {
  readonly dice: number;
  readonly fumble: boolean;
  /** Owed dice wait to be taken in. Others count only if the GM chooses. */
  readonly owed: boolean;
}

type RulingSchema = {
  position: OptionalChoice<Position>;
  impact: OptionalChoice<Impact>;
  verdict: OptionalChoice<(typeof VERDICTS)[number]>;
};

/** The GM's changes, kept apart from what was asked. Null means that the GM has not ruled. */
export const rulingFields = (): RulingSchema => ({
  position: optionalChoiceField(POSITIONS),
  impact: optionalChoiceField(IMPACTS),
  verdict: optionalChoiceField(VERDICTS),
});

const Fields = withFields(JudgedCard, () => ({
  img: lineField(),
  terms: rowsField({ label: lineField(), value: wholeField(ANY_SCORE) }),
  position: choiceField(POSITIONS, DEFAULT_STAKES.position),
  impact: choiceField(IMPACTS, DEFAULT_STAKES.impact),
  /** The setting as it was for this roll. Null in format 1, whose cards follow the setting. */
  stakesEverywhere: optionalFlagField(),
  ruling: groupField(rulingFields()),
}));

/** A character's roll in any game: who rolled what, at which stakes, and the GM's last word on it (S1, S3). */
export abstract class RollCard extends Fields {
  /** What the dice say, or null while this viewer cannot know. */
  protected abstract get diceSucceed(): boolean | null;

  /** Whether the GM has changed the difficulty, as far as this viewer may know. */
  protected abstract get difficultyChanged(): boolean;

  abstract get setback(): Setback | null;

  /** Adds the game's own dice, sum and controls. */
  protected abstract describe(view: CardView): void;

  protected get showsStakes(): boolean {
    return this.stakesEverywhere ?? stakesEverywhere.value;
  }

  /** Whether only a GM knows how it went. */
  protected get isVerdictHidden(): boolean {
    return this.message.blind;
  }

  get success(): boolean | null {
    return this.ruling.verdict ? this.ruling.verdict === "success" : this.diceSucceed;
  }

  override get isKeptWhileRead(): boolean {
    return this.about !== "";
  }

  /** Rolls the die that the card still lacks, as after a tie. Null if it lacks none. */
  get nextRoll(): (() => Promise<void>) | null {
    return null;
  }

  get stakes(): Stakes {
    return { position: this.ruling.position ?? this.position, impact: this.ruling.impact ?? this.impact };
  }

  get grade(): Grade | null {
    const { success } = this;
    return success === null ? null : grade(this.stakes, success);
  }

  get hasOutcomes(): boolean {
    return this.showsStakes && !this.noOffers;
  }

  /** The roller, for a control that changes them. */
  ownedActor(): Actor.Implementation {
    return ownedActor(this.actorUuid, this.name);
  }

  /** The GM's ruling on Position or Impact. */
  protected setStake(name: keyof Stakes, step: string): Promise<void> {
    return this.write({ ruling: { [name]: step } });
  }

  override get dependsOn(): Dependency[] {
    return [this.actorUuid, { setting: stakesEverywhere }];
  }

  view(): CardView {
    const view = blankView(this.title, [this.name, this.approach].filter(Boolean).join(" · "));
    view.portrait = portraitOf(this.name, this.img);
    const { success, stakes } = this;
    if (success !== null) view.verdict = this.#verdict(success);
    this.describe(view);
    this.#addWords(view, success);
    if (this.showsStakes)
      view.stakes = { line: formatStakes(stakes), fields: [this.#scale("position"), this.#scale("impact")] };
    const stakesChanged = (["position", "impact"] as const).some(
      (name) => (this.ruling[name] ?? this[name]) !== this[name],
    );
    if (this.ruling.verdict) view.notes.push({ text: t("Card.overruled"), tone: "muted" });
    else if (stakesChanged || this.difficultyChanged) view.notes.push({ text: t("Card.changed"), tone: "muted" });
    if (game.user.isGM) view.more.push(this.#overrule());
    return view;
  }

  /** The stakes in words: both until the roll is judged, and then the one that came true. */
  #addWords(view: CardView, success: boolean | null): void {
    const { onSuccess, onFailure, sealed } = this;
    if (success === null) return void view.notes.unshift(...formatStakesInWords(this).map((text) => ({ text })));
    const text = success ? onSuccess : onFailure;
    const seal = t(this.isVerdictHidden ? "Stakes.sealUnread" : "Stakes.sealTurned");
    if (text) view.outcomes = [{ text, detail: sealed && !success ? seal : "" }];
    else if (this.showsStakes) view.outcomes = [{ text: plainSentence(this), isPlain: true }];
    if (sealed && success)
      view.notes.push({
        text: t(game.user.isGM ? "Stakes.sealKept" : "Stakes.sealUnturned", { text: onFailure }),
        tone: "muted",
      });
  }

  #verdict(success: boolean): Verdict {
    const tone = success ? "success" : "failure";
    return { tone, text: t(this.showsStakes ? `Stakes.Verdict.${grade(this.stakes, success)}` : `Card.${tone}`) };
  }

  #scale(name: keyof Stakes): CardControl {
    const run = (value: string): Promise<void> => this.setStake(name, value);
    const options = stakesOptions(name);
    const value = this.stakes[name];
    return { kind: "scale", name, label: t(`Stakes.${name}`), value, options, disabled: !game.user.isGM, run };
  }

  #overrule(): CardControl {
    return {
      kind: "select",
      name: "verdict",
      label: t("Card.verdict"),
      value: this.ruling.verdict ?? "",
      options: [{ value: "", label: t("Card.byDice") }, ...optionsFrom(VERDICTS, (id) => t(`Card.${id}`))],
      run: (verdict) => this.write({ ruling: { verdict: VERDICTS.find((id) => id === verdict) ?? null } }),
    };
  }
}
