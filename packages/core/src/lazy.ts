export interface Lazy<T> {
  /** Opens the value on the first call, and shares it with later ones. After a failure, the next call tries again. */
  get(): Promise<T>;
  /** Forgets the value, and resolves to it if it had been opened, so that the caller can close it. */
  release(): Promise<T | undefined>;
}

export function lazy<T>(open: () => T | Promise<T>): Lazy<T> {
  let opening: Promise<T> | undefined;
  return {
    get() {
      opening ??= (async () => open())().catch((error: unknown) => {
        opening = undefined;
        throw error;
      });
      return opening;
    },
    async release() {
      const opened = opening;
      opening = undefined;
      return opened?.catch(() => undefined);
    },
  };
}
