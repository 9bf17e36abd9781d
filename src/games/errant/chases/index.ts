import { t } from "../../../foundry/i18n.ts";
import { button } from "../../../table/cards/view.ts";
import type { Feature } from "../../../table/feature.ts";
import { macrosFor, openProcedure } from "../../../table/requests/procedure.ts";
import { addToHome, type HomeSection } from "../models/company.ts";
import { ChaseCard } from "./card.ts";
import { chase } from "./open.ts";

const opener: HomeSection = {
  id: "chase",
  view: ({ id: company }) =>
    game.user.isGM ? { controls: [button("chase", t("Chase.button"), () => openProcedure(chase, { company }))] } : null,
};

export const chases: Feature = {
  cards: { errantChase: ChaseCard },
  procedures: [chase],
  api: macrosFor(chase),
  init: () => addToHome(opener),
};
