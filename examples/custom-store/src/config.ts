import { valkeyStore } from "./valkey-store.ts";

export default { store: valkeyStore(process.env.VALKEY_URL ?? "redis://127.0.0.1:6379") };
