// A shelf is a folder of pictures with one tint. Its text lists entries, parted by semicolons or lines:
//
//   icon: word, several words, ~vague word
//
// The icon is a name in the game-icons set, and stands for itself if no words follow. Words are singular unless only the
// plural is meant. A vague word yields to a more telling one. Worlds store these paths, so never remove an icon.
import * as beings from "./beings.ts";
import * as deeds from "./deeds.ts";
import * as things from "./things.ts";

const TEXTS = { ...things, ...beings, ...deeds };

type Worded = keyof typeof TEXTS;

/** No word leads to the shelves of portraits. */
export type Shelf = Worded | "drifters" | "violent" | "deviant" | "occult" | "zealot";

/** `<shelf>/<icon>`. */
export type Artwork = `${Shelf}/${string}`;

export interface Meaning {
  readonly shelf: Shelf;
  readonly picture: Artwork;
  readonly phrase: string;
  readonly isVague: boolean;
}

function read(shelf: Worded): Meaning[] {
  return TEXTS[shelf]
    .trim()
    .split(/\s*[;\n]\s*/)
    .flatMap((entry) => {
      const [icon = "", words = icon.replaceAll("-", " ")] = entry.split(": ");
      const picture = `${shelf}/${icon}` as const;
      return words
        .split(", ")
        .map((word) => ({ shelf, picture, phrase: word.replace("~", ""), isVague: word.startsWith("~") }));
    });
}

export const MEANINGS: readonly Meaning[] = (Object.keys(TEXTS) as Worded[]).flatMap(read);
