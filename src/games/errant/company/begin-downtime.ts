import { monthOf } from "../models/month.ts";
import type { Company } from "../models/company.ts";
import { travellersOf } from "../travel/party.ts";
import { existing, takeTurn } from "./jobs.ts";
import { recover, yetToRecover } from "./rests.ts";

/** The steps of a Downtime Turn that ask nothing: the Event Die, the debt's doubling, and recovery. */
export async function beginDowntime({ id }: Company): Promise<void> {
  await takeTurn({ company: id, kind: "downtime" });
  const month = monthOf(existing(id));
  const waiting = month ? yetToRecover(travellersOf(month.company), month.serial) : [];
  if (month && waiting.length) await recover(waiting, month);
}
