/** Games whose blocks share labels with ours, but whose numbers mean something else. The first that fits counts. */
const SIGNS: Readonly<Record<string, RegExp>> = {
  "Dungeon Crawl Classics": /\bAct:? \d?d\d\d\b/i,
  "Pathfinder or D&D 3e": /\bflat-?footed \d|\bFort:? [+-]\d+[,;] Ref/i,
  "D&D 4e": /\bFortitude:? \d+[,;] Reflex/i,
  "D&D 5e":
    /\b(?:Hit Points|HP):? \d+ \(\d+d\d+[^]{0,200}\bSpeed:? \d+ ?f|\bpassive Perception \d|\bWeapon Attack: \+\d/i,
  Shadowdark: /\bS [+-]\d, D [+-]\d|\bMV (?:double )?near\b/i,
  "Cairn or Into the Odd": /\b\d+ ?HP, (?:\d Armou?r, )?\d+ STR\b|\bSTR \d+, DEX \d+, (?:WIL|CHA) \d+/i,
};

/** The name of the game that the text is from, if it is one that we know and do not read. */
export const foreignGame = (text: string): string | undefined =>
  Object.keys(SIGNS).find((game) => SIGNS[game]?.test(text));
