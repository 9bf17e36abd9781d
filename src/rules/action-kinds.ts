// What a character is doing, told from the words of their roll. The words are English only.

const WORDS = {
  climb: "climb scale clamber abseil rappel descend shin shimmy scramble",
  leap: "leap leapt jump vault swing balance tightrope tumble acrobatics",
  swim: "swim swam dive wade ford",
  force: "force break bash smash lift pry prise bend heave haul kick batter demolitions demolish breach blow",
  endure: "endure resist withstand survive weather poison venom",
  dodge: "dodge duck evade sidestep",
  chase: "chase flee run sprint outrun escape pursue race",
  steer: "drive ride steer sail pilot row horse mule",
  sneak: "sneak hide creep stealth skulk lurk tiptoe infiltrate slip tail shadow",
  steal: "steal pickpocket pocket palm filch swipe pilfer snatch sleight",
  tinker: "lock lockpick unlock trap disable repair fix rig tinker craft mend crack safe sabotage",
  hack: "hack decrypt network terminal camera firewall spoof",
  listen: "listen eavesdrop overhear hear",
  search: "search spot look examine inspect scout notice perception investigate case watch",
  recall: "recall remember identify decipher translate read study lore research appraise know streetwise",
  track: "track navigate forage hunt wayfaring orient trail",
  lie: "lie lying bluff deceive trick disguise impersonate pose con forge forgery pretend fool fast-talk",
  persuade: "persuade convince plead charm flatter parley ask beg seduce talk rally",
  haggle: "haggle bargain barter bribe buy sell negotiate trade",
  threaten: "threaten intimidate interrogate scare menace bully blackmail",
  heal: "heal treat bandage stitch physic cure tend first-aid",
  magic: "sorcery cast spell ritual conjure dispel summon",
  fight: "fight brawl punch stab strike ambush shoot tackle",
  trip: "trip topple knock-down knock-over knockdown prone sweep unhorse",
  disarm: "disarm",
  grapple: "grapple grab pin wrestle restrain",
  shove: "shove push",
} as const;

export type ActionKind = keyof typeof WORDS;
export const ACTION_KINDS = Object.keys(WORDS) as ActionKind[];

export const isActionKind = (tag: string): tag is ActionKind => Object.hasOwn(WORDS, tag);

/** "bribe" is also "bribes" and "bribing", and "trip" is also "tripped". */
function formsOf(word: string): string[] {
  const stems = [word, word.replace(/e$/, ""), word + word.slice(-1)];
  return [word, `${word}s`, `${word}es`, ...stems.flatMap((stem) => [`${stem}ed`, `${stem}ing`])];
}

const KIND_OF = new Map(
  ACTION_KINDS.flatMap((kind) => WORDS[kind].split(" ").flatMap((word) => formsOf(word).map((form) => [form, kind]))),
);

/** Verbs whose meaning their object decides. */
const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/\bdisarm\w* (?:\S+ ){0,3}(?:traps?|alarms?|bombs?|devices?)\b/, "trap"],
  [/\bknock\w* (?:\S+ ){0,3}(?:down|over|flat|prone)\b/, "trip"],
  [/\bpush\w* (?:\S+ ){0,3}(?:doors?|gates?|boulders?|carts?|open)\b/, "force"],
  [/\blift\w* (?:\S+ ){0,3}(?:purse|wallet|keys?|keycard|badge|pass)\b/, "steal"],
  [/\b(fast|first) (talk|aid)\b/, "$1-$2"],
];

/** By the first word that names one, since a verb comes before its object. */
export function actionKindOf(text: string): ActionKind | undefined {
  const said = PHRASES.reduce((words, [phrase, word]) => words.replace(phrase, word), text.toLowerCase());
  const words = said.match(/\p{L}+(?:-\p{L}+)?/gu) ?? [];
  return words
    .flatMap((word) => [word, ...word.split("-")])
    .map((word) => KIND_OF.get(word))
    .find(Boolean);
}
