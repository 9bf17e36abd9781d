// The public names. Each is supported for good, and loads with the system.
export { parseStatLine } from "../stat-blocks/convert.ts";
export { judgeChase } from "./chases.ts";
export { ATTRIBUTES, checkOdds, judgeCheck, npcAttribute, type Attribute, type Check } from "./check.ts";
export { readDv } from "./conversions.ts";
export { encumbrance } from "./inventory.ts";
export { stepFormula } from "./ladder.ts";
export { pickLock } from "./locks.ts";
export { judgeExchange } from "./negotiation.ts";
export { judgeOpposed } from "./opposed.ts";
export { renownAt, xpForRenown } from "./renown.ts";
export { travelPace } from "./travel.ts";
export { availability, canTrade, inMake, resale, splitCoins } from "./trade.ts";
export { woundAt } from "./wounds.ts";
