// A lesson's text with slots in place of its values. This needs nothing of Node, so a page can use it too.
export { type Slot, seenWith, shownSlots, withSlots } from "./commands/slots.ts";
