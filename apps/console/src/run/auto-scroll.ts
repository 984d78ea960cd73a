import { type RefObject, useEffect, useRef } from "react";

/** How far from the end of the page a reader may be, in pixels, and still count as following. */
const NEAR_END_PX = 160;

/** Keeps the end of a growing element in view, unless the reader has scrolled up. A run that had ended stays put. */
export function useAutoScroll(live: boolean): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const wasLive = useRef(live).current;
  useEffect(() => {
    if (!wasLive || !ref.current) return;
    const page = document.documentElement;
    let height = 0;
    const observer = new ResizeObserver(() => {
      if (scrollY + innerHeight >= height - NEAR_END_PX) scrollTo(0, page.scrollHeight);
      height = page.scrollHeight;
    });
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [wasLive]);
  return ref;
}
