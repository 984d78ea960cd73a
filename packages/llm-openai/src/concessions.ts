/** What to leave out or say differently, by the words with which a server refuses it. */
export const CONCESSIONS = {
  schemaInWords: /response_format|json_schema|text\.format/i,
  noUsage: /stream_options|include_usage/i,
  newTokenLimit: /max_completion_tokens/i,
  noReasoning: /reasoning_content|['".]reasoning['":]|encrypted[_ ]content/i,
};

export type Concession = keyof typeof CONCESSIONS;
