import { readFileSync } from "node:fs";
import { readCommand } from "@evolver/shell";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SECTIONS } from "../src/program/commands.ts";
import { buildProgram, moveCommandFirst } from "../src/program/program.ts";
import { hidePasswords } from "../src/settings/passwords.ts";
import { ENV_SETTINGS, settingsSchema } from "../src/settings/schema.ts";
import { bold, printable, render } from "../src/terminal/text.ts";

const commands = Object.values(SECTIONS)
  .flat()
  .flatMap((spec) =>
    "usage" in spec ? [{ spec, group: "" }] : spec.commands.map((each) => ({ spec: each, group: `${spec.name} ` })),
  )
  .map(({ spec, group }) => ({ spec, name: group + spec.usage.split(" ")[0] }));
const manual = (page) => readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8");

test.each(commands)("the examples of $name are valid uses of it", async ({ spec }) => {
  expect(spec.examples).not.toHaveLength(0);
  for (const example of spec.examples) {
    let reached;
    const program = buildProgram(async (found) => {
      reached = found;
    });
    const { args } = readCommand(`evolver ${example}`).invocations[0];
    await program.parseAsync(moveCommandFirst(program, args), { from: "user" });
    expect(reached).toBe(spec);
  }
});

test("the manual names every command, setting and variable", () => {
  const cli = manual("cli.md");
  const configuration = manual("configuration.md");
  const variables = ENV_SETTINGS.map((name) => `EVOLVER_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`);
  expect(commands.map(({ name }) => name).filter((name) => !cli.includes(`\`${name}`))).toEqual([]);
  expect(
    [...Object.keys(settingsSchema.shape), ...variables].filter((name) => !configuration.includes(`\`${name}\``)),
  ).toEqual([]);
});

const anyText = fc.string({
  unit: fc.oneof(
    fc.constantFrom("\x1b", "\x9b", "\r", "\u202e", "\x7f", "\\"),
    fc.string({ unit: "binary", maxLength: 1 }),
  ),
});

test("no string carries a control character through rendering", () => {
  fc.assert(fc.property(anyText, (text) => !/[^\P{Cc}\n\t]|\p{Bidi_Control}/u.test(render([text, bold(text)]))));
});

test("printable JSON keeps its value", () => {
  fc.assert(fc.property(anyText, (text) => JSON.parse(printable(JSON.stringify(text))) === text));
});

test("a URL's password is hidden whatever it holds", () => {
  const password = fc.stringMatching(/^[!-~]{1,20}$/);
  fc.assert(
    fc.property(password, (secret) => {
      expect(hidePasswords(`at postgres://me:${secret}@db:5432/x now`)).toBe("at postgres://me:***@db:5432/x now");
    }),
  );
  expect(hidePasswords("postgres://db:5432/x?password=abc&sslmode=require")).toBe(
    "postgres://db:5432/x?password=***&sslmode=require",
  );
});
