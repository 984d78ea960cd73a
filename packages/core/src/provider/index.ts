export { type Endpoint, type EndpointOptions, resolveEndpoint, type Vendor } from "./endpoint.ts";
export { type Prefixes, prefixesFor, spaceOf } from "./prefixes.ts";
export { type Attempt, type RetryOptions, withRetries } from "./retry.ts";
export { parseToolInput, schemaInWords, toolArguments, wellFormed } from "./wire.ts";
export { withWorkarounds } from "./workarounds.ts";
