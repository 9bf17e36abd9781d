import "../styles/errantry.scss";
import { api } from "./features/api.ts";
import { assets } from "./games/assets/index.ts";
import { errant } from "./games/errant/index.ts";
import { falchion } from "./games/falchion/index.ts";
import { registerSystem } from "./table/register.ts";

registerSystem([errant, assets, falchion, api]);
