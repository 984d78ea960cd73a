/** Every server has its own words for a request that does not fit the model's context. */
export const CONTEXT_OVERFLOW = [
  /context[_ ](length|window|size)[_ ](has been )?exceeded/i, // OpenAI, Anthropic, llama.cpp
  /maximum (context|model) length/i, // OpenAI, vLLM, DeepSeek
  /exceeds?[_ ](the )?(available )?context[_ ](size|window|length|limit)/i, // OpenAI, Anthropic, llama.cpp, Ollama
  /(prompt|input) (\(\d+ tokens\) )?(is )?(too long|too large|larger than the max context)/i, // Anthropic, Ollama, llama.cpp
  /range of input length should be/i, // DashScope
  /context length is only/i, // vLLM
];

/** These come as a 429, but waiting does not help. */
export const NO_CREDIT = [/insufficient_quota/i, /spend_limit_reached/i];

/** An error in the middle of a stream has no HTTP status. These give it one, by its wording. */
export const STREAM_STATUSES: [RegExp, number][] = [
  [/rate_limit/i, 429],
  [/authentication_error|permission_error/i, 401],
  [/invalid_request|invalid_prompt|data_inspection_failed/i, 400],
];
