// What the GM rolls for the whole Company, once in a turn: a complication or a trend, a rumour, and who wants work.
import { plural, t } from "../../../foundry/i18n.ts";
import { hasMercenaries, settlementDie } from "../../../rules/errant/settlements.ts";
import { hashOf } from "../../../rules/hash.ts";
import { cardOrKept } from "../../../table/cards/card.ts";
import type { Posted } from "../../../table/cards/post.ts";
import { postReport, ReportCard, type Report } from "../../../table/cards/report-card.ts";
import { Refusal, requireGm } from "../../../table/input.ts";
import { rollTable } from "../../../table/tables.ts";
import { bookTable } from "../models/book.ts";
import { monthsReport, type Month } from "../models/month.ts";
import { settlementOf, type Settlement } from "../models/settlement.ts";

export const NEWS = ["complication", "trend", "rumour", "forHire"] as const;
export type News = (typeof NEWS)[number];

export const NEWS_TOPIC = "downtimeNews";

const BOOK_TABLES = { complication: "complications", trend: "trends", mishap: "mishaps" } as const;

/** The book's table if the GM has imported it, and otherwise ours. The book has no rumours. */
export const downtimeTable = (id: keyof typeof BOOK_TABLES | "rumour"): string =>
  (id === "rumour" ? undefined : bookTable(BOOK_TABLES[id])?.uuid) ??
  `Compendium.errantry.errant-downtime.RollTable.${id.padEnd(16, "0")}`;

const idOf = (turn: string, news: News): string => hashOf(`${turn} ${news}`);

/** Also once its card has been deleted. */
export function newsIn(turn: string, news: News): ReportCard | null {
  const card = cardOrKept(idOf(turn, news));
  return card instanceof ReportCard ? card : null;
}

export function settlementFor({ company }: Month): Settlement {
  const settlement = settlementOf(company);
  if (!settlement) throw new Refusal(t("Settlement.needed"));
  return settlement;
}

type Rolled = Pick<Report, "rolls" | "facts" | "subtitle">;

async function rollForHire({ name, tier }: Settlement): Promise<Rolled> {
  const kinds = ["hirelings", "specialists", ...(hasMercenaries(tier) ? ["mercenaries"] : [])];
  const rolls: Roll[] = [];
  while (rolls.length < kinds.length) rolls.push(await new Roll(`1d${settlementDie(tier)}`).evaluate());
  const counts = kinds.map((kind, at) =>
    plural(`Settlement.ForHire.${kind}`, (rolls[at]?.total ?? 0) * (kind === "mercenaries" ? 10 : 1)),
  );
  const list = game.i18n.getListFormatter().format(counts);
  return { subtitle: name, rolls, facts: [t("Settlement.lookingForWork", { list, rarity: tier })] };
}

async function rollOnTable(news: Exclude<News, "forHire">): Promise<Rolled> {
  const { roll, rows } = await rollTable(downtimeTable(news));
  const lasts = news === "complication" ? [t("Downtime.untilExpiration")] : [];
  return { rolls: [roll], facts: [...rows.map(({ text }) => text), ...lasts] };
}

export async function rollNews(month: Month, news: News): Posted {
  requireGm();
  const title = t(`Downtime.News.${news}`);
  if (newsIn(month.id, news)) throw new Refusal(t("Downtime.rolledAlready", { news: title }));
  const rolled = await (news === "forHire" ? rollForHire(settlementFor(month)) : rollOnTable(news));
  return postReport(monthsReport(month, { id: idOf(month.id, news), title, topic: NEWS_TOPIC, ...rolled }));
}
