import { percent, t } from "../../../foundry/i18n.ts";
import { pickedVisibility } from "../../../foundry/version.ts";
import {
  DOCTRINE,
  judgeBeneficence,
  judgeMiracle,
  MIRACLE_RESULTS,
  miracleDice,
  miracleOdds,
} from "../../../rules/errant/miracles.ts";
import { D6, span } from "../../../rules/numbers.ts";
import { nameOf, targetedActors } from "../../../table/actors.ts";
import { postCard } from "../../../table/cards/post.ts";
import { postReport } from "../../../table/cards/report-card.ts";
import type { Described } from "../../../table/changes/changes.ts";
import { facesOf, rollDice } from "../../../table/dice.ts";
import { askUser } from "../../../table/forms/ask-user.ts";
import type { Preview } from "../../../table/forms/dialog.ts";
import type { Form } from "../../../table/forms/form.ts";
import { Refusal } from "../../../table/input.ts";
import { optionsFrom } from "../../../table/windows/controls.ts";
import { rollWoe } from "../magic/woes.ts";
import { companyMembers } from "../models/company.ts";
import { covenantOf } from "../models/covenant.ts";
import { errantOf } from "../models/errant.ts";
import { attunedRelics, spending } from "../models/resource.ts";
import { makesChecks } from "../rolls/cause.ts";
import { apotheosisOf } from "./beneficence-card.ts";
import { askAmount } from "./pay.ts";

/** The Favour on offer, and the chance of each result. `pact` is the name of the band below a boon. */
function askOffering(
  form: Form,
  actor: Actor.Implementation,
  doctrine: number,
  pact: string,
): Preview & { favour: number; formula: string } {
  const favour = askAmount(form, actor, "favour");
  const relics = attunedRelics(actor).length;
  const chances = miracleOdds({ relics, favour, doctrine });
  const odds = MIRACLE_RESULTS.toReversed().map((result) => ({
    label: t(`Miracle.Result.${result === "pact" ? pact : result}`),
    value: percent(chances[result]),
  }));
  const formula = `${miracleDice(relics)}d6${favour ? ` + ${favour}` : ""}`;
  return { favour, formula, odds, submit: t("Miracle.roll", { formula }) };
}

/** What the Zealot's testament says, by which the GM can judge the doctrine. */
function testamentOn(actor: Actor.Implementation, doctrine: number): string[] {
  const covenant = covenantOf(actor);
  if (!covenant) return [];
  const { parent, eminences, doctrines } = covenant;
  const examples = doctrines[`${doctrine}`];
  return [
    ...(eminences ? [t("Covenant.eminent", { name: parent.name, eminences })] : []),
    ...(examples ? [t("Covenant.suchAs", { doctrine, examples })] : []),
  ];
}

export async function performMiracle(actor: Actor.Implementation): Promise<void> {
  const title = t("Miracle.title");
  const bound = errantOf(actor)?.pact;
  const prayer = await askUser({ title, game: "errant" }, (form) => {
    const aim = form.text({ name: "aim", label: t("Miracle.aim"), placeholder: t("Roll.approachHint") });
    const doctrines = optionsFrom(span(DOCTRINE), String);
    const doctrine = Number(form.choice({ name: "doctrine", label: t("Miracle.doctrine"), kind: "scale" }, doctrines));
    form.notes.push(...testamentOn(actor, doctrine));
    const { favour, formula, ...preview } = askOffering(form, actor, doctrine, "pact");
    return { answer: { aim, doctrine, favour, formula }, ...preview, warnings: bound ? [t("Miracle.bound")] : [] };
  });
  if (!prayer) return;
  const { aim, doctrine, favour, formula } = prayer;
  const roll = await rollDice(formula);
  const { total, result } = judgeMiracle({ faces: facesOf(roll, D6), favour, doctrine });
  const barred = result === "pact" && Boolean(bound);
  const changes: Described[] = favour ? [spending(actor, "favour", favour)] : [];
  // After a blind roll the sheet must not tell the result, so the GM marks it there.
  if (pickedVisibility() !== "blind") {
    if (result === "pact" && !barred)
      changes.push({
        text: t("Miracle.promised"),
        edits: [
          { path: "pact", set: aim || title },
          { path: "pactDoctrine", set: doctrine },
        ],
      });
    if (result === "apotheosis") changes.push(apotheosisOf(actor));
  }
  const woe = result === "woe" ? await rollWoe(actor, favour) : null;
  const works = result === "boon" || (result === "pact" && !barred);
  await postReport({
    game: "errant",
    title,
    subtitle: [nameOf(actor), aim].filter(Boolean).join(" · "),
    verdict: {
      text: t(`Miracle.Result.${result}`),
      tone: works ? "success" : "failure",
      aside: t("Miracle.sum", { formula, total }),
    },
    facts: [
      t("Miracle.ofDoctrine", { doctrine }),
      t(`Miracle.Outcome.${barred ? "barred" : result}`),
      ...(woe?.lines ?? []),
    ],
    rolls: woe ? [roll, woe.roll] : [roll],
    actor,
    changes: changes.map((change) => ({ actor, ...change })),
  });
}

export async function performBeneficence(actor: Actor.Implementation): Promise<void> {
  const patients = [...new Set([...targetedActors(), actor, ...companyMembers()])].filter(makesChecks);
  const options = patients.map((patient) => ({ value: patient.uuid, label: nameOf(patient) }));
  const prayer = await askUser({ title: t("Miracle.beneficence"), game: "errant" }, (form) => {
    const patientUuid = form.choice({ name: "patient", label: t("Miracle.patient") }, options);
    const patient = patients.find(({ uuid }) => uuid === patientUuid) ?? actor;
    const patientName = nameOf(patient);
    if (errantOf(patient)?.marked)
      form.problems.push(new Refusal(t("Miracle.isMarked", { name: patientName }), "patient"));
    const { favour, formula, ...preview } = askOffering(form, actor, 1, "mark");
    return { answer: { patientUuid, patientName, favour, formula }, ...preview };
  });
  if (!prayer) return;
  const { formula, ...asked } = prayer;

  const roll = await rollDice(formula);
  const { result } = judgeBeneficence({ faces: facesOf(roll, D6), favour: asked.favour });
  const woe = result === "woe" ? await rollWoe(actor, asked.favour) : null;
  const system = { ...asked, actorUuid: actor.uuid, name: nameOf(actor), woe: woe?.lines ?? [] };
  const costs = asked.favour ? [{ key: "", describe: (): Described => spending(actor, "favour", asked.favour) }] : [];
  const rolls = woe ? [roll, woe.roll] : [roll];
  await postCard({ type: "errantBeneficence", system, rolls, actor, visibility: pickedVisibility(), costs });
}
