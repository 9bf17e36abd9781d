import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

/** The core icons that both generations' types name. */
const CORE_ICONS = new Set(
  `acid anchor angel aura barrel biohazard blind blood book bridge card-hand card-joker castle cave chest city coins
  combat cowled d20-black d20-grey daze deaf degen dice-target door-closed-outline door-locked-outline
  door-open-outline door-secret-outline down downgrade explosion eye falling fire fire-shield frozen hanging-sign
  hazard holy-shield house ice-shield invisible item-bag light light-off lightning mage-shield mole mountain
  mystery-man net oak obelisk padlock paralysis pawprint poison regen ruins silenced skull sleep sound sound-off
  statue sun sword tankard target temple terror tower trap unconscious up upgrade village wall-direction waterfall
  windmill wing wingfoot`.split(/\s+/),
);

/** Foundry's art is not ours to ship. These take a Font Awesome icon, and the rest take their first letter. */
const LOOKALIKES: Record<string, string> = {
  aura: "sun",
  barrel: "drumstick-bite",
  blind: "eye-low-vision",
  blood: "droplet",
  book: "book",
  "card-hand": "id-card",
  city: "city",
  cowled: "user-ninja",
  daze: "face-dizzy",
  "dice-target": "dice",
  downgrade: "angles-down",
  eye: "eye",
  falling: "person-falling",
  fire: "fire",
  "item-bag": "suitcase",
  light: "lightbulb",
  lightning: "bolt",
  "mystery-man": "user",
  net: "link",
  pawprint: "paw",
  poison: "skull-crossbones",
  skull: "skull",
  sleep: "bed",
  sword: "shield-halved",
  tankard: "beer-mug-empty",
  terror: "ghost",
  unconscious: "heart-pulse",
  upgrade: "angles-up",
  wingfoot: "shoe-prints",
};

const require = createRequire(import.meta.url);

async function markFor(name: string): Promise<string> {
  const lookalike = LOOKALIKES[name];
  if (!lookalike)
    return `<text x="32" y="46" font-size="40" text-anchor="middle">${name.charAt(0).toUpperCase()}</text>`;
  const icon = await readFile(require.resolve(`@fortawesome/fontawesome-free/svgs/solid/${lookalike}.svg`), "utf8");
  return icon.replace("<svg ", `<svg x="12" y="12" width="40" height="40" `);
}

/** A white shape on a clear ground. */
export async function placeholderIcon(name: string): Promise<string | undefined> {
  if (!CORE_ICONS.has(name)) return undefined;
  const mark = await markFor(name);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" color="#fff" fill="#fff">${mark}</svg>`;
}
