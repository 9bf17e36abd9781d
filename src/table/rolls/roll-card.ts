import { t } from "../../foundry/i18n.ts";
import { DEFAULT_STAKES, grade, IMPACTS, POSITIONS } from "../../rules/stakes.ts";
import type { Impact, Position, Stakes } from "../../rules/stakes.ts";
import { actorByUuid, ownedActor, portraitOf } from "../actors.ts";
import { Card } from "../cards/card.ts";
import { choice, group, integer, list, text } from "../cards/fields.ts";
import { blankView, type CardControl, type CardView, type Verdict } from "../cards/view.ts";
import type { Term } from "../forms/terms.ts";
import { optionsFrom } from "../windows/controls.ts";
import { stakesEverywhere, stakesOptions } from "./stakes.ts";

type DataSchema = foundry.data.fields.DataSchema;

const VERDICTS = ["success", "failure"] as const;

/** The GM's changes, kept apart from what was asked. Null means that the GM has not ruled. */
export interface Ruling {
  readonly position: Position | null;
  readonly impact: Impact | null;
  readonly verdict: (typeof VERDICTS)[number] | null;
}

/** What a roll that went badly offers to an alarm pool. */
export interface Setback {
  readonly dice: number;
  readonly fumble: boolean;
  /** Owed dice wait to be taken in. Others count only if the GM chooses. */
  readonly owed: boolean;
}

/** A character's roll in any game: who rolled what, at which stakes, and the GM's last word on it (S1, S3). */
export abstract class RollCard extends Card {
  declare readonly actorUuid: string;
  declare readonly name: string;
  declare readonly img: string;
  declare readonly title: string;
  declare readonly approach: string;
  declare readonly terms: readonly Term[];
  declare readonly position: Position;
  declare readonly impact: Impact;
  declare readonly ruling: Ruling;

  static override defineSchema(): DataSchema {
    return {
      ...super.defineSchema(),
      actorUuid: text(),
      name: text(),
      img: text(),
      title: text(),
      approach: text(),
      terms: list({ label: text(), value: integer(undefined, 0) }),
      position: choice(POSITIONS, DEFAULT_STAKES.position),
      impact: choice(IMPACTS, DEFAULT_STAKES.impact),
      ruling: group(this.rulingSchema()),
    };
  }

  protected static rulingSchema(): DataSchema {
    return { position: choice(POSITIONS), impact: choice(IMPACTS), verdict: choice(VERDICTS) };
  }

  /** What the dice say, or null while this viewer cannot know. */
  protected abstract get diceSucceed(): boolean | null;

  /** Whether the GM has changed the difficulty, as far as this viewer may know. */
  protected abstract get difficultyChanged(): boolean;

  abstract get setback(): Setback | null;

  /** Adds the game's own dice, sum and controls. */
  protected abstract describe(view: CardView): void;

  protected get showsStakes(): boolean {
    return stakesEverywhere.value;
  }

  get success(): boolean | null {
    return this.ruling.verdict ? this.ruling.verdict === "success" : this.diceSucceed;
  }

  get stakes(): Stakes {
    return { position: this.ruling.position ?? this.position, impact: this.ruling.impact ?? this.impact };
  }

  /** Null once the actor, or its token, has been deleted. */
  get actor(): Actor.Implementation | null {
    return actorByUuid(this.actorUuid);
  }

  /** The roller, for a control that changes them. */
  ownedActor(): Actor.Implementation {
    return ownedActor(this.actorUuid, this.name);
  }

  /**
   * Rulings are guarded here and not by the manifest's `gmOnlyFields`, with which v14 refuses to let players create
   * the message at all (foundryvtt#14252).
   */
  protected override async _preUpdate(changes: never, options: never, user: never): Promise<boolean | undefined> {
    if (!game.user.isGM && foundry.utils.hasProperty(changes, "system.ruling")) return false;
    return (await super._preUpdate(changes, options, user)) === false ? false : undefined;
  }

  rule(ruling: object): Promise<void> {
    return this.write({ ruling });
  }

  view(): CardView {
    const view = blankView(this.title, [this.name, this.approach].filter(Boolean).join(" · "));
    view.portrait = portraitOf(this.name, this.img);
    const { success, stakes } = this;
    if (success !== null) view.verdict = this.#verdict(success);
    this.describe(view);
    if (this.showsStakes) {
      view.fields.push(this.#scale("position"), this.#scale("impact"));
      if (success !== null) view.notes.unshift({ text: t(`Stakes.Outcome.${grade(stakes, success)}`) });
    }
    const stakesChanged = (["position", "impact"] as const).some(
      (name) => (this.ruling[name] ?? this[name]) !== this[name],
    );
    if (this.ruling.verdict) view.notes.push({ text: t("Card.overruled"), tone: "muted" });
    else if (stakesChanged || this.difficultyChanged) view.notes.push({ text: t("Card.changed"), tone: "muted" });
    if (game.user.isGM) view.more.push(this.#overrule());
    return view;
  }

  #verdict(success: boolean): Verdict {
    const tone = success ? "success" : "failure";
    return { tone, text: t(this.showsStakes ? `Stakes.Verdict.${grade(this.stakes, success)}` : `Card.${tone}`) };
  }

  #scale(name: keyof Stakes): CardControl {
    const run = (value: string): Promise<void> => this.rule({ [name]: value });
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
      run: (verdict) => this.rule({ verdict: verdict || null }),
    };
  }
}
