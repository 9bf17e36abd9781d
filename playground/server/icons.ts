/** The core icons that both generations' types name. Foundry's art is not ours to ship, so each is a monogram. */
const CORE_ICONS = new Set(
  `acid anchor angel aura barrel biohazard blind blood book bridge card-hand card-joker castle cave chest city coins
  combat cowled d20-black d20-grey daze deaf degen dice-target door-closed-outline door-locked-outline
  door-open-outline door-secret-outline down downgrade explosion eye falling fire fire-shield frozen hanging-sign
  hazard holy-shield house ice-shield invisible item-bag light light-off lightning mage-shield mole mountain
  mystery-man net oak obelisk padlock paralysis pawprint poison regen ruins silenced skull sleep sound sound-off
  statue sun sword tankard target temple terror tower trap unconscious up upgrade village wall-direction waterfall
  windmill wing wingfoot`.split(/\s+/),
);

export function placeholderIcon(name: string): string | undefined {
  if (!CORE_ICONS.has(name)) return undefined;
  const letter = name.charAt(0).toUpperCase();
  const mark =
    name === "mystery-man"
      ? `<circle cx="32" cy="25" r="10"/><path d="M13 54a19 16 0 0 1 38 0z"/>`
      : `<text x="32" y="43" font-family="serif" font-size="32" text-anchor="middle">${letter}</text>`;
  const tile = `<rect width="64" height="64" rx="8" fill="#4a4a52"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" fill="#e8e4da">${tile}${mark}</svg>`;
}
