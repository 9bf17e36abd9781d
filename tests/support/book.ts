// A small invented book, in the shape of Errant's SRD.
const chapter = (title: string, body: string) =>
  `---\nlayout: default\ntitle: "${title}"\nnav_order: 1\n---\n\n# ${title}\n${body}`;

export const numbered = (count: number, word: string) =>
  Array.from({ length: count }, (_, index) => `${`${index + 1}.`.padEnd(3)} ${word} ${index + 1}.\n`).join("");

export const grimoire = (number: number, thing: string) => `${`${number}.`.padEnd(3)} ${thing}. To learn this
    Sorcery, you must boil it at noon.  
    Themes: steam, patience, tea${number % 2 ? "," : ""}

    1.  The caster whistles.
    2.  The caster goes cold
        by degrees.
    3.  The caster is poured out.

`;

export const ERRANTS = chapter(
  "Errants",
  `
Each starts with one of the Keepsakes, and may end in the Bestiary.

## Keepsakes

${numbered(100, "Odd button")}
## Failed Professions

${numbered(100, "Eel counter")}
## The Zealot

|      |        |
|------|--------|
| 10+  | *Good* |
`,
);

export const GRIMOIRES = chapter(
  "Grimoires & Sorceries",
  `
## Grimoires

${grimoire(1, "Dented kettle, which sings at night")}${grimoire(2, "Small, sour, and heavy plum")}Graphic: A kettle on a hob.

1.  1.  

${grimoire(2, "A café bill folded into a boat")}${grimoire(3, "Left glove")}`,
);

export const FIGHTS = chapter(
  "Initiative Turns",
  `
## Chases

### Chase Developments

${numbered(10, "Loose goose")}
## Bestiary

### Mud Piper

Threat 2, HP 11, ATT 1 × reed (D6) or kick (D4), MV 1, ML 8, AL
Chaotic

Drone - all who hear it
yawn, & can't say "no".

Graphic: A piper, up to its knees.

### Tin Heron

Threat 3, HP 20, ATT 2 × beak (D8), MV 2, ML 9, AL Neutral

## Initiative Turn Procedure

1.  Look about.
2.  Shout.

-   -   Loudly, if need be.

1.  Run.
`,
);

export const COVENANTS = chapter(
  "Covenants & Miracles",
  `
## Testament of The Tall Aunt

She is Eminent of Soup, Stairs, and Gossip.

### Blessings

-   Ladle - you never spill.

### The First Doctrine

| | |
|-|-|
| 10+ | Boon |

Warm a bowl.

## Table of Woe

### Table of Woe – The Tall Aunt

${numbered(20, "Cold soup")}
### Table of Woe – Template

${numbered(20, "Bad luck")}`,
);

export const BOOK = {
  "errants.md": ERRANTS,
  "grimoires.md": GRIMOIRES,
  "fights.md": FIGHTS,
  "covenants.md": COVENANTS,
};

export const uploadsOf = (files: Record<string, string>) =>
  Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/markdown", buffer: Buffer.from(text) }));
