// The pieces from which a turn's or a rest's lines are made.
import { t } from "../../../foundry/i18n.ts";
import { ANY_COUNT } from "../../../rules/arguments.ts";
import { MOUNT_EXHAUSTION } from "../../../rules/errant/mounts.ts";
import { nameOf } from "../../../table/actors.ts";
import type { Described } from "../../../table/changes/changes.ts";
import type { Edit } from "../../../table/changes/edits.ts";
import { exhaustionEdits } from "../inventory/edits.ts";
import { errantOf } from "../models/errant.ts";
import { needsFeed } from "../models/following.ts";
import { DEATH, fatalExhaustion } from "../models/harm.ts";

type Member = Actor.Implementation;

/** A sentence and its edits, or nothing if there are no edits. */
export const step = (text: string, edits: readonly Edit[]): Described[] => (edits.length ? [{ text, edits }] : []);

/** Several steps as one line of a card, under the member's name. */
export function lineFor(member: Member, steps: readonly Described[]): Described {
  const text = steps.flatMap((each) => each.text || []).join(" ");
  return {
    text: text && t("Company.line", { name: nameOf(member), text }),
    edits: steps.flatMap(({ edits }) => edits),
  };
}

/** A point of Exhaustion, and death if it is one too many. `key` is that of its words. */
export function tire(member: Member, key: string): Described[] {
  if (needsFeed(member))
    return step(t(key, { points: MOUNT_EXHAUSTION }), [
      { path: "exhaustion", add: MOUNT_EXHAUSTION, range: ANY_COUNT },
    ]);
  const errant = errantOf(member);
  if (!errant) return [];
  const fatal = fatalExhaustion(errant);
  const dies = errant._source.exhaustion + 1 >= fatal;
  const judged: Edit = { path: "exhaustion", expect: dies ? { min: fatal } : { max: fatal - 1 } };
  return [
    ...step(t(key, { points: 1 }), [...exhaustionEdits(), judged]),
    ...step(t("Company.Step.spent"), dies ? [DEATH] : []),
  ];
}
