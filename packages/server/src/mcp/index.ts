export { type McpOptions, serveMcp } from "./stdio.ts";
