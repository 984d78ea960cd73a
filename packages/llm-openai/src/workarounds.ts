/** Each way to change a request, with the error message that shows that a server needs it. */
export const WORKAROUNDS = {
  schemaInWords: /response_format|json_schema|text\.format/i,
  noUsage: /stream_options|include_usage/i,
  newTokenLimit: /max_completion_tokens/i,
  noReasoning: /reasoning_content|['".]reasoning['":]|encrypted[_ ]content/i,
};

export type Workaround = keyof typeof WORKAROUNDS;
