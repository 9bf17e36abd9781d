import { openSheet } from "../../foundry/applications.ts";
import { plural, t } from "../../foundry/i18n.ts";
import { Card, type Dependency } from "../../table/cards/card.ts";
import { blankView, button, type CardView } from "../../table/cards/view.ts";
import { gameIsOn, gameSwitches } from "../../table/games.ts";
import { notify } from "../../table/input.ts";

const gamesOn = (): string[] => [...gameSwitches.keys()].filter(gameIsOn);

/** Each keeps its id, so a second click adds only what is missing. */
async function importSamples(): Promise<void> {
  const packs = gamesOn().flatMap((id) => game.packs.get(`errantry.${id}-characters`) ?? []);
  let count = 0;
  for (const pack of packs) {
    for (const { _id } of await pack.getIndex()) {
      if (game.actors.has(_id)) continue;
      await game.actors.importFromCompendium(
        pack as foundry.documents.collections.CompendiumCollection<"Actor">,
        _id,
        {},
        { keepId: true },
      );
      count++;
    }
  }
  notify("info", count ? plural("Welcome.imported", count) : t("Welcome.noneToImport"));
}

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
    view.notes.push({ text: t("Welcome.reload"), tone: "muted" });
    view.buttons.push(button("samples", t("Welcome.samples"), importSamples, true));
    return view;
  }
}
