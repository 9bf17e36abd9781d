// Falchion.
import type { Wing } from "./tour.ts";

export const FALCHION: Wing = {
  gm: {
    async battle(tour) {
      await tour.cardDialogs({ swing: "chooseFoe" });
      await tour.sheetDialogs([
        ["Marsh Hound", "", "Attack with Bite"],
        ["Marsh Hound", "", "Force a save"],
      ]);
    },
  },
  player: {
    async drifter(tour) {
      await tour.sheet("Isaude");
      await tour.sheetDialogs([["Oren", "Battle", /^Roll .*claymore/i]]);
    },
  },
};
