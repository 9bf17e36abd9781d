import { redrawAllCards } from "../../table/cards/draw.ts";
import { redrawDock } from "../../table/dock.ts";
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

export const autoFumbles = new Setting("autoFumbles", { initial: false });

export const alarmOncePerRoll = new Setting("alarmOncePerRoll", { initial: false });
