import { POOL } from "../../../rules/assets/pool.ts";
import { Card, withFields, type Dependency } from "../../../table/cards/card.ts";
import type { CardView } from "../../../table/cards/view.ts";
import { ENDLESS, flagField, groupField, lineField, listField, wholeField } from "../../../table/models/fields.ts";
import { houseLists } from "../models/house-lists.ts";
import { termsSchema } from "../models/obstacle.ts";
import { currentRun, run } from "../models/run.ts";
import { crew } from "../models/runner.ts";
import { findTest } from "../rolls/rounds.ts";
import { questionIn } from "./progress.ts";
import { describeObstacle } from "./view.ts";

const Fields = withFields(Card, () => ({
  obstacleUuid: lineField(),
  title: lineField(),
  img: lineField(),
  /** Its description, as plain paragraphs. */
  text: listField(lineField()),
  ...termsSchema(),
  /** The house's words for thresholds, as they were. */
  hints: listField(lineField()),
  /** The number of its run, and how often it had been put in that run before. */
  run: wholeField(ENDLESS),
  attempt: wholeField(ENDLESS),
  /** Whether the crew had yet to pass it when it was put again, so that a reroll of an earlier try still counts. */
  goesOn: flagField(),
  /** The UUIDs of the runners who faced it. */
  team: listField(lineField()),
  /** For a contest. With no UUID, the GM opposes by hand. */
  guard: groupField({ uuid: lineField(), name: lineField(), pool: lineField(), dice: wholeField(POOL) }),
  /** The id of its extended test, or "". */
  test: lineField(),
  ruling: groupField({ passed: flagField() }),
}));

/**
 * One putting of an obstacle to the crew. Each try is its runner's own card, `about` this one, and a later putting is
 * `about` the one before. One that only GMs can see was marked as passed without being put.
 */
export class ObstacleCard extends Fields {
  get game(): string {
    return "assets";
  }

  override get links(): readonly string[] {
    return [this.about, this.test];
  }

  override get isKeptWhileRead(): boolean {
    return true;
  }

  override get asksOnce(): boolean {
    return true;
  }

  override questionOf(answer: object): string {
    return questionIn(answer);
  }

  override get dependsOn(): Dependency[] {
    const part = (): unknown => [currentRun().number, findTest(this.test)];
    const runners = [...this.team, ...crew().map(({ uuid }) => uuid)];
    return [...runners, this.guard.uuid, { setting: run, part }, { setting: houseLists }];
  }

  view(): CardView {
    return describeObstacle(this);
  }
}
