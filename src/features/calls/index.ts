import type { Feature } from "../../table/feature.ts";
import { RequestCard } from "../../table/requests/request-card.ts";
import { TradeCard } from "../../table/requests/trade-card.ts";

export const calls: Feature = { cards: { request: RequestCard, trade: TradeCard } };
