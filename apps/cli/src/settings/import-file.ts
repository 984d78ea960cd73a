import { pathToFileURL } from "node:url";

/** It is built as a file of its own, since code that runs from saved bytecode cannot use `import()`. */
export const importFile = (path: string): Promise<Record<string, unknown>> => import(pathToFileURL(path).href);
