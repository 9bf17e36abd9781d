import { openSheet } from "../../foundry/applications.ts";
import { t } from "../../foundry/i18n.ts";
import { Card, type Dependency } from "../../table/cards/card.ts";
import { blankView, button, type CardControl, type CardPicture, type CardView } from "../../table/cards/view.ts";
import { creatorOf, runCreator } from "../../table/creation/creator.ts";
import { gameIsOn, gameSwitches } from "../../table/games.ts";
import { openGuide, openRules } from "../../table/rules-reference.ts";
import { importAdventure } from "../adventures/import.ts";
import { castingFor, DIRECTORIES } from "./casting.ts";
import { importSamples } from "./samples.ts";
import { adventuresOf, SHELF, type Listing } from "./shelf.ts";

export const WELCOME_ID = "errantryWelcome0";

export const gamesOn = (): string[] => [...gameSwitches.keys()].filter(gameIsOn);

const journalOf = ({ flags }: Listing): JournalEntry.Implementation | undefined =>
  game.journal.get(flags?.errantry?.journal ?? "");

export function creatorButton(gameId: string): CardControl[] {
  const creator = creatorOf(gameId);
  return creator ? [button(`create-${gameId}`, t(`${creator.words}.title`), () => runCreator(creator))] : [];
}

function describeAdventure(listing: Listing): { name: string; caption: string; start: CardControl } {
  const { _id: id, name = "", caption = "" } = listing;
  const journal = journalOf(listing);
  const start = journal
    ? button(`open-${id}`, t("Welcome.openAdventure"), () => openSheet(journal))
    : button(`import-${id}`, t("Welcome.import"), () => importAdventure(id), true);
  return { name, caption: caption.replace(/<[^>]*>/g, ""), start };
}

/** A game's switch and, while that is on, all that a first evening of it needs. */
function describeGame(gameId: string): CardPicture {
  const label = t(`Game.${gameId}`);
  const checked = gameIsOn(gameId);
  const run = (value: string): unknown => gameSwitches.get(gameId)?.set(value === "true");
  const toggle: CardControl = { kind: "toggle", name: gameId, label, checked, run };
  const adventures = checked ? adventuresOf(gameId).map(describeAdventure) : [];
  const rules = button(`rules-${gameId}`, t("Help.onSheet"), () => openRules(gameId));
  const guide = button(`guide-${gameId}`, t("Welcome.open"), () => openGuide(gameId));
  const buttons = checked ? [...creatorButton(gameId), rules, guide] : [];
  const controls = [toggle, ...adventures.map(({ start }) => start), ...buttons];
  const picture = {
    partial: "errantry.welcome-game",
    description: label,
    gameId,
    toggle,
    adventures,
    buttons,
    controls,
  };
  return picture;
}

/** Until then the card leaves out what is for later, so that all of it fits a laptop's chat log. */
const hasCast = (): boolean => game.users.players.some(({ character }) => character);

function describeCasting(): CardPicture {
  const controls = game.users.players.map(castingFor);
  const picture = {
    partial: "errantry.welcome-casting",
    description: t("Welcome.casting"),
    controls,
    hasCast: hasCast(),
  };
  return picture;
}

export class WelcomeCard extends Card {
  get game(): string {
    return "errant";
  }

  override get dependsOn(): Dependency[] {
    return game.user.isGM ? [...Array.from(gameSwitches.values(), (setting) => ({ setting })), DIRECTORIES, SHELF] : [];
  }

  view(): CardView {
    const view = blankView(t("Welcome.title"), t("Welcome.subtitle"));
    if (!game.user.isGM) return view;
    view.pictures.push(...Array.from(gameSwitches.keys(), describeGame), describeCasting());
    view.buttons.push(button("samples", t("Welcome.samples"), () => importSamples(gamesOn())));
    view.facts.push(hasCast() ? `${t("Welcome.again")} ${t("Welcome.credit")}` : t("Welcome.credit"));
    for (const { _id: id, name = "" } of gamesOn().flatMap(adventuresOf).filter(journalOf))
      view.more.push(button(`mend-${id}`, t("Welcome.mend", { name }), () => importAdventure(id)));
    return view;
  }
}
