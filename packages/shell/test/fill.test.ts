import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { scratch } from "@evolver/test-rig/scratch";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fillCommand } from "../src/index.ts";

const fill = (template, value) => fillCommand(template, { v: value });

/** `show` prints each of its arguments in brackets. Each template's output is its second text, with the value for V. */
const SHOW = `show() { for word; do printf '[%s]' "$word"; done; }; `;
const PLACES = [
  ["show {{v}}", "[V]"],
  ["show a/{{v}}.lock b", "[a/V.lock][b]"],
  ["show '{{v}}'", "[V]"],
  ['show "{{v}}"', "[V]"],
  [`show "/a/{{v}}"'/{{v}}'/{{v}}`, "[/a/V/V/V]"],
  ["show --name={{v}}", "[--name=V]"],
  [`x=1; show "$x/{{v}}"`, "[1/V]"],
  ["if true; then show {{v}}; fi | cat", "[V]"],
  [`sh -c 'printf "[%s]" {{v}}'`, "[V]"],
  [`sh -c 'printf "[%s]" "{{v}}"'`, "[V]"],
  [`sh -c "printf '[%s]' '{{v}}'"`, "[V]"],
  [`sh -c "sh -c 'printf [%s] {{v}}'"`, "[V]"],
  ["cat <<EOF\n[{{v}}]\nEOF", "[V]\n"],
  ["cat <<'EOF'\n{{v}}\nEOF", "V\n"],
  ["sh <<EOF\nprintf '[%s]' {{v}}\nEOF", "[V]"],
  [`echo 'printf "[%s]" {{v}}' | sh`, "[V]"],
  ["eval show {{v}}", "[V]"],
  ["x={{v}}; show $x", "[V]"],
  ["for x in {{v}}; do show $x; done", "[V]"],
  ["show $(printf %s {{v}})", "[V]"],
  ["show `printf %s '{{v}}'`", "[V]"],
  ["echo {{v}} | xargs printf '[%s]'", "[V]"],
  ["echo x | sed 's/x/[{{v}}]/'", "[V]\n"],
  [`echo x | awk '{ printf "[{{v}}]" }'`, "[V]"],
  ["show a # {{v}}", "[a]"],
];

const PIECES = [
  ...[..." '\"\\$`;&|<>(){}[]*?!#~=%,:/.-+@^\n\t"],
  ...["a", "EOF", "7", "中", "'\\''", "$x", "$(touch made)", "`touch made`", "; touch made;", "\\n"],
];
const values = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((pieces) => `a${pieces.join("")}z`),
  fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 2 }).map((pieces) => pieces.join("")),
);

describe.each(["sh", "bash"])("in %s", (shell) => {
  test("a value arrives whole and starts nothing, or is refused", () => {
    const folder = scratch();
    const candidates = fc.sample(values, { seed: 11, numRuns: 80 });
    for (const [template, printed] of PLACES) {
      const taken = ["api-2", ...candidates].filter((value) => "command" in fill(template, value));
      expect(taken[0], template).toBe("api-2");
      const script = taken.map((value) => `${fill(template, value).command}\nprintf '\\0'\n`).join("");
      const { stdout, stderr } = spawnSync(shell, ["-c", SHOW + script], { cwd: folder, encoding: "utf8" });
      const wanted = taken.map((value) => printed.replaceAll("V", () => value));
      expect({ template, stderr, got: stdout.split("\0") }).toEqual({ template, stderr: "", got: [...wanted, ""] });
    }
    expect(readdirSync(folder)).toEqual([]);
  });
});

test.each([
  ["rm {{v}}", "my file; id", "rm 'my file; id'"],
  ["rm /srv/{{v}}/*.tmp", "it's", "rm /srv/'it'\\''s'/*.tmp"],
  ['sudo appctl restart "{{v}}"', "a $b", 'sudo appctl restart "a \\$b"'],
  ["sudo sh -c 'rm {{v}}'", "a b", "sudo sh -c 'rm '\\''a b'\\'''"],
  [": > /var/log/{{v}}", "a b.log", ": > /var/log/'a b.log'"],
  ["pkill -f '{{v}}'", "worker 2", "pkill -f 'worker 2'"],
  ["/etc/init.d/{{v}} start", "nginx", "/etc/init.d/nginx start"],
  ["sed -i 's|^dir=.*|dir={{v}}|' f", "/srv/a", "sed -i 's|^dir=.*|dir=/srv/a|' f"],
  ["sed -i 's/a/b/' {{v}}", "/etc/a.conf", "sed -i 's/a/b/' /etc/a.conf"],
  ["sed -i '{{v}}d' f", "12", "sed -i '12d' f"],
  [`psql -c "DELETE FROM t WHERE name = '{{v}}'"`, "api", `psql -c "DELETE FROM t WHERE name = 'api'"`],
  ["docker inspect -f '{{.State}}' {{v}} {{other}}", "db", "docker inspect -f '{{.State}}' db {{other}}"],
])("%s takes %s", (template, value, command) => {
  expect(fill(template, value)).toEqual({ command });
});

test.each([
  ["rm {{v}}", "", /empty/],
  ["rm {{v}}", "-rf", /option/],
  ["rm /a/{{v}}", "../etc", /\.\./],
  ["rm /a/.{{v}}", "./etc", /\.\./],
  ["rm -r /a/{{v}}", ".", /whole folder/],
  ["rm -r /a/{{v}}", "/", /whole folder/],
  ["rm {{v}}", "a\nb", /line break/],
  ["rm {{v}}", "a\u202eb", /hidden/],
  ["rm {{v}}", "{{v}}", /slot/],
  ["rm {{v}}", "a".repeat(1_001), /longer/],
  ["rm 'a {{v}}", "b", /cannot be read/],
  ["rm $DIR{{v}}", "x", /no value/],
  ["echo $(( {{v}} + 1 ))", "x", /whole number/],
  ["echo {{v}}>f", "2", /how the command is read/],
  ["rm {a,{{v}}}", "b,c", /only letters/],
  ["{{v}} -t", "A=b", /only letters/],
  ["pkill -f '{{v}}'", "a.*", /none of/],
  ["find /a -name {{v}} -delete", "*", /none of/],
  ["sed -i 's/a/{{v}}/' f", "b/w x", /only letters/],
  ["sed -i 's/a/{{v}}/' f", "b/e", /only letters/],
  ["sed -i '{{v}}d' f", "ei", /whole number/],
  ["sh -c \"sed -i '{{v}}d' f\"", "ei", /whole number/],
  [`psql -c "DELETE FROM t WHERE name = '{{v}}'"`, "a' OR '1", /only letters/],
  [`psql -c "DELETE FROM t WHERE id = {{v}}"`, "id", /whole number/],
  [`psql -c "DELETE FROM {{v}} WHERE id = 1"`, "t--", /only letters/],
  [`docker exec db own-client "drop {{v}}"`, "a; drop b", /only letters/],
  ["ssh db rm {{v}}", "a b", /only letters/],
  ["echo '0 * * * * root run {{v}}' > /etc/cron.d/x", "a; id", /only letters/],
])("%s refuses %j", (template, value, problem) => {
  expect(fill(template, value)).toEqual({
    slot: "v",
    problem: expect.objectContaining({ text: expect.stringMatching(problem) }),
  });
});
