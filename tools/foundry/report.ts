// The report: one page that needs no other file, to read or to attach to a bug.

export interface PageProblem {
  who: string;
  text: string;
}

export interface StepResult {
  name: string;
  status: "passed" | "failed" | "skipped";
  /** Why it failed or was skipped. */
  reason?: string;
  problems: PageProblem[];
  /** JPEGs, in base64. */
  shots: { who: string; data: string }[];
}

export interface Report {
  /** Such as Foundry's build, by label. */
  facts: Record<string, string>;
  chapters: { name: string; steps: StepResult[] }[];
}

export const MARKS = { passed: "✓", failed: "✗", skipped: "–" };

const STYLE = `
  :root { color-scheme: light dark; --line: light-dark(#d8d4cb, #44413b); }
  body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.45 system-ui, sans-serif; }
  h1 { margin-bottom: 0; } h2 { margin: 2rem 0 .5rem; }
  dl { display: grid; grid-template-columns: max-content 1fr; gap: .15rem 1rem; } dt { font-weight: 600; } dd { margin: 0; }
  a { color: inherit; }
  .step { padding: .5rem 0; border-top: 1px solid var(--line); }
  .step > :not(h3) { margin: .3rem 0 0 6rem; }
  h3 { display: grid; grid-template-columns: 6rem 1fr; margin: 0; font: inherit; }
  .passed b { color: light-dark(#1d6b38, #7fd39a); } .failed b { color: light-dark(#b3261e, #ff9c92); }
  .skipped b { color: light-dark(#7a5a00, #e5c361); }
  pre { padding: .5rem; border-left: 3px solid var(--line); font-size: 14px; white-space: pre-wrap; overflow-wrap: anywhere; }
  summary { width: fit-content; font-size: 14px; cursor: pointer; }
  img { display: block; width: 100%; margin: .3rem 0; border: 1px solid var(--line); }`;

const escape = (text: string): string => text.replaceAll(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const stepsOf = ({ chapters }: Report): StepResult[] => chapters.flatMap(({ steps }) => steps);

export function summaryOf(report: Report): string {
  const steps = stepsOf(report);
  const counts = Object.keys(MARKS).map(
    (status) => `${steps.filter((step) => step.status === status).length} ${status}`,
  );
  return `${counts.join(", ")}. Errors and warnings in the pages: ${steps.flatMap(({ problems }) => problems).length}.`;
}

function drawStep({ name, status, reason, problems, shots }: StepResult, id: number): string {
  const open = status === "failed" ? " open" : "";
  const folds = [
    ...problems.map(
      ({ who, text }) =>
        `<details${open}><summary>Logged in ${escape(who)}’s page</summary><pre>${escape(text)}</pre></details>`,
    ),
    ...shots.map(({ who, data }) => {
      const label = `${escape(who)}’s screen`;
      return `<details${open}><summary>${label}</summary><img alt="${label}" src="data:image/jpeg;base64,${data}"></details>`;
    }),
  ];
  return `<section class="step ${status}" id="step-${id}">
<h3><b>${MARKS[status]} ${status}</b> <span>${escape(name)}</span></h3>
${reason ? `<pre>${escape(reason)}</pre>` : ""}${folds.join("\n")}</section>`;
}

export function drawReport(report: Report): string {
  const steps = stepsOf(report);
  const facts = Object.entries(report.facts).map(
    ([label, text]) => `<dt>${escape(label)}</dt><dd>${escape(text)}</dd>`,
  );
  const failures = steps.flatMap(({ name, status }, id) =>
    status === "failed" ? `<li><a href="#step-${id}">${escape(name)}</a></li>` : [],
  );
  const chapters = report.chapters.map(
    (chapter) =>
      `<h2>${escape(chapter.name)}</h2>\n${chapter.steps.map((step) => drawStep(step, steps.indexOf(step))).join("\n")}`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Errantry’s journeys</title>
<style>${STYLE}</style>
<main>
<h1>Errantry’s journeys</h1>
<p>${summaryOf(report)}</p>
<dl>${facts.join("")}</dl>
${failures.length ? `<h2>What failed</h2><ul>${failures.join("")}</ul>` : ""}
${chapters.join("\n")}
</main>
</html>
`;
}
