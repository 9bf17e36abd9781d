import type { CardAddon } from "../../../table/cards/addons.ts";
import { threadOf } from "../../../table/cards/card-index.ts";
import { cardOrKept } from "../../../table/cards/card.ts";
import { onCardWrites } from "../../../table/cards/store.ts";
import type { Feature } from "../../../table/feature.ts";
import { onTakingOver } from "../../../table/gm-jobs.ts";
import { attempt } from "../../../table/input.ts";
import { currentRun, endedRun } from "../models/run.ts";
import { isPoolCard } from "../rolls/links.ts";
import { ObstacleCard } from "./card.ts";
import { isObstacleCard, obstacleCards, obstacleOf, puttingsIn, questionIn } from "./progress.ts";
import { checkTry, holdStakes, opposeTry, unopposed } from "./tries.ts";
import { formatHint } from "./view.ts";

const onCards: CardAddon = {
  keeps: (card) => isObstacleCard(card) && !card.withdrawn && card.run >= (endedRun() ?? currentRun()).number,
  extend(card, view) {
    const obstacle = isPoolCard(card) && !card.extended && obstacleOf(card);
    if (!obstacle) return;
    view.subtitle = `${view.subtitle} · ${obstacle.title}`;
    const hint = questionIn(card) && formatHint(obstacle, card);
    if (hint) view.outcomes = [{ text: hint }];
  },
};

/** The active GM's page rolls for the guards, also against rolls that were made while no GM was online. */
async function opposeAll(cards: readonly ObstacleCard[]): Promise<void> {
  for (const id of cards.filter(({ run }) => run === currentRun().number).flatMap(unopposed)) await opposeTry(id);
}

function ready(): void {
  onCardWrites((writes) => {
    const ids = new Set(game.user.isActiveGM ? writes.flatMap(({ card }) => [...threadOf(card.id)]) : []);
    void attempt(() => opposeAll([...ids].map(cardOrKept).filter(isObstacleCard)));
  });
  onTakingOver(() => opposeAll([...puttingsIn().values()].flat()));
}

/** An obstacle that has been put to the crew, and the rolls that are made at it. `run/obstacles.ts` puts one. */
export const obstacles: Feature = {
  cards: { assetsObstacle: ObstacleCard },
  cardAddons: [onCards],
  rollAddons: [{ terms: checkTry }, { terms: holdStakes }],
  indexes: [obstacleCards],
  jobs: [opposeTry],
  ready,
};
