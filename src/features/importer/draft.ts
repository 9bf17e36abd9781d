import { numeral, t } from "../../foundry/i18n.ts";
import { npcData } from "../../games/errant/combat/npc-data.ts";
import { creatureData } from "../../games/falchion/creatures/creature-data.ts";
import { toErrantNpc, toFalchionCreature } from "../../rules/stat-blocks/convert.ts";
import type { Entry } from "../../rules/stat-blocks/parse.ts";
import type { Attack, Creature, Remark, StatBlock } from "../../rules/stat-blocks/types.ts";
import { gameIsOn } from "../../table/games.ts";
import { fieldLabel, type Correction } from "./correction.ts";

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
  /** What the GM may correct, as it stands. */
  readonly values: Correction;
  readonly data: () => object;
}

function formatAttack({ count, name, formula, damageType, effect, alternative }: Attack, index: number): string {
  const dice = [formula, damageType && t(`Combat.Type.${damageType}`).toLowerCase()].filter(Boolean).join(" ");
  const harm = [dice, effect].filter(Boolean).join(" + ");
  const attack = `${count ?? "?"} × ${name || t("Importer.attack")}${harm && ` (${harm})`}`;
  return index ? t(alternative ? "Importer.or" : "Importer.and", { attack }) : attack;
}

const formatRemark = ({ field, text, doubt }: Remark): string =>
  t(doubt ? `Importer.Doubt.${doubt}` : "Importer.unread", { field: fieldLabel(field), text });

function problemsOf(unread: readonly Remark[], { name, figures }: Correction): string[] {
  if (unread.some(({ doubt }) => doubt === "foreign")) return unread.map(formatRemark);
  const lacking = Object.entries(figures).flatMap(([field, value]) => (value === null ? fieldLabel(field) : []));
  return [
    ...(name ? [] : [t("Importer.noName")]),
    ...unread.map(formatRemark),
    ...(lacking.length ? [t("Importer.lacking", { fields: lacking.join(", ") })] : []),
  ];
}

function paragraph(text: string, heading = ""): string {
  const { escapeHTML } = foundry.utils;
  return text && `<p>${heading && `<strong>${escapeHTML(heading)}</strong> `}${escapeHTML(text)}</p>`;
}

/** All that the sheet has no field for, so that nothing pasted is lost. */
function notesOf(creature: Creature, source: string, problems: readonly string[], kind: Kind): string {
  const { description, notes, specials, alignment, unread } = creature;
  const extra = kind === "falchion" && alignment ? [{ field: "alignment", text: alignment }] : [];
  return [
    ...problems.map((problem) => paragraph(problem)),
    paragraph(description),
    ...(kind === "falchion" ? specials.map(({ name, text }) => paragraph(text || "—", name)) : []),
    paragraph([...notes, ...extra].map(({ field, text }) => `${fieldLabel(field)} ${text}`).join(" · ")),
    paragraph(unread.length ? source.replace(/\n+/g, " · ") : "", t("Importer.source")),
  ].join("");
}

interface Converted {
  readonly creature: Creature;
  readonly figures: Correction["figures"];
  readonly data: (values: Correction, notes: string) => object;
}

function convert(block: StatBlock, kind: Kind): Converted {
  if (kind === "errant") {
    const npc = toErrantNpc(block);
    const { threat, hp, movement, morale } = npc;
    return {
      creature: npc,
      figures: { threat, hp, movement, morale },
      data: ({ name, figures, attacks }, notes) => npcData({ ...npc, ...figures, name, attacks }, notes),
    };
  }
  const creature = toFalchionCreature(block);
  const { hd, hp, morale } = creature;
  return {
    creature,
    figures: { hd, hp, morale },
    data: ({ name, figures, attacks }, notes) => creatureData({ ...creature, ...figures, name, attacks }, notes),
  };
}

/** A correction settles every doubt, since the GM has had the pasted text beside it. */
export function draftOf({ block, source }: Entry, kind: Kind, correction?: Correction): Draft {
  const { creature, figures, data } = convert(block, kind);
  const values = correction ?? { name: creature.name, figures, attacks: creature.attacks };
  const name = values.name || t("Importer.unnamed");
  const problems = problemsOf(correction ? [] : creature.unread, values);
  return {
    name,
    figures: Object.entries(values.figures).map(([id, value]) => ({
      label: fieldLabel(id),
      value: value === null ? "?" : numeral(value),
    })),
    attacks: values.attacks.map(formatAttack).join(" "),
    specials: creature.specials.map((special) => special.name).join(" · "),
    problems,
    values,
    data: () => data({ ...values, name }, notesOf(creature, source, problems, kind)),
  };
}
