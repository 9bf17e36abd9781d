// Draws the system's pictures from the game-icons set. NOTICE.md has its credit.
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { allPictures } from "../../src/rules/pictures/index.ts";
import type { Artwork, Shelf } from "../../src/rules/pictures/shelves.ts";
import { readJson } from "./paths.ts";

const SET = readJson(createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json"));
const ICONS = SET.icons as Record<string, { body: string } | undefined>;

export const CREDIT =
  "<desc>Icons from game-icons.net, CC BY 3.0, recoloured and framed. NOTICE.md names their authors.</desc>";
export const FIGURE = "#f7efdc";

export const TINTS: Record<Shelf, string> = {
  arms: "#4d5b6b",
  kit: "#70553a",
  provisions: "#66662b",
  treasure: "#8a6414",
  magic: "#5d3f86",
  places: "#4b6355",
  heist: "#14606b",
  monsters: "#7a2f3f",
  undead: "#45465e",
  beasts: "#44622f",
  folk: "#86492a",
  crew: "#14606b",
  drifters: "#4a3d8c",
  violent: "#8c2f1b",
  deviant: "#3c5a48",
  occult: "#59386e",
  zealot: "#85621c",
  attacks: "#82352b",
  feats: "#8a4b22",
  skills: "#2f5a7a",
  sorceries: "#54409a",
  harms: "#74283a",
};

/** These stand on the map, so they are discs. */
const TOKENS: readonly Shelf[] = [
  "monsters",
  "undead",
  "beasts",
  "folk",
  "crew",
  "drifters",
  "violent",
  "deviant",
  "occult",
  "zealot",
];

/** An icon's outline, in a square of 512. */
export function outlineOf(icon: string, fill: string): string {
  const body = ICONS[icon]?.body;
  if (!body) throw new Error(`The game-icons set has no icon named "${icon}".`);
  return body.replaceAll("currentColor", fill);
}

/** It has a ground of its own, to read on any page or map, and a size, without which Firefox cannot make it a texture. */
function draw(picture: Artwork): string {
  const [shelf, icon] = picture.split("/") as [Shelf, string];
  const [radius, size] = TOKENS.includes(shelf) ? [256, 332] : [56, 384];
  const margin = (512 - size) / 2;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${CREDIT}
<radialGradient id="shade" cy=".35" r=".8"><stop offset=".3" stop-opacity="0"/><stop offset="1" stop-opacity=".45"/></radialGradient>
<rect width="512" height="512" rx="${radius}" fill="${TINTS[shelf]}"/><rect width="512" height="512" rx="${radius}" fill="url(#shade)"/>
<rect x="18" y="18" width="476" height="476" rx="${radius - 18}" fill="none" stroke="${FIGURE}" stroke-opacity=".4" stroke-width="8"/>
<g transform="translate(${margin} ${margin}) scale(${size / 512})">${outlineOf(icon, FIGURE)}</g></svg>
`;
}

export function writePictures(folder: string): void {
  for (const picture of allPictures()) {
    const file = join(folder, `${picture}.svg`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, draw(picture));
  }
}
