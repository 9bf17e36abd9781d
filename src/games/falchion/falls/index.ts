import type { Feature } from "../../../table/feature.ts";
import { FallCard } from "./card.ts";
import { markFall, watchFalls } from "./marks.ts";

export const falls: Feature = { cards: { falchionFall: FallCard }, jobs: [markFall], ready: watchFalls };
