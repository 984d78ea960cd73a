import type { Taxonomy } from "../taxonomy.ts";

export const operations: Taxonomy = {
  fallback: "general",
  types: Object.fromEntries(
    ["disk", "network", "service", "install", "process", "memory", "log", "permission", "performance", "config"].map(
      (name) => [name, { description: name, keywords: [name] }],
    ),
  ),
};
