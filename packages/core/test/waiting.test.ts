import { getEventListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { lazy, unlessAborted, within } from "../src/index.ts";

const never = () => new Promise(() => {});

test("within rejects on time, and aborts the work's signal", async () => {
  const signals = [];
  await expect(within(5, undefined, (signal) => never(signals.push(signal)))).rejects.toThrow("no answer in 0.005 s");
  expect(signals[0].aborted).toBe(true);
});

test("within takes an endless limit, passes on the caller's reason and leaves no listener", async () => {
  const controller = new AbortController();
  expect(await within(Infinity, controller.signal, () => sleep(10, "done"))).toBe("done");
  expect(getEventListeners(controller.signal, "abort")).toEqual([]);
  const waiting = within(Infinity, controller.signal, never);
  controller.abort("mine");
  await expect(waiting).rejects.toBe("mine");
});

test("unlessAborted lets work finish within its grace", async () => {
  const controller = new AbortController();
  const late = unlessAborted(() => sleep(10, "done"), controller.signal, 10_000);
  const stuck = unlessAborted(never, controller.signal, 1);
  controller.abort();
  await expect(stuck).rejects.toMatchObject({ code: "aborted" });
  expect(await late).toBe("done");
});

test("lazy opens once, and again after a failure or a release", async () => {
  let opened = 0;
  const value = lazy(() => {
    if (++opened === 1) throw new Error("down");
    return opened;
  });
  expect(await value.release()).toBeUndefined();
  await expect(value.get()).rejects.toThrow("down");
  expect(await Promise.all([value.get(), value.get()])).toEqual([2, 2]);
  expect([await value.release(), await value.get()]).toEqual([2, 3]);
});
