// Built as a script of its own, and loaded on use. It must import nothing of the system's.
export { Unzip, UnzipInflate, unzipSync } from "fflate";
export { lexer } from "marked";
