import { redrawAllCards } from "../../table/cards/draw.ts";
import { redrawDock } from "../../table/dock.ts";
import { gameIsOn } from "../../table/games.ts";
import { Setting } from "../../table/settings.ts";

/** A5, ruling. Each card keeps the value it was rolled under. */
export const guaranteedGuards = new Setting("guaranteedGuards", { initial: true });

/** S4: the alarm serves every game, and a table with no use for it can put it away. */
export const alarmEnabled = new Setting("alarmEnabled", {
  initial: true,
  onChange(): void {
    redrawAllCards();
    void redrawDock();
  },
});

export const alarmIsOn = (): boolean => alarmEnabled.value && gameIsOn("assets");

/** How much of the alarm players see. */
export const alarmShown = new Setting<"all" | "state" | "none">("alarmShown", {
  initial: "all",
  choices: ["all", "state", "none"],
  onChange: redrawAllCards,
});

export const seesPool = (): boolean => game.user.isGM || alarmShown.value === "all";

export const seesState = (): boolean => game.user.isGM || alarmShown.value !== "none";

/** A10, ruling. */
export const heatPerDie = new Setting("heatPerDie", { initial: 1 });

export const autoFumbles = new Setting("autoFumbles", { initial: false });

export const alarmOncePerRoll = new Setting("alarmOncePerRoll", { initial: false });
