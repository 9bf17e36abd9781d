import type { Artwork, Shelf } from "./shelves.ts";

export interface Kind {
  /** Where to look for the words of a name. A match in an earlier group wins, as "orc" does in "Orc Captain". */
  readonly groups: readonly (readonly Shelf[])[];
  /** For a name that says nothing. The name picks one of them. */
  readonly otherwise: readonly Artwork[];
}

const on = (shelf: Shelf, icons: string): Artwork[] => icons.split(" ").map((icon) => `${shelf}/${icon}` as const);

const GOODS = ["arms", "kit", "provisions", "treasure", "magic"] as const;
const CREATURES = ["monsters", "undead", "beasts"] as const;

const gear = (picture: Artwork): Kind => ({
  groups: [GOODS, ["places"], CREATURES, ["folk"], ["heist"]],
  otherwise: [picture],
});
const being = (otherwise: Artwork[]): Kind => ({ groups: [CREATURES, ["folk"], ["places"], GOODS], otherwise });
const attack: Kind = { groups: [["attacks", "arms"], ["sorceries"], GOODS], otherwise: ["attacks/crossed-slashes"] };

function deed(first: Shelf, icon: string): Kind {
  return {
    groups: [[first], ["feats", "skills", "sorceries", "attacks", "harms"], GOODS, CREATURES],
    otherwise: on(first, icon),
  };
}

/** By type of actor, item or macro. */
export const KINDS: Readonly<Record<string, Kind>> = {
  errant: { groups: [], otherwise: ["folk/hooded-figure"] },
  npc: being(on("monsters", "bestial-fangs beast-eye evil-eyes horned-skull monster-grasp")),
  errantHoard: { groups: [], otherwise: ["treasure/open-treasure-chest"] },
  errantCompany: { groups: [], otherwise: ["folk/knight-banner"] },
  errantMount: { groups: [CREATURES, ["places"]], otherwise: ["beasts/horse-head"] },
  errantRetainer: { groups: [["folk"]], otherwise: ["folk/hiking"] },
  errantContract: { groups: [["folk"]], otherwise: ["kit/scroll-quill"] },
  errantProject: { groups: [["skills"], GOODS, CREATURES, ["places"]], otherwise: ["kit/claw-hammer"] },
  errantAbility: deed("feats", "star-swirl"),
  errantFeat: deed("feats", "star-medal"),
  errantProficiency: deed("skills", "graduate-cap"),
  errantSorcery: deed("sorceries", "magic-swirl"),
  errantCovenant: gear("magic/holy-symbol"),
  errantRelic: gear("magic/holy-grail"),
  errantWound: deed("harms", "bleeding-wound"),
  npcAttack: attack,

  runner: {
    groups: [["crew"]],
    otherwise: on("crew", "spy balaclava domino-mask ninja-head hoodie fedora sunglasses robber-mask"),
  },
  location: { groups: [["heist"], ["places"]], otherwise: ["heist/modern-city"] },
  opposition: { groups: [["crew"], ["folk"], ["beasts"]], otherwise: ["crew/police-officer-head"] },
  assetsObstacle: {
    groups: [["heist"], ["places"], GOODS, ["crew"], ["folk"], ["beasts"]],
    otherwise: ["heist/barrier"],
  },
  assetsAbility: deed("skills", "light-bulb"),
  assetsSkill: deed("skills", "graduate-cap"),
  assetsGear: { groups: [["heist"], GOODS], otherwise: ["heist/briefcase"] },
  assetsTracker: deed("harms", "stopwatch"),

  drifter: {
    groups: [],
    otherwise: on(
      "drifters",
      "hooded-figure swordman swordwoman barbute cloaked-figure-on-horseback bowman rogue hood",
    ),
  },
  creature: being(on("beasts", "paw-print beast-eye flat-paw-print fangs-circle")),
  falchionSkill: deed("skills", "graduate-cap"),
  falchionWeapon: gear("arms/broadsword"),
  falchionArmour: gear("arms/chest-armor"),
  falchionAttack: attack,
  falchionSorcery: deed("sorceries", "magic-swirl"),
  falchionHexcite: { groups: [["sorceries"]], otherwise: ["treasure/crystal-cluster"] },

  chat: deed("feats", "rolling-dices"),
  script: deed("feats", "rolling-dices"),
};

/** For every type that is not listed. */
export const PLAIN = {
  Actor: being(["folk/person"]),
  Item: gear("kit/knapsack"),
  Macro: deed("feats", "rolling-dices"),
};

/** An Errant's portraits, by archetype and then by ancestry. */
export const PORTRAITS: Readonly<Record<string, Readonly<Record<string, readonly Artwork[]>>>> = {
  violent: {
    tough: on("violent", "dwarf-helmet viking-head barbarian brutal-helm"),
    arcane: on("violent", "elf-helmet warlord-helmet overlord-helm"),
    cunning: on("violent", "fencer bowman light-helm"),
    adaptable: on("violent", "swordwoman swordman visored-helm barbute"),
  },
  deviant: {
    tough: on("deviant", "pirate-captain dwarf-face eyepatch"),
    arcane: on("deviant", "woman-elf-face carnival-mask duality-mask"),
    cunning: on("deviant", "robber jester-hat ninja-head"),
    adaptable: on("deviant", "rogue hooded-assassin cloak-dagger"),
  },
  occult: {
    tough: on("occult", "beard skull-mask tribal-mask"),
    arcane: on("occult", "warlock-hood wizard-face third-eye"),
    cunning: on("occult", "witch-face pointy-hat bird-mask"),
    adaptable: on("occult", "hooded-figure plague-doctor-profile wizard-face"),
  },
  zealot: {
    tough: on("zealot", "dwarf-king heavy-helm closed-barbute"),
    arcane: on("zealot", "sun-priest ceremonial-mask meditation"),
    cunning: on("zealot", "cowled pilgrim-hat prayer"),
    adaptable: on("zealot", "monk-face nun-face black-knight-helm"),
  },
};

/** Portraits by type of actor, and then by a runner's role or a drifter's background. */
export const CALLINGS: Readonly<Record<string, Readonly<Record<string, readonly Artwork[]>>>> = {
  runner: {
    ghost: on("crew", "ninja-head balaclava"),
    face: on("crew", "domino-mask duality-mask"),
    hacker: on("crew", "cyborg-face hoodie"),
    safecracker: on("crew", "robber-mask robber"),
    driver: on("crew", "full-motorcycle-helmet sunglasses"),
    muscle: on("crew", "strong-man muscle-up"),
    forger: on("crew", "double-face-mask spectacles"),
    planner: on("crew", "spy fedora"),
  },
  drifter: {
    sellsword: on("drifters", "swordman swordwoman"),
    sorcerer: on("drifters", "warlock-hood witch-face"),
    tombRobber: on("drifters", "rogue hooded-figure"),
    poacher: on("drifters", "bowman hood"),
    oathbreaker: on("drifters", "barbute black-knight-helm"),
    barber: on("drifters", "plague-doctor-profile bird-mask"),
    pitFighter: on("drifters", "barbarian brutal-helm"),
    mountebank: on("drifters", "jester-hat carnival-mask"),
  },
};
