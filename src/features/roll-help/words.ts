// A roll in plain words, for someone who has not read the rules. Each line says only what its viewer's card does.
import { numeral, plural, t } from "../../foundry/i18n.ts";
import { PoolCard } from "../../games/assets/rolls/card.ts";
import { ErrantCheckCard } from "../../games/errant/rolls/card.ts";
import { OpposedCard } from "../../games/errant/rolls/opposed-card.ts";
import { FalchionCheckCard } from "../../games/falchion/rolls/card.ts";
import { targetNumber } from "../../rules/falchion/check.ts";
import type { Stakes } from "../../rules/stakes.ts";
import type { CardView } from "../../table/cards/view.ts";
import type { RequestCard } from "../../table/requests/request-card.ts";
import type { RollCard } from "../../table/rolls/roll-card.ts";
import type { FullPlan } from "../../table/rolls/roller.ts";

const stakesLine = ({ position, impact }: Stakes): string =>
  `${t(`Help.Step.${position}`)} ${t(`Help.Step.${impact}`)}`;

export function explainRequest(card: RequestCard, view: CardView): string[] {
  const { game: gameId, stakes, fixed } = card;
  const isBattle = gameId === "falchion" && Boolean(fixed.against ?? fixed.threat ?? fixed.assailant);
  const canTrade = view.pictures.some(({ controls }) => controls?.some(({ name }) => name.startsWith("trade")));
  return [
    t(`Help.Aim.${gameId}`),
    ...(isBattle ? [t("Help.threat")] : []),
    ...(stakes ? [stakesLine(stakes)] : []),
    t(canTrade ? "Help.answerOrTrade" : "Help.answer"),
  ];
}

export function explainPlan({ type, game: gameId, stakes, form }: FullPlan): string[] {
  if (type === "errantAttack") return [t("Help.attack")];
  const shows = (name: string): boolean => form.controls.some((each) => each.name === name && each.place !== "none");
  return [
    t(`Help.Aim.${gameId}`),
    t(`Help.Dialog.${gameId}`),
    ...(gameId === "falchion" && (shows("threat") || shows("against")) ? [t("Help.threat")] : []),
    ...(shows("position") ? [stakesLine(stakes)] : []),
  ];
}

function checkLines({ die, check: { dv, attribute } }: ErrantCheckCard): string[] {
  if (die === null) return [t(dv < 0 ? "Help.Errant.automatic" : "Help.Aim.errant")];
  if (dv < 0) return [t("Help.Errant.cannotFail")];
  const fell = die <= dv ? "low" : die > attribute ? "high" : "between";
  return [t(`Help.Errant.${fell}`, { die, dv: numeral(dv), attribute })];
}

function poolLines({ result: { successes, ones, mistakes, fumble }, success, kind }: PoolCard): string[] {
  const counts = { successes: plural("Pool.successes", successes), mistakes: plural("Pool.mistakes", ones) };
  return [
    t("Help.Assets.dice", counts),
    t(`Help.Assets.${kind === "test" && success === null ? "waiting" : kind}`),
    ...(fumble || mistakes ? [t(fumble ? "Help.Assets.fumble" : "Help.Assets.mistakes")] : []),
  ];
}

function falchionLines({ die, check, natural }: FalchionCheckCard): string[] {
  if (die === null) return [t("Help.Aim.falchion")];
  const target = targetNumber(check);
  return [
    t(`Help.Falchion.${natural ?? (die <= target ? "under" : "over")}`, { die, target: numeral(target) }),
    ...(check.threat ? [t("Help.threat")] : []),
  ];
}

function diceLines(card: RollCard): string[] {
  if (card instanceof OpposedCard) return [...checkLines(card), t("Help.Errant.opposed")];
  if (card instanceof ErrantCheckCard) return checkLines(card);
  if (card instanceof PoolCard) return poolLines(card);
  return card instanceof FalchionCheckCard ? falchionLines(card) : [];
}

export function explainRoll(card: RollCard, view: CardView): string[] {
  const { grade } = card;
  const graded = view.stakes ? [grade ? t(`Help.Step.${grade}`) : stakesLine(card.stakes)] : [];
  const ruled = card.ruling.verdict ? [t("Help.overruled")] : [];
  const next = grade ? [t(view.buttons.length ? "Help.nextOrPress" : "Help.next")] : [];
  return [...diceLines(card), ...ruled, ...graded, ...next];
}
