import { numeral, t } from "../../foundry/i18n.ts";
import { npcData } from "../../games/errant/combat/npc-data.ts";
import { creatureData } from "../../games/falchion/creatures/creature-data.ts";
import { toErrantNpc, toFalchionCreature } from "../../rules/stat-blocks/convert.ts";
import type { Attack, Creature, Field, StatBlock } from "../../rules/stat-blocks/types.ts";
import { gameIsOn } from "../../table/games.ts";

/** The game whose actors a paste becomes. */
export type Kind = "errant" | "falchion";

export const kindsOnOffer = (): Kind[] => (["errant", "falchion"] as const).filter(gameIsOn);

/** One creature as the preview shows it, and the actor that it would become. */
export interface Draft {
  readonly name: string;
  readonly figures: readonly { label: string; value: string }[];
  readonly attacks: string;
  readonly specials: string;
  readonly problems: readonly string[];
  readonly data: () => object;
}

type Figures = Partial<Record<Field, number | null>>;

const label = (field: string): string => t(`Importer.Field.${field}`);

function formatAttack({ count, name, formula, effect, alternative }: Attack, index: number): string {
  const harm = [formula, effect].filter(Boolean).join(" + ");
  const attack = `${count ?? "?"} × ${name || t("Importer.attack")}${harm && ` (${harm})`}`;
  return index ? t(alternative ? "Importer.or" : "Importer.and", { attack }) : attack;
}

function problemsOf({ unread }: Creature, figures: Figures): string[] {
  const lacking = Object.keys(figures).filter((field) => figures[field as Field] === null);
  return [
    ...unread.map(({ field, text }) => t("Importer.unread", { field: label(field), text })),
    ...(lacking.length ? [t("Importer.lacking", { fields: lacking.map(label).join(", ") })] : []),
  ];
}

function paragraph(text: string, heading = ""): string {
  const { escapeHTML } = foundry.utils;
  return text && `<p>${heading && `<strong>${escapeHTML(heading)}</strong> `}${escapeHTML(text)}</p>`;
}

/** All that the sheet has no field for, so that nothing pasted is lost. */
function notesOf({ description, notes, specials, alignment }: Creature, problems: string[], kind: Kind): string {
  const extra = kind === "falchion" && alignment ? [{ field: "alignment", text: alignment }] : [];
  return [
    ...problems.map((problem) => paragraph(problem)),
    paragraph(description),
    ...(kind === "falchion" ? specials.map(({ name, text }) => paragraph(text || "—", name)) : []),
    paragraph([...notes, ...extra].map(({ field, text }) => `${label(field)} ${text}`).join(" · ")),
  ].join("");
}

function convert(
  block: StatBlock,
  kind: Kind,
): { creature: Creature; figures: Figures; data: (notes: string) => object } {
  if (kind === "errant") {
    const npc = toErrantNpc(block);
    const { threat, hp, movement, morale } = npc;
    return { creature: npc, figures: { threat, hp, movement, morale }, data: (notes) => npcData(npc, notes) };
  }
  const creature = toFalchionCreature(block);
  const { hd, hp, morale } = creature;
  return { creature, figures: { hd, hp, morale }, data: (notes) => creatureData(creature, notes) };
}

export function draftOf(block: StatBlock, kind: Kind): Draft {
  const name = block.name || t("Importer.unnamed");
  const { creature, figures, data } = convert({ ...block, name }, kind);
  const problems = problemsOf(creature, figures);
  return {
    name,
    figures: Object.entries(figures).map(([id, value]) => ({
      label: label(id),
      value: value === null ? "?" : numeral(value),
    })),
    attacks: creature.attacks.map(formatAttack).join(" "),
    specials: creature.specials.map((special) => special.name).join(" · "),
    problems,
    data: () => data(notesOf(creature, problems, kind)),
  };
}
