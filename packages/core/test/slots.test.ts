import { expect, test } from "vitest";
import { placeholderIn, withSecretSlots } from "../src/index.ts";

test.each([
  ["echo 'deploy:[REDACTED]' | chpasswd", "echo 'deploy:{{password}}' | chpasswd"],
  ["mysql -uroot -p[REDACTED] shop", "mysql -uroot -p{{password}} shop"],
  ['curl -H "Authorization: Bearer [REDACTED]" api', 'curl -H "Authorization: Bearer {{token}}" api'],
  ["PGPASSWORD=[REDACTED] sync --api-key [REDACTED]", "PGPASSWORD={{password}} sync --api-key {{key}}"],
  ["vault operator unseal [REDACTED]", "vault operator unseal {{secret}}"],
])("%s gets a slot, which no call may keep", (hidden, shown) => {
  expect(withSecretSlots(hidden)).toBe(shown);
  expect(placeholderIn(hidden)).toBe("[REDACTED]");
  expect(placeholderIn(shown)).toMatch(/^\{\{\w+\}\}$/);
});

test("a template's own braces are no slot", () => {
  expect(placeholderIn("docker inspect -f '{{range .Mounts}}{{.Source}}{{end}}' app")).toBeUndefined();
  expect(placeholderIn("password: {{ password }}")).toBeUndefined();
});
