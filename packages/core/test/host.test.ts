import { expect, test } from "vitest";
import { canonicalHost } from "../src/index.ts";

test.each(["web-1", "WEB-1", "deploy@web-1", " Deploy@Web-1:22 ", "ssh://ann@corp@web-1", "web-1."])(
  "%j is web-1",
  (spelling) => expect(canonicalHost(spelling)).toBe("web-1"),
);

test.each(["localhost:2222", "web-1.example.com", "fe80::22", "[fe80::1]:2222"])("%j is kept", (host) => {
  expect(canonicalHost(host)).toBe(host);
});

test("an IPv6 address is the same with brackets and the usual port", () => {
  expect(["[fe80::1]:22", "root@[FE80::1]"].map(canonicalHost)).toEqual(["fe80::1", "fe80::1"]);
});
