import { gameIsOn } from "../../../table/games.ts";
import { SystemSetting } from "../../../table/settings.ts";

/** A5, ruling. Each card keeps the value it was rolled under. */
export const guaranteedGuards = new SystemSetting<boolean>("guaranteedGuards", { initial: true });

/** S4: the alarm comes with Errant Assets, and a table can ask for it on every failed d20. */
export const alarmWithoutAssets = new SystemSetting<boolean>("alarmWithoutAssets", {
  initial: false,
  requiresReload: true,
});

export const alarmIsOn = (): boolean => gameIsOn("assets") || alarmWithoutAssets.value;

/** How much of the alarm players see. */
export const alarmShown = new SystemSetting<"all" | "state" | "none">("alarmShown", {
  initial: "all",
  choices: ["all", "state", "none"],
});

export const seesPool = (): boolean => game.user.isGM || alarmShown.value === "all";

export const seesState = (): boolean => game.user.isGM || alarmShown.value !== "none";

/** A10, ruling. */
export const heatPerDie = new SystemSetting<number>("heatPerDie", { initial: 1 });

/** House: what each location's heat falls by in a week. */
export const heatFades = new SystemSetting<number>("heatFades", { initial: 0 });

export const incidentReports = new SystemSetting<boolean>("incidentReports", { initial: true });

export const autoFumbles = new SystemSetting<boolean>("autoFumbles", { initial: false });

export const alarmOncePerRoll = new SystemSetting<boolean>("alarmOncePerRoll", { initial: false });
