import { plural, signed, t } from "../../../foundry/i18n.ts";
import { raisedThreshold } from "../../../rules/assets/measures.ts";
import { easiestOf, hintFor, SIZING, thresholdAgainst } from "../../../rules/assets/obstacles.ts";
import { portraitOf } from "../../../table/actors.ts";
import { blankView, button, type CardControl, type CardView, type Verdict } from "../../../table/cards/view.ts";
import { formatStakesInWords } from "../../../table/rolls/stakes-in-words.ts";
import { formatStakes, stakesEverywhere } from "../../../table/rolls/stakes.ts";
import { attributeName } from "../models/house-lists.ts";
import type { Approach } from "../models/obstacle.ts";
import { currentRun } from "../models/run.ts";
import { runnerOf } from "../models/runner.ts";
import type { PoolCard } from "../rolls/card.ts";
import { awaitsRival } from "../rolls/contest.ts";
import type { ObstacleCard } from "./card.ts";
import { isBehindCrew, isLatest, isOpen, isReadable, puttingsOf, sizingsAt, testOf, triesAt } from "./progress.ts";
import {
  formatPairing,
  isOpposedByHand,
  sizeUp,
  skillOf,
  tryObstacle,
  whoMaySizeUp,
  whoMayTry,
  wordsOf,
} from "./tries.ts";

export const formatShift = (shift: number): string =>
  shift ? t(shift < 0 ? "Obstacle.easier" : "Obstacle.harder", { shift: signed(shift) }) : "";

/** What a sizing up has earned, or "". */
export function formatHint(card: ObstacleCard, roll: PoolCard): string {
  if (!isReadable(roll) || !roll.success) return "";
  const { kind, guard } = card;
  // With no guard, only the GM knows what the crew is up against.
  if (kind === "contest" && !guard.uuid) return t("Obstacle.askGm");
  // An extended test took in the alarm's surcharge as it began.
  const threshold = testOf(card)?.threshold ?? raisedThreshold(card.threshold, roll.surcharge);
  const figure = kind === "contest" ? thresholdAgainst(guard.dice) : threshold;
  const hint = t("Pool.hinted", { hint: hintFor(figure, card.hints) ?? "" });
  if (roll.successes < SIZING.easiest || card.approaches.length < 2) return hint;
  const ways = easiestOf(card.approaches).map(wordsOf).join("; ");
  return `${hint}. ${ways ? t("Obstacle.easiest", { ways }) : t("Obstacle.allAlike")}`;
}

/** As the roll's own card has it for this viewer, so that nothing is given away. */
export function statusOf(roll: PoolCard): Verdict {
  const unread = {
    text: t(roll.message.isContentVisible ? "Card.tumbling" : "Request.rolled"),
    tone: "neutral",
  } as const;
  if (!isReadable(roll)) return unread;
  return roll.success === null ? { text: t("Obstacle.unjudged"), tone: "neutral" } : (roll.view().verdict ?? unread);
}

/** With the scores of the one runner who would roll it. */
function formatScores(approach: Approach, actor: Actor.Implementation): string {
  const skill = skillOf(actor, approach.skill);
  const attribute = approach.attribute || skill?.attribute;
  const parts = [
    attribute && `${attributeName(attribute)} ${runnerOf(actor).score(attribute)}`,
    approach.skill && `${approach.skill} ${skill?.rating ?? 0}`,
  ];
  return parts.filter(Boolean).join(" + ");
}

function waysOf(card: ObstacleCard, runners: readonly Actor.Implementation[]): CardControl[] {
  const [only, other] = runners;
  return card.approaches.map((approach, index) => {
    // A GM would not know whose scores they were.
    const pool = only && !other && !game.user.isGM ? formatScores(approach, only) : formatPairing(approach);
    const hint = [pool, game.user.isGM && formatShift(approach.shift)].filter(Boolean).join(" · ");
    const control = button(`way-${index}`, wordsOf(approach), () => tryObstacle(card, approach));
    return { ...control, hint, disabled: !only };
  });
}

function formatKind({ kind, guard, everyone }: ObstacleCard): string {
  const words = guard.name ? t("Obstacle.against", { name: guard.name }) : t(`Obstacle.Kind.${kind}`);
  return everyone ? `${words} · ${t("Obstacle.everyone")}` : words;
}

function formatDifficulty(card: ObstacleCard): string {
  const { kind, guard } = card;
  const threshold = testOf(card)?.threshold ?? card.threshold;
  if (kind !== "contest") return t("Calls.hiddenThreshold", { threshold });
  if (!isOpposedByHand(card)) return plural("Obstacle.guardRolls", guard.dice);
  return guard.uuid ? t("Obstacle.guardGone", { name: guard.name }) : t("Obstacle.byHand");
}

/** The line that says what happens next. */
function nextFor(card: ObstacleCard, canTry: boolean): string {
  if (!isLatest(card)) return t("Obstacle.Next.putAgain");
  if (isBehindCrew(card)) return card.ruling.passed ? t("Obstacle.Next.marked") : "";
  if (card.run !== currentRun().number) return t("Obstacle.Next.runOver");
  if (!game.user.isGM) return t(canTry ? "Obstacle.Next.choose" : "Obstacle.Next.wait");
  const byHand = isOpposedByHand(card);
  const undecided = triesAt(card).filter(({ success }) => success === null);
  if (byHand && undecided.some(awaitsRival)) return t("Obstacle.Next.gmOpposes");
  if (!canTry) return undecided.length ? "" : t("Obstacle.Next.gmDecides");
  return t(card.test ? "Obstacle.Next.gmReveals" : byHand ? "Obstacle.Next.gmWillOppose" : "Obstacle.Next.gmWaits");
}

/** A try's own card states the stakes that came true. An extended test has many rolls, so its stakes are stated here. */
function addEnding(card: ObstacleCard, view: CardView): void {
  const text = isBehindCrew(card) ? card.onSuccess : testOf(card)?.abandonedBy ? card.onFailure : "";
  if (card.test && text) view.notes.push({ text });
}

export function describeObstacle(card: ObstacleCard): CardView {
  const view = blankView(card.title, formatKind(card));
  view.portrait = portraitOf(card.title, card.img);
  if (isBehindCrew(card)) view.verdict = { text: t("Obstacle.State.behind"), tone: "success" };
  const open = isOpen(card);
  const runners = open ? whoMayTry(card) : [];
  const ways = open ? waysOf(card, runners) : [];
  const tries = triesAt(card).map((roll) => ({ name: roll.name, status: statusOf(roll) }));
  const picture = { partial: "errantry.obstacle", description: card.text.join(" "), text: card.text, tries };
  view.pictures.push({ ...picture, controls: ways });
  addEnding(card, view);

  if (open) {
    const facts = [game.user.isGM && formatDifficulty(card), stakesEverywhere.value && formatStakes(card)];
    view.facts.push(...facts.filter((fact) => fact !== false));
    if (!testOf(card)?.abandonedBy) view.notes.push(...formatStakesInWords(card).map((text) => ({ text })));
    for (const putting of puttingsOf(card.obstacleUuid, card.run))
      for (const roll of sizingsAt(putting)) {
        const hint = formatHint(putting, roll);
        if (hint) view.notes.push({ text: `${roll.name} · ${hint}` });
      }
  }
  const next = nextFor(card, runners.length > 0);
  if (next) view.notes.push({ text: next, tone: "muted" });
  if (runners.length) view.buttons.push(button("anotherWay", t("Obstacle.anotherWay"), () => tryObstacle(card)));
  if (open && whoMaySizeUp(card).length) view.buttons.push(button("sizeUp", t("Obstacle.sizeUp"), () => sizeUp(card)));
  return view;
}
