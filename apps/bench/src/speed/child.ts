import { fork } from "node:child_process";
import { once } from "node:events";
import type { Calls, Reply, Request } from "./serve.ts";

export interface Child {
  call<Call extends keyof Calls>(
    call: Call,
    argument: Parameters<Calls[Call]>[0],
    vectors?: Request["vectors"],
  ): Promise<Reply<Awaited<ReturnType<Calls[Call]>>>>;
  end(): Promise<void>;
}

/** This program again, answering calls one at a time. It ends when this process does. */
export async function startChild(env: NodeJS.ProcessEnv = process.env): Promise<Child> {
  const execArgv = [...process.execArgv, "--max-old-space-size=8192"];
  const child = fork(process.argv[1] as string, ["speed", "serve"], {
    env,
    execArgv,
    serialization: "advanced",
    stdio: [0, 2, 2, "ipc"],
  });
  const exited = new AbortController();
  child.once("exit", () => exited.abort(new Error("A contestant's process ended early.")));
  const reply = async (): Promise<never> => (await once(child, "message", { signal: exited.signal }))[0] as never;
  await reply();
  const call: Child["call"] = (name, argument, vectors = new Map()) => {
    child.send({ call: name, argument, vectors } satisfies Request);
    return reply();
  };
  return {
    call,
    async end() {
      await call("close", undefined);
      child.disconnect();
      await once(child, "exit");
    },
  };
}
