import "../styles/errantry.scss";
import { adventures } from "./features/adventures/index.ts";
import { api } from "./features/api.ts";
import { book } from "./features/book/index.ts";
import { buildWarning } from "./features/build-warning.ts";
import { calling } from "./features/calls/index.ts";
import { effects } from "./features/effects/index.ts";
import { importer } from "./features/importer/index.ts";
import { migration } from "./features/migration/index.ts";
import { outcomes } from "./features/outcomes/index.ts";
import { rollHelp } from "./features/roll-help/index.ts";
import { selfCheck } from "./features/self-check/index.ts";
import { welcome } from "./features/welcome/index.ts";
import { assets } from "./games/assets/index.ts";
import { errant } from "./games/errant/index.ts";
import { falchion } from "./games/falchion/index.ts";
import { registerSystem } from "./table/register.ts";

registerSystem({ errant, assets, falchion }, [
  calling,
  effects,
  outcomes,
  importer,
  book,
  rollHelp,
  adventures,
  welcome,
  selfCheck,
  migration,
  buildWarning,
  api,
]);
