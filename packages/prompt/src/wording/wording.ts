/** Everything that an agent says to its model, in one language. */
export interface Wording {
  role: string;
  safety: string;
  tools: string;
  method: string;
  memory: string;
  host(host: string): string;
  otherHosts(hosts: string): string;
  readOnly: string;
  notes: string;
  /** Opens a memory block wherever it is not part of the system text. */
  recalled: string;
  noOutput: string;
  exitCode(code: number): string;
  failed: string;
  escaped: string;
  notices: Notices;
}

/** What the loop tells the model, and the person when the model cannot. */
export interface Notices {
  /** Marks a message that the loop wrote. */
  automatic(text: string): string;
  denied(why: string): string;
  refused(reason: string | undefined): string;
  nobody: string;
  /** The call holds a slot or a redaction marker. */
  placeholder(found: string): string;
  edited(input: string): string;
  skipped: string;
  interrupted: string;
  unfinished: string;
  repeated: string;
  cutOff: string;
  empty: string;
  stopped: Record<"steps" | "time" | "tokens" | "loop", string>;
  summarise: string;
  stepsSoFar: string;
  noSteps: string;
  notRun: string;
  earlier: string;
  omitted(count: number): string;
}
