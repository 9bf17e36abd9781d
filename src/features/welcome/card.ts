import { openSheet } from "../../foundry/applications.ts";
import { t } from "../../foundry/i18n.ts";
import { Card, type Dependency } from "../../table/cards/card.ts";
import { blankView, button, type CardView } from "../../table/cards/view.ts";
import { gameIsOn, gameSwitches } from "../../table/games.ts";
import { importSamples } from "./samples.ts";

const gamesOn = (): string[] => [...gameSwitches.keys()].filter(gameIsOn);

async function openGuide(id: string): Promise<void> {
  const guide = await fromUuid(`Compendium.errantry.guides.JournalEntry.${id.padEnd(16, "0")}`);
  await openSheet(guide);
}

export class WelcomeCard extends Card {
  get game(): string {
    return "errant";
  }

  override get dependsOn(): Dependency[] {
    return Array.from(gameSwitches.values(), (setting) => ({ setting }));
  }

  view(): CardView {
    const view = blankView(t("Welcome.title"), t("Welcome.subtitle"));
    const faces = { partial: "errantry.faces", description: t("Welcome.emblems"), games: [...gameSwitches.keys()] };
    view.pictures.push(faces);
    if (!game.user.isGM) return view;
    for (const [name, setting] of gameSwitches) {
      const run = (value: string): Promise<void> => setting.set(value === "true");
      view.fields.push({ kind: "toggle", name, label: t(`Game.${name}`), checked: setting.value, wide: true, run });
    }
    for (const id of gamesOn()) {
      view.notes.push({
        text: t(`Welcome.Guide.${id}`),
        button: button(`guide-${id}`, t("Welcome.open"), () => openGuide(id)),
      });
    }
    view.notes.push({ text: t("Welcome.reload"), tone: "muted" }, { text: t("Welcome.credit"), tone: "muted" });
    view.buttons.push(button("samples", t("Welcome.samples"), () => importSamples(gamesOn()), true));
    return view;
  }
}
