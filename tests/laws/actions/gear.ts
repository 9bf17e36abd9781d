// What an Errant does with a piece of gear in one click.
import { item, ownersOf } from "../cast.ts";
import { onItem } from "../gestures.ts";
import type { Action, State } from "../model.ts";

export const COMPANY = ["Maud", "Bram"];

export const gear = (name: string, system: object) => item(name, "errantGear", { quarters: 1, ...system });

/** A button on a piece of gear. `does` is given the gear's name in the model. */
const useGear = (
  id: string,
  use: RegExp,
  name: string,
  line: RegExp,
  does: (s: State, gear: string, who: string) => void,
  ...after: string[]
): Action => ({
  writes: [`errant/inventory/uses USES.${id}`, "errant/inventory/uses useGear"],
  after,
  plan({ pick }) {
    const who = pick(COMPANY);
    return {
      words: `presses “${use.source}” on ${who}’s ${name}`,
      by: ownersOf(who),
      press: onItem(who, name, use),
      posts: new RegExp(`${name} ${who} .*(${line.source})`),
      line,
      does: (s) => (s.need(s.of(`${who} ${name}`)), does(s, `${who} ${name}`, who)),
    };
  },
});

export function burn(s: State, torch: string): void {
  s.need(s.of(`${torch} lit`));
  s.pay(`${torch} uses`, 1);
  s.set(`${torch} lit`, s.of(`${torch} uses`) > 0);
}

export function refill(s: State, gear: string, who: string): void {
  s.need(!s.of(`${gear} uses`));
  s.pay(`${who} Supply`, 1);
  s.set(`${gear} uses`, 2);
}

export const gearUses = {
  deplete: useGear("deplete", /Deplete/, "Rations", /depleted|used up/, (s, rations) => s.pay(`${rations} uses`, 1)),
  refill: useGear("refill", /Refill/, "Rations", /refilled/, refill, "deplete", "buy"),
  refillTorch: useGear("refill", /Refill/, "Torch", /refilled/, refill, "snuff", "buy"),
  discard: useGear("discard", /Throw away/, "Flask", /thrown away/, (s, flask) => s.pay(flask, 1)),
  light: useGear(
    "light",
    /Light/,
    "Torch",
    / lit, at/,
    (s, torch) => (s.need(s.of(`${torch} uses`)), s.once(`${torch} lit`)),
    "refillTorch",
  ),
  burn: useGear("burn", /Burn/, "Torch", /burned/, burn, "light"),
  snuff: useGear(
    "snuff",
    /Snuff/,
    "Torch",
    /put out/,
    (s, torch) => (s.pay(`${torch} lit`, 1), s.set(`${torch} uses`, 0)),
    "light",
  ),
  block: useGear("block", /Spend a Block/, "Shield", /spent a Block/, (s, shield) => s.pay(`${shield} blocks`, 1)),
  repair: useGear(
    "repair",
    /Restore all/,
    "Tools",
    /restored/,
    (s, tools, who) => {
      s.need(s.of(`${who} Shield blocks`) < 3);
      s.pay(`${tools} uses`, 1);
      s.set(`${who} Shield blocks`, 3);
    },
    "block",
  ),
  wear: useGear("wear", /Lower the Quality/, "Club", /destroyed/, (s, club) => s.pay(`${club} quality`, 1)),
  writeOff: useGear(
    "writeOff",
    /Write off/,
    "Club",
    /written off/,
    (s, club, who) => {
      s.need(!s.of(`${club} quality`));
      s.pay(club, 1);
      s.add(`${who} xp`, 30);
    },
    "wear",
  ),
};
