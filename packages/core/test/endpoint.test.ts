import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { resolveEndpoint } from "../src/provider/index.ts";

const vendor = { url: "https://api.vendor.test/v1", keyVariable: "VENDOR_KEY", urlVariable: "VENDOR_URL" };
const resolve = (options) => resolveEndpoint({ model: "m", ...options }, vendor);

beforeEach(() => {
  vi.stubEnv("VENDOR_KEY", "from-env\n");
});
afterEach(() => vi.unstubAllEnvs());

test.for([undefined, "https://API.vendor.test:443/v1/"])(
  "the vendor's own origin (%s) gets the key in the environment",
  (baseUrl) => {
    expect(resolve({ baseUrl })).toMatchObject({ url: vendor.url, apiKey: "from-env", official: true });
  },
);

test.for(["http://api.vendor.test/v1", "https://api.vendor.test.other.test/v1", "https://api.vendor.test:8443/v1"])(
  "%s does not",
  (baseUrl) => {
    expect(resolve({ baseUrl })).toMatchObject({ apiKey: undefined, official: false });
  },
);

test("nor does an address from the environment", () => {
  vi.stubEnv("VENDOR_URL", "http://127.0.0.1:1/v1");
  expect(resolve({})).toMatchObject({ url: "http://127.0.0.1:1/v1", apiKey: undefined });
});

test.for([
  { baseUrl: "localhost:11434" },
  { baseUrl: "" },
  { baseUrl: "http://me:hunter2@127.0.0.1/v1" },
  { baseUrl: "http://127.0.0.1/v1?key=hunter2" },
  { apiKey: "“hunter2”" },
  { model: " " },
])("%j is refused, without quoting a secret", (options) => {
  const refusal = { code: "invalid_config", message: expect.not.stringContaining("hunter2") };
  expect(() => resolve(options)).toThrow(expect.objectContaining(refusal));
});
