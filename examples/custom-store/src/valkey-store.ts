import { checkWrites, type Doc, EvolverError, type ListQuery, messageOf, type Store } from "@evolver/core";
import { createClient } from "@redis/client";

// A script runs alone on the server, so checking every expectation before the first write makes it all or nothing.
// Docs and revs are in hashes. Sorted sets list the keys: one for each tag, and one, under the empty tag, for all.
const COMMIT = `
  local name, writes = KEYS[1], cjson.decode(ARGV[1])
  for _, write in ipairs(writes) do
    if (redis.call('HGET', name .. ':revs', write.key) or cjson.null) ~= write.expect then return 0 end
  end
  for _, write in ipairs(writes) do
    for _, tag in ipairs(cjson.decode(redis.call('HGET', name .. ':tags', write.key) or '[]')) do
      redis.call('ZREM', name .. ':tag:' .. tag, write.key)
    end
    if write.doc then
      redis.call('HSET', name .. ':docs', write.key, write.doc)
      redis.call('HSET', name .. ':revs', write.key, write.rev)
      redis.call('HSET', name .. ':tags', write.key, cjson.encode(write.tags))
      for _, tag in ipairs(write.tags) do redis.call('ZADD', name .. ':tag:' .. tag, 0, write.key) end
    else
      for _, hash in ipairs({':docs', ':revs', ':tags'}) do redis.call('HDEL', name .. hash, write.key) end
    end
  end
  return 1`;

const PAGE = 500;

/** Keeps everything under keys that start with `{name}`. It has no `search`, so recall scans. */
export function valkeyStore(url: string, name = "evolver"): Store {
  const root = `{${name}}`;
  // A commit must never be sent twice, so a lost connection fails the call, and the next call connects again.
  const client = createClient({ url, socket: { reconnectStrategy: false } }).on("error", () => {});
  let connecting: Promise<unknown> | undefined;

  async function send<Reply>(...command: string[]): Promise<Reply> {
    try {
      if (!client.isOpen) connecting = client.connect();
      await connecting;
      return await client.sendCommand<Reply>(command);
    } catch (cause) {
      throw new EvolverError("store_unavailable", `Cannot use Valkey: ${messageOf(cause)}`, { cause });
    }
  }

  async function getAll(keys: string[]): Promise<Doc[]> {
    const texts = keys.length > 0 ? await send<(string | null)[]>("HMGET", `${root}:docs`, ...keys) : [];
    return texts.flatMap((text) => (text ? [decode(text)] : []));
  }

  function keysPast(
    after: string | undefined,
    { prefix, tags = [], reverse }: ListQuery,
    count: number,
  ): Promise<string[]> {
    const end = `${prefix}\x7f`;
    const range = reverse
      ? [`(${after !== undefined && after < end ? after : end}`, `[${prefix}`, "REV"]
      : [after !== undefined && after >= prefix ? `(${after}` : `[${prefix}`, `(${end}`];
    return send("ZRANGE", `${root}:tag:${tags[0] ?? ""}`, ...range, "BYLEX", "LIMIT", "0", String(count));
  }

  return {
    get: async (key) => (await getAll([key]))[0],

    async list(query) {
      const { tags = [], limit } = query;
      const found: Doc[] = [];
      for (let after = query.after; found.length < limit; ) {
        const keys = await keysPast(after, query, Math.min(PAGE, limit - found.length));
        if (keys.length === 0) break;
        found.push(...(await getAll(keys)).filter((doc) => tags.every((tag) => doc.tags.includes(tag))));
        after = keys.at(-1);
      }
      return found;
    },

    async commit(writes) {
      checkWrites(writes);
      const plain = writes.map(({ key, expect, doc }) => ({
        key,
        expect,
        ...(doc && { rev: doc.rev, tags: ["", ...doc.tags], doc: encode(doc) }),
      }));
      return (await send("EVAL", COMMIT, "1", root, JSON.stringify(plain))) === 1;
    },

    async close() {
      if (client.isOpen) await client.close();
    },
  };
}

function encode({ vector, ...doc }: Doc): string {
  return JSON.stringify({ ...doc, vector: vector && { space: vector.space, values: [...vector.values] } });
}

function decode(text: string): Doc {
  const doc = JSON.parse(text);
  if (doc.vector) doc.vector.values = Float32Array.from(doc.vector.values);
  return doc;
}
