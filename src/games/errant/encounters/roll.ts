// What follows from a 1, a 4 and a 5 on the Event Die. Each is whispered to the GMs, and changes nothing else.
import { t } from "../../../foundry/i18n.ts";
import type { Side } from "../../../rules/errant/initiative.ts";
import { judgeReaction } from "../../../rules/errant/npcs.ts";
import { clockAt } from "../../../rules/errant/travel.ts";
import { D6 } from "../../../rules/numbers.ts";
import { nameOf } from "../../../table/actors.ts";
import { cardOrKept } from "../../../table/cards/card.ts";
import { postCard, type Posted } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import { facesOf } from "../../../table/dice.ts";
import { Refusal, requireGm } from "../../../table/input.ts";
import { rollTable } from "../../../table/tables.ts";
import { companyLight } from "../company/march.ts";
import { companyById, leadersOf, livingMembers, postOf, type Company } from "../models/company.ts";
import { npcOf } from "../models/npc.ts";
import { hasMastery } from "../models/resource.ts";
import { bandsOf, creatureAt, natureOf, rollNumber, type Band } from "./creatures.ts";
import { latestAt } from "./meeting.ts";
import { regionAt, type Region, type Whereabouts } from "./regions.ts";
import type { SignCard } from "./sign-card.ts";

export const LOCAL_EFFECT = "localEffect";

export interface Occasion extends Whereabouts {
  /** The card that it follows from, and the id that its own is to have. */
  readonly about?: string;
  readonly id?: string;
  /** Left out, it is as the Company's journey stands. */
  readonly isNight?: boolean;
  /** Who is met, in the GM's words. No table is then rolled, and no sign is used. */
  readonly creatures?: string;
  readonly title?: string;
  /** What a prepared scene has settled, whatever the dice say. The reaction is a total of 2d6. */
  readonly distanceDie?: number;
  readonly surprise?: Side | "nobody";
  readonly reaction?: number;
  /** The sign that the Company follows, wherever it now is. */
  readonly sign?: SignCard;
}

export function signAt({ companyId, kind }: Whereabouts): SignCard | null {
  const latest = latestAt({ companyId, kind, regionId: regionAt({ companyId, kind })?.id ?? "" });
  return latest?.foretells ? (latest as SignCard) : null;
}

function companyFor({ companyId }: Occasion): Company {
  requireGm();
  const company = companyById(companyId);
  if (!company) throw new Refusal(t("Meeting.companyGone"));
  return company;
}

const isDark = ({ kind, isNight }: Occasion, { state }: Company): boolean =>
  kind === "travel" && (isNight ?? clockAt(state.journey.time).night);

async function rollIn(region: Region, uuid: string): ReturnType<typeof rollTable> {
  if (!(await fromUuid(uuid))) throw new Refusal(t("Region.tableGone", { name: region.name }));
  return rollTable(uuid);
}

interface Quarry extends Whereabouts {
  readonly regionId: string;
  readonly signId: string;
  readonly source: string;
  readonly bands: readonly Band[];
}

/** What the GM names, or else what a sign foretold, or else what the region's table gives. */
async function quarryOf(occasion: Occasion, company: Company): Promise<Quarry> {
  const { kind, creatures = "" } = occasion;
  const region = regionAt(occasion);
  const blank = { companyId: company.id, kind, regionId: region?.id ?? "", signId: "", source: "", bands: [] };
  if (creatures)
    return { ...blank, bands: await bandsOf([{ name: "", description: creatures, text: creatures, uuids: [] }]) };
  const sign = occasion.sign ?? signAt(occasion);
  const foretold = sign && {
    ...blank,
    regionId: sign.regionId,
    signId: sign.id,
    source: sign.source,
    bands: sign.bands,
  };
  if (foretold?.bands.length) return foretold;
  const uuid = (isDark(occasion, company) && region?.night) || region?.encounters;
  if (!uuid) return foretold ?? blank;
  const { name, roll, rows } = await rollIn(region, uuid);
  const source = t("Meeting.source", { name, total: roll.total ?? 0, text: rows.map(({ text }) => text).join(" ") });
  return { ...(foretold ?? blank), source, bands: await bandsOf(rows) };
}

/** Daylight is bright, and in the dark it depends on the Company's lights. */
const isBright = (occasion: Occasion, company: Company): boolean =>
  (occasion.kind !== "exploration" && !isDark(occasion, company)) || companyLight(company).level === "bright";

const d6 = async (count: number): Promise<number[]> =>
  facesOf(await new Roll(`${count}d6`).evaluate({ allowInteractive: false }), D6);

/** A card that has been deleted still counts, so deleting it gives no second try. */
const isDone = ({ id = "" }: Occasion): boolean => cardOrKept(id) !== null;

/** The dice fall in this order: the table, each number, distance, surprise and reaction. */
export async function rollEncounter(occasion: Occasion): Posted {
  const company = companyFor(occasion);
  if (isDone(occasion)) return null;
  const { id, about, title } = occasion;
  const quarry = await quarryOf(occasion, company);
  const bands = [];
  for (const band of quarry.bands) bands.push({ ...band, number: await rollNumber(band.formula) });
  const leaders = leadersOf(company);
  const [distanceDie, surpriseDie] = await d6(2);
  const speechcraft = leaders.some((leader) => hasMastery(leader, "speechcraft"));
  const reactionDice = await d6(speechcraft ? 3 : 2);
  const rolled = judgeReaction({ faces: reactionDice, speechcraft }).total;
  const system = {
    ...quarry,
    ...natureOf(await creatureAt(bands[0]?.actorUuid ?? ""), livingMembers(company)),
    ...(occasion.reaction && { alignment: 0, modifier: occasion.reaction - rolled }),
    ruledSurprise: occasion.surprise ?? null,
    about,
    title,
    bands,
    distanceDie: occasion.distanceDie ?? distanceDie,
    surpriseDie,
    reactionDice,
    bright: isBright(occasion, company),
    scouts: leaders.filter((leader) => postOf(leader).rank === "scout").map(nameOf),
  };
  return postCard({ id, type: "errantEncounter", system, visibility: "gm" });
}

/** A second sign is of the same creature as the first. */
export async function rollSign(occasion: Occasion): Posted {
  const company = companyFor(occasion);
  if (isDone(occasion)) return null;
  const quarry = await quarryOf(occasion, company);
  const earlier = quarry.signId && signAt(occasion)?.clue;
  const clue = earlier || (npcOf(await creatureAt(quarry.bands[0]?.actorUuid ?? ""))?.sign ?? "");
  const system = {
    ...quarry,
    bands: quarry.bands.map((band) => ({ ...band, number: 1 })),
    about: occasion.about,
    clue,
  };
  return postCard({ id: occasion.id, type: "errantSign", system, visibility: "gm" });
}

export async function rollLocalEffect(occasion: Occasion): Posted {
  companyFor(occasion);
  const region = regionAt(occasion);
  if (!region?.effects) throw new Refusal(t("Region.noEffects"));
  if (isDone(occasion)) return null;
  const { rows } = await rollIn(region, region.effects);
  const headed = rows.filter(({ description }) => description);
  return postReport({
    game: "errant",
    id: occasion.id,
    about: occasion.about ?? "",
    title: t("Company.Event.localEffect"),
    verdict: {
      text: headed
        .map(({ name }) => name)
        .filter(Boolean)
        .join(", "),
      tone: "neutral",
    },
    facts: rows.map(({ name, description }) => description || name),
    visibility: "gm",
    topic: LOCAL_EFFECT,
  });
}
