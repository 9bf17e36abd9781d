import { plural, t } from "../../../foundry/i18n.ts";
import { DURATION_UNITS, type ExtendedTally } from "../../../rules/assets/extended.ts";
import { nameOf } from "../../../table/actors.ts";
import { button, type CardControl } from "../../../table/cards/view.ts";
import { rollFromClick } from "../../../table/rolls/pipeline.ts";
import { houseAttributes } from "../models/house-lists.ts";
import type { ExtendedTest } from "../models/run.ts";
import { poolCardById } from "../rolls/links.ts";
import { isOver, roundCards, seenTally } from "../rolls/rounds.ts";
import { amendTest, stopTest } from "./jobs.ts";

/** "1 hr 30 min", in the user's language. */
function formatSeconds(total: number): string {
  let left = total;
  const parts = Object.entries(DURATION_UNITS).flatMap(([unit, seconds]) => {
    const count = Math.floor(left / seconds);
    left -= count * seconds;
    return count ? count.toLocaleString(game.i18n.lang, { style: "unit", unit }) : [];
  });
  return parts.join(" ");
}

export function formatProgress({ successes, mistakes, threshold }: ExtendedTally): string {
  const got = plural("Pool.successes", successes);
  const against = threshold === null ? got : t("Pool.against", { successes: got, threshold });
  return mistakes ? `${against} · ${plural("Extended.held", mistakes)}` : against;
}

export const formatTime = ({ seconds }: ExtendedTest, round: number): string =>
  [round ? t("Extended.round", { round }) : t("Extended.notBegun"), formatSeconds(seconds * round)]
    .filter(Boolean)
    .join(" · ");

/** Opens the dialog on the pool of this runner's last round. */
export function rollButton(test: ExtendedTest, actor: Actor.Implementation): CardControl {
  const run = (): Promise<void> => {
    const last = roundCards
      .summaries(test.id)
      .flatMap(({ id }) => poolCardById(id) ?? [])
      .findLast(({ actorUuid, message }) => actorUuid === actor.uuid && message.isContentVisible);
    const labels = last?.terms.map(({ label }) => label) ?? [];
    const attribute = houseAttributes().find(({ label }) => labels.includes(label))?.id;
    const skill = actor.items.find(({ type, name }) => type === "assetsSkill" && labels.includes(name))?.id;
    const options = { extended: test.id, ...(skill && { skill }), ...(attribute && { attribute }) };
    if (!test.oneRun || !last) return rollFromClick(actor, options, true);
    // At an obstacle it is the same approach again, as easy or as hard as before. The obstacle's card has the others.
    const modifier = last.terms.find(({ label }) => label === t("Calls.situation"))?.value;
    const again = { ...options, modifier, approach: last.approach, position: last.position, impact: last.impact };
    return rollFromClick(actor, again, true, Object.keys(again));
  };
  return button(`round-${actor.uuid}`, t("Extended.rollFor", { name: nameOf(actor) }), run);
}

/** `named` is for a card that asks about several tests. */
export function answerButtons({ id, name, answers }: ExtendedTest, named = false): CardControl[] {
  const answer = (verb: string, run: () => unknown): CardControl =>
    named
      ? button(`${verb}-${id}`, t(`Extended.Named.${verb}`, { test: name }), run)
      : button(verb, t(`Extended.${verb}`), run);
  return [
    answer("interrupt", () => stopTest(id, "interrupted")),
    answer("carryOn", () => amendTest({ id, answers: answers + 1 })),
  ];
}

/** For the GM alone, once a hidden threshold has been met, or private rolls have met one. */
export const revealButtons = (test: ExtendedTest): CardControl[] =>
  game.user.isGM && !isOver(test) && seenTally(test).met
    ? [
        button(
          "revealTest",
          t("Extended.reveal"),
          () => amendTest({ id: test.id, revealed: true, declared: true }),
          true,
        ),
      ]
    : [];
