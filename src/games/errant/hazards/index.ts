import { t } from "../../../foundry/i18n.ts";
import { button } from "../../../table/cards/view.ts";
import type { Feature } from "../../../table/feature.ts";
import { macrosFor, openProcedure } from "../../../table/requests/procedure.ts";
import { addToHome, type HomeSection } from "../models/company.ts";
import { door, turnForDoors } from "./door.ts";
import { fall } from "./fall.ts";
import { stealth } from "./stealth.ts";

const atHome: HomeSection = {
  id: "hazards",
  view({ id: company }) {
    if (!game.user.isGM) return null;
    const controls = [
      button("door", t("Hazard.Door.button"), () => openProcedure(door, { company, dialog: false })),
      button("stealth", t("Hazard.Stealth.button"), () => openProcedure(stealth, { company, dialog: false })),
      button("fall", t("Hazard.Fall.button"), () => openProcedure(fall, { company })),
    ];
    return { controls };
  },
};

/** Stuck doors, sneaking and falls. */
export const hazards: Feature = {
  procedures: [door, stealth, fall],
  cardAddons: [turnForDoors],
  api: macrosFor(door, stealth, fall),
  init: () => addToHome(atHome),
};
