/** How much one recall may put into a prompt. The defaults are low, since more advice distracts a model. */
export interface RecallLimits {
  lessons: number;
  facts: number;
  skills: number;
  runbooks: number;
  /** Refused commands. */
  preferences: number;
  /** Preferences in words. */
  rules: number;
  /** The `Avoid` lines of a lesson. Set 0 for a small model, which runs them. */
  deadEnds: number;
  tokens: number;
}

export const DEFAULT_LIMITS: RecallLimits = {
  lessons: 3,
  facts: 3,
  skills: 1,
  runbooks: 2,
  preferences: 3,
  rules: 6,
  deadEnds: 3,
  tokens: 800,
};
