// What security proposes after an incident. Each follows from something that it noticed.
import { isClean, blame } from "./write.ts";
import { isSlip, peakOf, type Countermeasure, type Incident, type Trade } from "./types.ts";

type Way = readonly [text: string, attribute: string];

export interface Defence {
  readonly name: string;
  /** Why, in the officer's words. */
  readonly plea: string;
  /** What the crew is told when they meet it. */
  readonly description: string;
  readonly threshold: number;
  readonly ways: readonly Way[];
  readonly onFailure: string;
}

export const DEFENCES: Record<Trade, Defence> = {
  climb: {
    name: "Greased walls and roof lamps",
    plea: "The outside of the building should stop being a staircase.",
    description: "The drainpipes shine with paint that never dries, and new lamps watch the roofline.",
    threshold: 3,
    ways: [
      ["Climb between the lamps", "might"],
      ["Rig the lamps to stay dark", "wits"],
    ],
    onFailure: "The roof lights up like a stage.",
  },
  water: {
    name: "A grille below the waterline",
    plea: "We had not thought of the water as a door. It should have a lock like the others.",
    description: "New steel bars close the way under the surface, with a bell wire threaded through them.",
    threshold: 3,
    ways: [
      ["Bend the bars on one breath", "might"],
      ["Disable the bell wire", "finesse"],
    ],
    onFailure: "A bell rings somewhere dry.",
  },
  force: {
    name: "A steel door",
    plea: "I should like one door that hurts them more than they hurt it.",
    description: "Where there was wood there is now steel, in a frame bolted deep into the wall.",
    threshold: 4,
    ways: [
      ["Force the wall beside it", "might"],
      ["Crack the lock", "finesse"],
    ],
    onFailure: "It booms like a gong, and stays shut.",
  },
  sneak: {
    name: "Motion lamps",
    plea: "There is too much dark in this building, and they used all of it.",
    description: "A small white sensor sits over every door, each with a very large lamp.",
    threshold: 3,
    ways: [
      ["Creep slower than they can see", "nerve"],
      ["Disable the sensors", "wits"],
    ],
    onFailure: "The corridor lights up, one lamp after another, toward the guardroom.",
  },
  flight: {
    name: "Rising bollards",
    plea: "If we cannot stop them arriving, we might at least make it hard to leave.",
    description: "Steel posts wait flush with the road, and a turnstile guards the footway.",
    threshold: 3,
    ways: [
      ["Race them as they rise", "nerve"],
      ["Sabotage the pump", "wits"],
    ],
    onFailure: "The posts come up, and the way out is on the other side.",
  },
  theft: {
    name: "Tags and tethers",
    plea: "Everything that can be picked up should be tied to something that cannot.",
    description: "Keys are on chains now, and anything worth having wears a tag that sings at the door.",
    threshold: 3,
    ways: [
      ["Palm it and slip the tag", "finesse"],
      ["Persuade someone to sign it out", "charm"],
    ],
    onFailure: "The tag sings.",
  },
  locks: {
    name: "A second lock",
    plea: "They have shown that they can open one lock. I propose two.",
    description: "A second lock sits above the first, from a better maker. Both must turn together.",
    threshold: 4,
    ways: [
      ["Work both locks at once", "finesse"],
      ["Steal the second key", "nerve"],
    ],
    onFailure: "A relocker drops, with a noise like a dropped anvil.",
  },
  systems: {
    name: "A watched network",
    plea: "Somebody should read the computer’s log while it is still happening.",
    description: "The passwords are new, and a contractor far away is paid to stare at every login.",
    threshold: 4,
    ways: [
      ["Hack in under the routine traffic", "wits"],
      ["Bluff the help desk", "charm"],
    ],
    onFailure: "The session freezes, and a telephone rings at the front desk.",
  },
  prying: {
    name: "Locked cabinets and bare desks",
    plea: "We should stop leaving the answers lying about.",
    description: "Every desk is bare, every blind is down, and every cabinet has a bar through its handles.",
    threshold: 3,
    ways: [
      ["Search for what somebody forgot", "wits"],
      ["Unlock the cabinets", "finesse"],
    ],
    onFailure: "A paper seal tears, and cannot be put back.",
  },
  talk: {
    name: "The call-back rule",
    plea: "Staff should be instructed to believe nobody, however nice.",
    description: "Every visitor now waits on a hard chair while the desk rings whoever is said to have sent them.",
    threshold: 3,
    ways: [
      ["Bluff past the call", "charm"],
      ["Spoof the line and answer it", "wits"],
    ],
    onFailure: "The voice on the line has never heard of you.",
  },
  menace: {
    name: "Panic buttons",
    plea: "Staff who are frightened should have something to press.",
    description: "Everyone here wears a red button on a lanyard, and keeps a thumb near it.",
    threshold: 3,
    ways: [
      ["Talk the thumb away", "charm"],
      ["Snatch the lanyard", "finesse"],
    ],
    onFailure: "The thumb comes down.",
  },
  violence: {
    name: "Patrols in pairs",
    plea: "Officers should go about in twos, so that one is left to tell me.",
    description: "The guards walk in pairs now, ten paces apart, and call in at every corner.",
    threshold: 4,
    ways: [
      ["Ambush both at once", "might"],
      ["Sneak through the gap between them", "finesse"],
    ],
    onFailure: "One of them gets to the radio.",
  },
  other: {
    name: "Rounds at odd hours",
    plea: "Our rounds are so regular that the intruders set their watches by them. I propose dice.",
    description: "The patrol keeps no timetable any more. It may be a long way off, or just behind that door.",
    threshold: 2,
    ways: [
      ["Listen, and pick the moment", "wits"],
      ["Hide and let it pass", "nerve"],
    ],
    onFailure: "It was just behind that door.",
  },
};

export const defenceAgainst = (trade: string): Defence =>
  Object.entries(DEFENCES).find(([key]) => key === trade)?.[1] ?? DEFENCES.other;

const MOST_NEW = 2;

/** `has` says whether the location has such a thing already. A clean run gives security nothing to go on. */
export function proposeCountermeasures(incident: Incident, has: (each: Countermeasure) => boolean): Countermeasure[] {
  if (isClean(incident)) return [];
  const { happenings, obstacles } = incident;
  const slips = happenings.filter(isSlip);
  const [weakest] = obstacles
    .filter(({ canHarden, passed, mistakes }) => canHarden && (passed || mistakes))
    .sort((one, other) => other.mistakes - one.mistakes);
  const trades = blame(slips, "trade").sort(([one], [other]) => Number(one === "other") - Number(other === "other"));
  const added = trades.map(([what]): Countermeasure => ({ kind: "obstacle", what, name: DEFENCES[what].name }));
  const seen = slips.filter(({ kind, who, trade }) => who && (kind === "fumble" || trade === "talk"));
  const [[face] = []] = blame(seen, "who");
  const others: (Countermeasure | false)[] = [
    weakest !== undefined && { kind: "harder", what: weakest.id, name: weakest.name },
    peakOf(incident) > 0 && { kind: "guard", what: "", name: "" },
    face !== undefined && { kind: "description", what: "", name: face },
  ];
  const isNew = (each: Countermeasure | false): each is Countermeasure => each && !has(each);
  return [...added.filter(isNew).slice(0, MOST_NEW), ...others.filter(isNew)];
}

/** The officer's case for it. */
export function pleaFor({ kind, what, name }: Countermeasure): string {
  if (kind === "obstacle") return defenceAgainst(what).plea;
  if (kind === "harder") return `They took a close interest in “${name}”. So should we.`;
  if (kind === "guard") return "I could do with another officer. I could have done with one at the time.";
  return `A likeness of ${name} should go up in the staff room, by the kettle, where it will be seen.`;
}
