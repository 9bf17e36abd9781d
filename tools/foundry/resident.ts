// The script that lives in each of the journeys' pages.
import { COLLECTIONS, LIGHT_GRAPHICS, MARKUP, UNASKED } from "./core.ts";
import type { Foundry, Game, Hooks, Write } from "./page-api.ts";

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
  /** Lets go the writes of a page that was opened only to look. */
  admit(): void;
}

export const FACTS = {
  kinds: Object.keys(COLLECTIONS),
  flags: FLAGS,
  graphics: LIGHT_GRAPHICS,
  notices: MARKUP.notices,
  unasked: UNASKED,
};

/** Runs before the page's own scripts, so that it also sees what the system makes as it starts. */
export function moveIn({ kinds, flags, graphics, notices, unasked }: typeof FACTS, onlyLooks: boolean): void {
  if (!location.protocol.startsWith("http")) return;
  const held: (() => void)[] = [];
  // In the tab's storage, since Foundry may reload the page.
  const isHeld = (): boolean => onlyLooks && !sessionStorage.getItem(flags.mark);
  function admit(): void {
    sessionStorage.setItem(flags.mark, "admitted");
    for (const release of held.splice(0)) release();
  }
  const journeys: Resident = { writes: 0, faces: [], admit };
  Object.assign(globalThis, { journeys });
  for (const [key, value] of Object.entries(graphics)) localStorage.setItem(key, String(value));

  /** A GM's arrival starts a first launch or an upgrade, and an upgrade skips the hooks that could stop it. */
  function holdWrites(): void {
    const { Document } = foundry.abstract;
    for (const name of ["createDocuments", "updateDocuments", "deleteDocuments"] satisfies Write[]) {
      const write = Document[name];
      Document[name] = async function (...given): Promise<unknown> {
        // Errantry writes nothing sooner, and Foundry's own start must not be kept waiting.
        if (game.ready && isHeld()) await new Promise<void>((release) => held.push(release));
        return write.apply(this, given);
      };
    }
  }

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
    else setTimeout(() => when(holds, act), 5);
  }

  if (isHeld()) when(() => typeof foundry !== "undefined" && "abstract" in foundry, holdWrites);
  when(() => typeof Hooks !== "undefined", listen);
  when(() => typeof game !== "undefined" && game.ready, settleIn);
}
