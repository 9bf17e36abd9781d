// The picture behind Errantry's tile in Foundry's set-up screen, and behind a world's login. Foundry writes the title.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.ts";
import { CREDIT, FIGURE, outlineOf } from "./pictures.ts";

const [WIDTH, HEIGHT] = [1920, 1080];
const PANEL = WIDTH / 3;

const GAMES = [
  { id: "assets", ground: "#0b5560", icons: ["lockpicks", "spy", "cctv-camera"] },
  { id: "errant", ground: "#822c19", icons: ["torch", "dragon-head", "open-treasure-chest"] },
  { id: "falchion", ground: "#3d3280", icons: ["sea-dragon", "hooded-figure", "round-shield"] },
] as const;

/** One of the drawings in styles/faces/, in the figure's colour, to fit a box. */
function face(name: string, box: string): string {
  const svg = readFileSync(join(ROOT, "styles", "faces", `${name}.svg`), "utf8");
  return svg.replace("<svg ", `<svg ${box} fill="${FIGURE}" `).replaceAll("#000", FIGURE);
}

function panel({ id, ground, icons }: (typeof GAMES)[number], index: number): string {
  const row = icons.map(
    (icon, n) => `<g transform="translate(${95 + n * 165} 720) scale(.235)">${outlineOf(icon, FIGURE)}</g>`,
  );
  return `<g transform="translate(${index * PANEL})"><rect width="${PANEL}" height="${HEIGHT}" fill="${ground}"/>
${face(`${id}-emblem`, 'x="130" y="250" width="380" height="380"')}<g opacity=".6">${row.join("")}</g></g>`;
}

/** A d20 as the cards draw it: twenty cells, with the faces that succeed filled in. */
function strip(): string {
  const cell = (n: number): string =>
    `<rect x="${104 + n * 86}" y="920" width="78" height="40" rx="6" fill-opacity="${n >= 4 && n < 14 ? 0.75 : 0}"/>`;
  const cells = Array.from({ length: 20 }, (_, n) => cell(n));
  return `<g fill="${FIGURE}" stroke="${FIGURE}" stroke-opacity=".6" stroke-width="3">${cells.join("")}</g>`;
}

export function drawBanner(): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}">${CREDIT}
<radialGradient id="shade" cy=".42" r=".75"><stop offset=".35" stop-opacity="0"/><stop offset="1" stop-opacity=".7"/></radialGradient>
${GAMES.map(panel).join("\n")}${strip()}<rect width="${WIDTH}" height="${HEIGHT}" fill="url(#shade)"/></svg>
`;
}
