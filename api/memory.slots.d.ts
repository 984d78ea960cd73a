interface Slot {
    name: string;
    value?: string;
    varies?: "date" | "id" | "number" | "process id" | "temporary name";
    expected?: boolean;
    look?: string;
}
interface Slotted {
    slots: Slot[];
    examples?: {
        failed?: boolean;
        values: SlotValues;
    }[];
}
type SlotValues = Record<string, string>;
declare function withSlots(text: string, slots: Slot[]): string;
declare function shownSlots(procedure: Slotted, request?: string): Slot[];
declare function seenWith({ examples }: Slotted, { name, value, varies }: Slot): string[];
export {
    type Slot,
    seenWith,
    shownSlots,
    withSlots,
};
