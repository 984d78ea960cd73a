declare function makeFolder(path: string): void;
export {
    makeFolder,
};
