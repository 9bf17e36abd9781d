// An evening of all three games in the sample world, which leaves every type of card, actor and item in it.
import { playAssets } from "./played/assets.ts";
import { playCampaign } from "./played/campaign.ts";
import { playCreators } from "./played/creators.ts";
import { playErrant } from "./played/errant.ts";
import { playExpedition } from "./played/expedition.ts";
import { playFalchion } from "./played/falchion.ts";
import { playWelcome } from "./played/welcome.ts";
import type { Cards, Seats } from "./played/seats.ts";

/** Leaves no window open. */
export async function playWorld(seats: Seats): Promise<Cards> {
  const cards = {};
  for (const play of [playErrant, playAssets, playFalchion, playExpedition, playCampaign, playCreators, playWelcome])
    Object.assign(cards, await play(seats));
  await seats.table.settle();
  return cards;
}
