import { postCard } from "../../table/cards/post.ts";
import type { Feature } from "../../table/feature.ts";
import { gameSwitches } from "../../table/games.ts";
import { redrawDock } from "../../table/windows/dock.ts";
import { WelcomeCard } from "./card.ts";
import { redirectSamples } from "./samples.ts";

const id = "errantryWelcome0";

async function postWelcome(): Promise<void> {
  if (!game.messages.has(id)) await postCard({ id, type: "welcome", system: {}, visibility: "gm" });
}

export const welcome: Feature = {
  cards: { welcome: WelcomeCard },
  firstLaunch: postWelcome,
  init(): void {
    redirectSamples();
    for (const setting of gameSwitches.values()) {
      setting.watch(() => void redrawDock());
    }
  },
};
