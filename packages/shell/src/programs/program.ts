import type { Effect } from "../risk/effects.ts";
import type { Access } from "../risk/paths.ts";
import type { OptionSyntax, Options } from "../syntax/options.ts";
import type { Arg } from "../syntax/word.ts";
import type { Table } from "../table.ts";

/** How to rate one program, or one of its subcommands. */
export interface Program extends OptionSyntax {
  /** What it does unless `sub`, `modes` or `bare` says otherwise. */
  does: Effect;
  /** What it does with no operand. */
  bare?: Effect;
  /** Options that choose what it does, in the place of `does`. The riskiest one given counts. */
  modes?: Table<Effect>;
  /** Options that add an effect. */
  flags?: Table<Effect>;
  /** Subcommands, chosen by the first operand. They inherit `values` unless they have their own. */
  sub?: Table<Entry>;
  /** Operands that come before the subcommand, as the name does in `service nginx stop`. */
  before?: number;
  /** What it does to the files that its operands name. */
  files?: Access;
  /** Options whose value is a file that it reads out. */
  inputs?: string;
  /** Options whose value is a file that it writes. */
  outputs?: string;
  /** Whether an argument that may turn out to be an option is a risk. By default, if it has options that matter. */
  guarded?: boolean;
  /** For what a table cannot say. */
  check?(use: Use): void;
}

/** An effect alone stands for `{ does: effect }`. */
export type Entry = Effect | Program;

/** One use of a program, and the means to report what it does. */
export interface Use extends Options {
  args: Arg[];
  /** `detail` joins the name of the action, as "-delete" does in "find -delete". */
  does(effect: Effect, detail?: string): void;
  touches(paths: (Arg | undefined)[], access: Access): void;
}
