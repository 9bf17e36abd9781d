import { t } from "../foundry/i18n.ts";
import { hidesOwnPrivateRolls } from "../foundry/version.ts";
import type { Feature } from "../table/feature.ts";

/** A manifest gives one range of builds, so it cannot leave out the faulty ones in the middle. */
export const buildWarning: Feature = {
  ready() {
    if (game.user.isGM && hidesOwnPrivateRolls()) ui.notifications.warn(t("Build.privateRolls"), { permanent: true });
  },
};
