import { SECRET_WORDS } from "../risk/places.ts";
import { hasOption, valuesOf } from "../syntax/options.ts";
import type { Table } from "../table.ts";
import { AWK } from "./awk.ts";
import type { Program, ProgramCall, ProgramEntry } from "./program.ts";
import { SED } from "./sed.ts";

const SHOWS: Program = { does: "reads", files: "read" };

function search(use: ProgramCall, recursive: boolean): void {
  const given = valuesOf(use, "-e --regexp");
  const inline = given.length === 0 && !hasOption(use, "-f --file");
  const patterns = inline ? use.operands.slice(0, 1) : given;
  const files = use.operands.slice(inline ? 1 : 0);
  if (hasOption(use, "-l -L -c -q --files-with-matches --files-without-match --count --quiet")) return;
  use.touches([...files, ...valuesOf(use, "--include")], "read");
  const inLogs = files.length > 0 && files.every(({ text }) => /^\/(var\/log|etc\/(ssh|pam\.d))\b/.test(text));
  if (recursive && !inLogs && patterns.some(({ text }) => SECRET_WORDS.test(text))) use.does("reveals");
}

/** `uniq in out` and `xxd in out`. A glob may give both. */
function inputThenOutput(use: ProgramCall): void {
  use.touches(use.operands.slice(0, 1), "read");
  use.touches(use.operands.slice(use.operands[0]?.glob ? 0 : 1), "write");
}

function query(use: ProgramCall): void {
  // `--arg name value` puts two operands before the filter.
  const filter = use.options.filter(({ name }) => name === "--arg" || name === "--argjson").length * 2;
  const files = use.operands.filter(({ text }, at) => at > filter || (at > 0 && !/^\.\w+$/.test(text)));
  use.touches(files, hasOption(use, "-i --inplace --in-place") ? "write" : "read");
  if (use.operands.some(({ text }) => /\$ENV\b|^env\b/.test(text))) use.does("reveals");
}

export const TEXT: Table<ProgramEntry> = {
  [`cat tac nl head tail tailf more paste join comm cmp diff diff3 colordiff od hexdump hd strings rev fold fmt pr
    expand unexpand column colrm col look tsort ptx base32 base64 basenc zcat gzcat bzcat xzcat zstdcat lz4cat zless
    zmore bzless zdiff zcmp readelf objdump nm size`]: SHOWS,
  cut: { ...SHOWS, values: "-d -f -c -b" },
  less: {
    ...SHOWS,
    values: "-o -O -p --log-file --LOG-FILE",
    outputs: "-o -O --log-file --LOG-FILE",
    optionsAffectRisk: false,
    // An argument after "+" is a command for the pager, which may be a shell escape.
    check(use) {
      if (use.args.some(({ text }) => /^\+(?!\d*[GFg]?$|[/?][^\n]*$)/.test(text))) use.does("unknown");
    },
  },
  "echo tr seq yes expr bc factor numfmt cal ncal clear tput tty getopt envsubst uuidgen units": "reads",
  "grep egrep fgrep zgrep zegrep zfgrep bzgrep xzgrep zstdgrep": {
    does: "reads",
    values: "-e -f -m -A -B -C -d -D --regexp --file --max-count --include --exclude --exclude-dir --context",
    inputs: "-f --file",
    optionsAffectRisk: false,
    check: (use) => search(use, hasOption(use, "-r -R --recursive --dereference-recursive")),
  },
  "rg ag ack": {
    does: "reads",
    values: "-e -f -g -t -T -m -A -B -C --regexp --file --glob --type",
    flags: { "--pre --pager --hostname-bin --output": "runs" },
    check: (use) => search(use, true),
  },
  sort: {
    ...SHOWS,
    values: "-k -t -o -S -T --key --field-separator --output --buffer-size --temporary-directory",
    outputs: "-o --output",
    flags: { "--compress-program": "runs" },
  },
  shuf: { ...SHOWS, values: "-n -i -o --output", outputs: "-o --output" },
  iconv: { ...SHOWS, values: "-f -t -o --output", outputs: "-o --output" },
  sdiff: { ...SHOWS, values: "-o -w --output", outputs: "-o --output", flags: { "--diff-program": "runs" } },
  xmllint: { ...SHOWS, values: "-o --output --xpath", outputs: "-o --output", flags: { "--shell": "runs" } },
  uniq: { does: "reads", values: "-f -s -w --skip-fields --skip-chars --check-chars", check: inputThenOutput },
  xxd: { does: "reads", values: "-c -g -l -s -o -n", check: inputThenOutput },
  jq: { does: "reads", optionsAffectRisk: false, check: query },
  yq: { does: "reads", flags: { "-i --inplace --in-place -s --split-exp": "writes" }, check: query },
  "sed gsed": SED,
  "awk gawk mawk nawk": AWK,
  "man info": { does: "reads", flags: { "-P -H -C -o --pager --html --config-file --output": "runs" } },
  "apropos whatis": "reads",
  "vi vim nvim view nano emacs ed ex sudoedit": "runs",
};
