import { describe, expect, test } from "vitest";
import { readCommand, splitCommand } from "../src/index.ts";

describe("readCommand", () => {
  test("looks through wrappers, and removes quotes and folders", () => {
    expect(readCommand(`sudo -u app env A=1 timeout 5 /usr/bin/grep -r "a b" '/srv' | xargs -n1 wc -l`)).toEqual({
      understood: true,
      programs: ["grep", "wc"],
      invocations: [
        { program: "grep", args: ["-r", "a b", "/srv"] },
        { program: "wc", args: ["-l"] },
      ],
    });
  });

  test.each([
    ["bash -c 'df; du' && df", ["df", "du"]],
    ["find . -exec gzip {} \\; -exec ls {} +", ["find", "gzip", "ls"]],
    ['kill "$(pgrep app)"', ["kill", "pgrep"]],
    ["echo 'df; du'", ["echo"]],
    ["sudo -l", ["sudo"]],
  ])("finds the programs of %s", (command, programs) => {
    expect(readCommand(command).programs).toEqual(programs);
  });

  test.each(["echo 'a", "$run now", "echo $(ls ')", 'sh -c "ls $x"'])("does not claim to understand %s", (command) => {
    expect(readCommand(command).understood).toBe(false);
  });
});

test.each([
  ["a; b && c | d\ne", ["a", "b", "c | d", "e"]],
  ["a > f 2>&1 & b", ["a > f 2>&1 &", "b"]],
  ["a && b || c; d", ["a && b || c", "d"]],
  ["for i in 1; do a; b; done; c 'x; y'", ["for i in 1; do a; b; done", "c 'x; y'"]],
  ["cat <<E; b\nx\nE", ["cat <<E; b\nx\nE"]],
  ["a; b '", ["a; b '"]],
  [" a ", [" a "]],
])("splitCommand(%j)", (command, parts) => {
  expect(splitCommand(command)).toEqual(parts);
});
