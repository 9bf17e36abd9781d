import { t } from "../../../foundry/i18n.ts";
import { button } from "../../../table/cards/view.ts";
import type { Feature } from "../../../table/feature.ts";
import { houseOutcomes } from "../../../table/outcomes/house.ts";
import { macrosFor, openProcedure } from "../../../table/requests/procedure.ts";
import { addToHome, type HomeSection } from "../models/company.ts";
import { NegotiationCard } from "./card.ts";
import { ExchangeCard } from "./exchanges.ts";
import { keepDrafts } from "./moves.ts";
import { negotiationOnCards } from "./on-cards.ts";
import { parley } from "./open.ts";
import { dispositionEffect, twists } from "./twists.ts";

const opener: HomeSection = {
  id: "parley",
  view: ({ id: company }) =>
    game.user.isGM
      ? { controls: [button("parley", t("Parley.open"), () => openProcedure(parley, { company }))] }
      : null,
};

export const negotiation: Feature = {
  cards: { errantNegotiation: NegotiationCard, errantExchange: ExchangeCard },
  cardAddons: [negotiationOnCards],
  procedures: [parley],
  effectTypes: [dispositionEffect],
  outcomes: houseOutcomes("errant", twists),
  api: macrosFor(parley),
  init() {
    addToHome(opener);
    keepDrafts();
  },
};
