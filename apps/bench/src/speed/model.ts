export const MODEL = "Xenova/all-MiniLM-L6-v2";
export const DIMENSIONS = 384;
