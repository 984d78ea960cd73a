import { DatabaseSync } from "@photostructure/sqlite";

const client = new DatabaseSync(process.argv[2]);
client.exec("BEGIN IMMEDIATE");
process.stdout.write("locked\n");
setTimeout(() => client.close(), 120_000);
