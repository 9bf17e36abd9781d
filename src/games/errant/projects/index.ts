import type { Feature } from "../../../table/feature.ts";
import { copyOfOptions, type Options } from "../../../table/forms/form.ts";
import { forMacros, readChoice } from "../../../table/input.ts";
import { errantIn } from "../models/month.ts";
import { projectsOf } from "../models/project.ts";
import { startProject } from "./start.ts";
import { attendTo, help } from "./work.ts";

const api = {
  start: forMacros(async (actor: unknown, options?: Options) => startProject(errantIn(actor), options)),
  work: forMacros(async (actor: unknown, options: Options = {}) => {
    const { project, ...rest } = copyOfOptions(options);
    const held = projectsOf(errantIn(actor));
    return attendTo(
      readChoice({ name: "project" }, project, held, ({ id, parent }) => [parent.name, id]),
      rest,
    );
  }),
  help: forMacros(async (actor: unknown, options?: Options) => help(errantIn(actor), options)),
};

export const projects: Feature = { api: { projects: api } };
