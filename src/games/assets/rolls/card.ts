import { ANY_SCORE } from "../../../rules/arguments.ts";
import { judgeContest, type Contestant, type ContestResult } from "../../../rules/assets/contest.ts";
import { raisedThreshold, SURCHARGE } from "../../../rules/assets/measures.ts";
import { GUARANTEED, judgePool, POOL, THRESHOLD } from "../../../rules/assets/pool.ts";
import { afterRerolls, HELP_MODES, settleTest, SPEND_EFFECTS } from "../../../rules/assets/standing.ts";
import type { Help, Standing, Test } from "../../../rules/assets/standing.ts";
import { D6, sum } from "../../../rules/numbers.ts";
import { IMPACTS, type Stakes } from "../../../rules/stakes.ts";
import { withFields, type Dependency } from "../../../table/cards/card.ts";
import type { CardView } from "../../../table/cards/view.ts";
import {
  choiceField,
  flagField,
  groupField,
  keyedField,
  lineField,
  listField,
  optionalChoiceField,
  optionalFlagField,
  optionalWholeField,
  rowsField,
  wholeField,
} from "../../../table/models/fields.ts";
import { RollCard, rulingFields, type Setback } from "../../../table/rolls/roll-card.ts";
import { houseLists } from "../models/house-lists.ts";
import { currentRun, entriesFor, run } from "../models/run.ts";
import { describeTest } from "./describe.ts";
import { assistsOf, openerOf, rivalOf } from "./links.ts";
import { PoolRoll } from "./roll.ts";
import { findTest, roundOf, type Round } from "./rounds.ts";

const Fields = withFields(RollCard, () => ({
  guaranteed: wholeField(GUARANTEED),
  guaranteedGuards: flagField({ initial: true }),
  threshold: optionalWholeField(THRESHOLD),
  revealed: flagField(),
  /** What the alarm added to thresholds when it was rolled. */
  surcharge: wholeField(SURCHARGE),
  /** Whether a GM rolled it for a runner that no player owned. */
  forGm: flagField(),
  /** At an obstacle, players are told the verdict while the threshold stays hidden. */
  told: flagField(),

  /** The id of the extended test that this is a round of, or "". */
  extended: lineField(),

  /** Each is a copy of the house entry as it was when bought, with the player's own words. */
  spends: keyedField(
    groupField({
      source: choiceField(["savvy", "surplus"], "savvy"),
      effect: choiceField([...new Set(Object.values(SPEND_EFFECTS).flat())], "describe"),
      cost: wholeField({ initial: 1 }),
      amount: wholeField({ initial: 1 }),
      rerolls: rowsField({ die: wholeField(POOL), face: wholeField({ initial: 1, ...D6 }) }),
      label: lineField(),
      text: lineField(),
      undone: flagField(),
    }),
  ),

  /** Whom it helps, and how. `beforehand` offers it for that runner's next roll. */
  assist: groupField({
    mode: optionalChoiceField(HELP_MODES),
    actorUuid: lineField(),
    name: lineField(),
    beforehand: flagField(),
  }),

  /** The ids of the assists that were waiting for this roll. */
  helpedBy: listField(lineField()),

  /** The scores that break a tie, before anything was spent. The answering card keeps the roll-offs. */
  contest: groupField({
    side: optionalChoiceField(["runner", "gm"]),
    skill: wholeField(ANY_SCORE),
    attribute: wholeField(ANY_SCORE),
    savvy: wholeField(ANY_SCORE),
    rollOffs: rowsField({ first: wholeField({ initial: 1, ...D6 }), second: wholeField({ initial: 1, ...D6 }) }),
  }),

  /** Copies of the narrative effects of the abilities and gear that were used. */
  effects: rowsField({ name: lineField(), text: lineField(), bypass: flagField() }),

  ruling: groupField({
    ...rulingFields(),
    threshold: optionalWholeField(THRESHOLD),
    revealed: optionalFlagField(),
    /** Whether the GM has changed a threshold that the players had seen. */
    revised: flagField(),
    hint: lineField(),
    /** Whether the GM has spared it the alarm's surcharge. */
    waived: flagField(),
    /** The steps that surplus had bought when the GM last set Impact. The ruling includes them. */
    impactSteps: wholeField(),
  }),
}));

/** An Errant Assets roll: a test, an assist or one side of a contest. */
export class PoolCard extends Fields {
  get game(): string {
    return "assets";
  }

  override get links(): readonly string[] {
    return [this.about, ...this.helpedBy, this.extended];
  }

  override get isKeptWhileRead(): boolean {
    return true;
  }

  override get dependsOn(): Dependency[] {
    const { id, extended } = this;
    const part = (): unknown => [currentRun().number, entriesFor(id), findTest(extended)];
    return [...super.dependsOn, { setting: houseLists }, { setting: run, part }];
  }

  /** Only a `test` has a threshold of its own. */
  get kind(): "test" | "assist" | "contest" | "round" | "bypass" {
    if (this.assist.mode) return "assist";
    if (this.contest.side) return "contest";
    if (this.extended) return "round";
    return this.effects.some(({ bypass }) => bypass) ? "bypass" : "test";
  }

  get isOffer(): boolean {
    return this.kind === "assist" && this.assist.beforehand;
  }

  /** A8. A player cannot claim it for their own card. */
  get isGmSide(): boolean {
    return this.contest.side === "gm" && Boolean(this.message.author?.isGM);
  }

  /** A8: only the crew's mistakes wait for the alarm. */
  get isCrew(): boolean {
    return !this.isGmSide && !(this.forGm && this.message.author?.isGM);
  }

  protected get gameTags(): string[] {
    const { mistakes, fumble } = this.result;
    return [this.kind === "contest" ? "opposed" : "test", fumble ? "fumble" : mistakes ? "mistakes" : "clean"];
  }

  protected override get isNpc(): boolean {
    return !this.isCrew;
  }

  override get opponent(): Actor.Implementation | null {
    return rivalOf(this)?.actor ?? super.opponent;
  }

  get round(): Round | null {
    return this.kind === "round" ? roundOf(this) : null;
  }

  /** Oldest first. */
  get liveSpends(): CardSpend[] {
    return Object.values(this.spends).filter(({ undone }) => !undone);
  }

  /** After rerolls. */
  get faces(): number[] {
    return afterRerolls(this.message.rolls.find((roll) => roll instanceof PoolRoll)?.faces ?? [], this.liveSpends);
  }

  /** These depend on no other card, so cards that point at each other can read them. */
  get successes(): number {
    return judgePool({ faces: this.faces, guaranteed: this.guaranteed }).successes;
  }

  /** What it gives, if it is an assist. */
  get help(): Help {
    return { mode: this.assist.mode ?? "mistakes", successes: this.successes };
  }

  get isRevealed(): boolean {
    return (this.ruling.revealed ?? this.revealed) && (this.ruling.threshold ?? this.threshold) !== null;
  }

  /** A4: the only way to read the threshold as it was set. To a player, a hidden one is the same as none. */
  get plainThreshold(): number | null {
    const known = this.kind === "test" && (this.isRevealed || game.user.isGM);
    return known ? (this.ruling.threshold ?? this.threshold) : null;
  }

  /** With the alarm's surcharge, and before assists. */
  get knownThreshold(): number | null {
    return this.plainThreshold === null ? null : this.#threshold;
  }

  /** The roll with its spends and assists, as plain data, apart from any extended test. */
  get test(): Test {
    const { faces, guaranteed, guaranteedGuards } = this;
    return {
      faces,
      guaranteed,
      guaranteedGuards,
      spends: this.liveSpends,
      assists: assistsOf(this).map(({ help }) => help),
      threshold: this.knownThreshold,
      revealed: (this.kind === "round" || this.isRevealed) && this.ruling.verdict !== "failure",
    };
  }

  /** Its successes, mistakes and fumble are the same for every viewer. */
  get result(): Standing {
    return settleTest({ ...this.test, ...this.round });
  }

  get contestant(): Contestant {
    const { skill, attribute, savvy } = this.contest;
    const spent = sum(this.liveSpends.map(({ source, cost }) => (source === "savvy" ? cost : 0)));
    return { successes: this.successes, skill, attribute, savvy: Math.max(0, savvy - spent) };
  }

  /** With this card as the first side. Null until there is a rival and the tie is broken. */
  get contestResult(): ContestResult | null {
    const rival = rivalOf(this);
    if (!rival) return null;
    const rollOffs = openerOf(this)
      ? this.contest.rollOffs.map(({ first, second }) => ({ first: second, second: first }))
      : rival.contest.rollOffs;
    return judgeContest({ first: this.contestant, second: rival.contestant, rollOffs });
  }

  get setback(): Setback | null {
    // A round's surplus goes to the mistakes that its test holds.
    const { mistakes, fumble } = settleTest(this.test);
    return mistakes && !this.isGmSide ? { dice: mistakes, fumble, owed: this.isCrew } : null;
  }

  override get stakes(): Stakes {
    const { position, impact } = super.stakes;
    const steps = Math.max(0, this.result.impactSteps - this.ruling.impactSteps);
    return { position, impact: IMPACTS[IMPACTS.indexOf(impact) + steps] ?? "strong" };
  }

  protected override setStake(name: keyof Stakes, step: string): Promise<void> {
    return this.write({ ruling: { [name]: step, ...(name === "impact" && { impactSteps: this.result.impactSteps }) } });
  }

  override get showsStakes(): boolean {
    return super.showsStakes && this.kind !== "assist" && this.kind !== "bypass" && !this.isGmSide;
  }

  /** Whoever may know it. */
  get #threshold(): number | null {
    const plain = this.ruling.threshold ?? this.threshold;
    return plain === null ? null : raisedThreshold(plain, this.ruling.waived ? 0 : this.surcharge);
  }

  protected get diceSucceed(): boolean | null {
    const { kind } = this;
    if (kind === "bypass") return true;
    if (kind === "contest") return this.contestResult && this.contestResult.winner === "first";
    if (kind === "test" && this.told) return settleTest({ ...this.test, threshold: this.#threshold }).success;
    // A round that falls short has not failed: the test goes on.
    return this.result.success === false && kind === "round" ? null : this.result.success;
  }

  protected override get isVerdictHidden(): boolean {
    return super.isVerdictHidden || (this.kind === "test" && !this.isRevealed && !this.told && !this.ruling.verdict);
  }

  protected get difficultyChanged(): boolean {
    return this.isRevealed && this.ruling.revised;
  }

  protected describe(view: CardView): void {
    describeTest(this, view);
  }
}

export type CardSpend = PoolCard["spends"][string];
export type Assist = PoolCard["assist"];
export type CardEffect = PoolCard["effects"][number];
