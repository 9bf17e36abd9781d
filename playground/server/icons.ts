import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

/**
 * The core icons that both generations' types name. Foundry's art is not ours to ship, so each takes a Font Awesome
 * icon: the one after its colon, or else the one of the same name.
 */
const LOOKALIKES = new Map(
  `acid:flask anchor angel:dove aura:sun barrel:drumstick-bite biohazard blind:eye-low-vision blood:droplet book bridge
  card-hand:id-card card-joker:masks-theater castle:chess-rook cave:dungeon chest:box-archive city coins
  combat:hand-fist cowled:user-ninja d20-black:dice-d20 d20-grey:dice-d20 daze:face-dizzy deaf:ear-deaf
  degen:heart-crack dice-target:dice door-closed-outline:door-closed door-locked-outline:lock
  door-open-outline:door-open door-secret-outline:user-secret down:arrow-down downgrade:angles-down explosion eye
  falling:person-falling fire fire-shield:fire-flame-curved frozen:snowflake hanging-sign:sign-hanging
  hazard:triangle-exclamation holy-shield:shield house ice-shield:icicles invisible:eye-slash item-bag:suitcase
  light:lightbulb light-off:moon lightning:bolt mage-shield:hat-wizard mole:worm mountain mystery-man:user net:link
  oak:tree obelisk:monument padlock:lock paralysis:hand pawprint:paw poison:skull-crossbones regen:heart-circle-plus
  ruins:archway silenced:comment-slash skull sleep:bed sound:volume-high sound-off:volume-xmark statue:chess-knight sun
  tankard:beer-mug-empty target:bullseye temple:building-columns terror:ghost
  tower:tower-observation trap:spider unconscious:heart-pulse up:arrow-up upgrade:angles-up village:tents
  wall-direction:signs-post waterfall:water windmill:fan wing:feather-pointed wingfoot:shoe-prints`
    .split(/\s+/)
    .map((entry) => {
      const [name = "", lookalike = name] = entry.split(":");
      return [name, lookalike];
    }),
);

const require = createRequire(import.meta.url);

/** Font Awesome's free set has none. */
const SWORD = `<path transform="rotate(45 32 32)" d="M32 4l4 7v29h8v5H34.5v9H37v5H27v-5h2.5v-9H20v-5h8V11z"/>`;

async function markOf(name: string): Promise<string | undefined> {
  if (name === "sword") return SWORD;
  const lookalike = LOOKALIKES.get(name);
  if (!lookalike) return undefined;
  const icon = await readFile(require.resolve(`@fortawesome/fontawesome-free/svgs/solid/${lookalike}.svg`), "utf8");
  return icon.replace("<svg ", `<svg x="12" y="12" width="40" height="40" `);
}

/** A white shape on a clear ground. */
export async function placeholderIcon(name: string): Promise<string | undefined> {
  const mark = await markOf(name);
  return mark && `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" color="#fff" fill="#fff">${mark}</svg>`;
}
