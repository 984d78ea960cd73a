export const MODES = ["read-only", "strict", "balanced", "auto"] as const;
