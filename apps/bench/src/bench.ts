import { Command } from "commander";

const program = new Command("bench").description("Evolver's benchmarks and incident gym");

await program.parseAsync();
