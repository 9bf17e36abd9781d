// The script that lives in each of the journeys' pages.
import { COLLECTIONS, LIGHT_GRAPHICS, MARKUP, UNASKED } from "./core.ts";
import type { Foundry, Game, Hooks } from "./page-api.ts";

declare const foundry: Foundry;
declare const game: Game;
declare const Hooks: Hooks;

/** Under `flags.world`: `mark` on each document that the journeys make, and `before` on the GM while they run. */
export const FLAGS = { mark: "errantryJourneys", before: "errantryJourneysBefore" };

/** The page's global `journeys`. */
export interface Resident {
  /** How many writes the page has heard of. */
  writes: number;
  /** What its next dice show. */
  faces: number[];
}

export const FACTS = {
  kinds: Object.keys(COLLECTIONS),
  flags: FLAGS,
  graphics: LIGHT_GRAPHICS,
  notices: MARKUP.notices,
  unasked: UNASKED,
};

/** Runs before the page's own scripts, so that it also sees what the system makes as it starts. */
export function moveIn({ kinds, flags, graphics, notices, unasked }: typeof FACTS): void {
  if (!location.protocol.startsWith("http")) return;
  const journeys: Resident = { writes: 0, faces: [] };
  Object.assign(globalThis, { journeys });
  for (const [key, value] of Object.entries(graphics)) localStorage.setItem(key, String(value));

  function listen(): void {
    for (const kind of kinds) {
      Hooks.on(`preCreate${kind}`, (document) => {
        if (game.user.isGM ? game.user.flags.world?.[flags.before] : game.user.flags.world?.[flags.mark])
          document.updateSource({ flags: { world: { [flags.mark]: true } } });
      });
    }
    for (const kind of [...kinds, "Setting", "Token", "Combatant", "ActiveEffect"])
      for (const action of ["create", "update", "delete"]) Hooks.on(action + kind, () => void journeys.writes++);
  }

  function settleIn(): void {
    const { prototype: die } = foundry.dice.terms.Die;
    const { randomFace } = die;
    die.randomFace = function (): number {
      return journeys.faces.shift() ?? randomFace.call(this);
    };
    const style = document.createElement("style");
    style.textContent = `${notices}, ${notices} * { pointer-events: none !important }`;
    document.head.append(style);
    // A tour starts some time after the game is ready, and covers the page.
    setInterval(() => {
      foundry.nue.Tour.activeTour?.exit();
      for (const app of foundry.applications.instances.values())
        if (app.options.classes.includes(unasked.windowClass)) void app.close({ animate: false });
    }, 500);
  }

  function when(holds: () => boolean, act: () => void): void {
    if (holds()) act();
    else setTimeout(() => when(holds, act), 20);
  }

  when(() => typeof Hooks !== "undefined", listen);
  when(() => typeof game !== "undefined" && game.ready, settleIn);
}
