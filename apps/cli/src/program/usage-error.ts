/** The command line or the settings are wrong: exit 2. */
export class UsageError extends Error {}
