import { t } from "../../foundry/i18n.ts";
import { postCard } from "../../table/cards/post.ts";
import type { Feature } from "../../table/feature.ts";
import { gameSwitches } from "../../table/games.ts";
import { gmJob } from "../../table/gm-jobs.ts";
import { attempt, forMacros, notify, withoutOptions } from "../../table/input.ts";
import { addDirectoryButton } from "../../table/windows/directory-button.ts";
import { redrawDock } from "../../table/windows/dock.ts";
import { WELCOME_ID, WelcomeCard } from "./card.ts";
import { handOverJob } from "./casting.ts";
import { GreetingCard, postGreeting, watchForGreeting } from "./greeting.ts";
import { redirectSamples } from "./samples.ts";

async function postWelcome(): Promise<void> {
  await postCard({ id: WELCOME_ID, type: "welcome", system: {}, visibility: "gm" });
}

/** The card stores nothing, so the old one can give way to one at the foot of the log. */
const repostWelcome = gmJob("repostWelcome", async () => {
  await game.messages.get(WELCOME_ID)?.delete();
  await postWelcome();
});

async function welcomeAgain(): Promise<void> {
  await (game.user.isGM ? repostWelcome(null) : postGreeting());
  notify("info", t("Welcome.posted"));
}

const BUTTON = {
  name: "welcome",
  icon: "fa-door-open",
  label: "Welcome.button",
  press: (): void => void attempt(welcomeAgain),
};

export const welcome: Feature = {
  cards: { welcome: WelcomeCard, greeting: GreetingCard },
  jobs: [handOverJob, repostWelcome],
  api: { welcome: forMacros(withoutOptions(welcomeAgain)) },
  firstLaunch: postWelcome,
  init(): void {
    redirectSamples();
    for (const setting of gameSwitches.values()) {
      setting.watch(() => void redrawDock());
    }
    Hooks.on("renderJournalDirectory", (_app, element) => addDirectoryButton(element, BUTTON));
  },
  ready: watchForGreeting,
};
