import { t } from "../../foundry/i18n.ts";
import type { Feature } from "../../table/feature.ts";
import { attempt, forMacros } from "../../table/input.ts";
import { amendRequest, RequestCard } from "../../table/requests/request-card.ts";
import { TradeCard } from "../../table/requests/trade-card.ts";
import type { Launcher } from "../../table/windows/dock.ts";
import { offeredCalls, REQUEST_ICON } from "./called.ts";
import { registerCommands } from "./command.ts";
import { registerHotbar, use } from "./hotbar.ts";
import { registerLinks } from "./links.ts";
import { request } from "./request.ts";

const launcher: Launcher = {
  id: "request",
  title: "ERRANTRY.Calls.requests",
  icon: REQUEST_ICON,
  available: () => game.user.isGM && offeredCalls().length > 0,
  status: () => ({ text: t("Calls.request"), urgent: false }),
  open: () => void attempt(() => request()),
};

/** The ways to call for a roll in any game: requests, links, chat commands and the hotbar. */
export const calling: Feature = {
  cards: { request: RequestCard, trade: TradeCard },
  jobs: [amendRequest],
  launchers: [launcher],
  api: { request: forMacros(request), use },
  init(): void {
    registerLinks();
    registerCommands();
    registerHotbar();
  },
};
