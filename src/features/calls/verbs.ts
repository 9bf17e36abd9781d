import { gameIsOn } from "../../table/games.ts";
import { allCalls, type Call } from "../../table/requests/call.ts";

export const REQUEST_ICON = "fa-solid fa-bullhorn";

export const offeredCalls = (): Call[] => allCalls().filter((call) => gameIsOn(call.game));

export const verbsOf = (calls: readonly Call[]): string[] => [...new Set(calls.flatMap(({ verbs }) => verbs))];
