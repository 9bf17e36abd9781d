import { play } from "../lib/play.ts";
import build from "./build.ts";

export default function start(args: string[]): Promise<void> {
  return play(args, build);
}
