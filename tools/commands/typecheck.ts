import { TYPE_STEPS, requireNoFailures, runSteps } from "../lib/steps.ts";

export default async function typecheck(): Promise<void> {
  requireNoFailures(await runSteps(TYPE_STEPS));
}
