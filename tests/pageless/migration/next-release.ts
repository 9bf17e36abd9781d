import "./next-format.ts";
import "../../../src/main.ts";
