declare function makeFolder(path: string): void;
declare function syncFolder(folder: string): void;
declare function syncPath(folder: string): void;
export {
    makeFolder,
    syncFolder,
    syncPath,
};
