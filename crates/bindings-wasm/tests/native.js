/** Runs the example programs, which `.ci/checks/web` builds and names in `NATIVE_PROGRAMS`. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";

export function outputOf(program, ...args) {
  const path = join(process.env.NATIVE_PROGRAMS, program);
  const options = { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] };
  return execFileSync(path, args.map(String), options).trimEnd().split("\n");
}
