export const DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2";

export const TEXT_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json"];
export const WEIGHTS = { q8: "onnx/model_quantized.onnx", fp32: "onnx/model.onnx" };
export type Precision = keyof typeof WEIGHTS;

/** Models that were trained to sum up a text in its first token. The rest take the mean of all tokens. */
export const FIRST_TOKEN_MODELS = /\bbge-|mxbai-embed-large|snowflake-arctic-embed/i;
