import { testFoundry, USAGE } from "../foundry/command.ts";
import { stepsOf } from "../foundry/report.ts";

const INTERRUPTED = 130;
/** npm passes a terminal's Ctrl+C on, so one press arrives twice. */
const ECHO_MS = 1000;

function onInterrupt(): AbortSignal {
  const stop = new AbortController();
  let first: number | undefined;
  for (const name of ["SIGINT", "SIGTERM"]) {
    process.on(name, () => {
      if (first !== undefined && Date.now() - first > ECHO_MS) process.exit(INTERRUPTED);
      if (first === undefined) console.log("\nStopping, and cleaning up. Ctrl+C again leaves that to the next run.");
      first ??= Date.now();
      stop.abort();
    });
  }
  return stop.signal;
}

export default async function run(args: string[]): Promise<void> {
  if (args.includes("--help")) {
    console.log(USAGE);
    return;
  }
  const signal = onInterrupt();
  const report = await testFoundry(args, { password: process.env.FOUNDRY_PASSWORD ?? "", signal, say: console.log });
  if (signal.aborted) process.exitCode = INTERRUPTED;
  else if (stepsOf(report).some(({ status }) => status === "failed")) process.exitCode = 1;
}
