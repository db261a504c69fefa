/** A scroller moves by whole pixels, and the fractions left over would add up to a drift. */
const owed = new WeakMap<HTMLElement, number>();

/** Notes where the first item in view is, and gives a function that scrolls it back there after a change. */
export function markPlace(scroller: HTMLElement): () => void {
  const { top } = scroller.getBoundingClientRect();
  const items = [...scroller.querySelectorAll('[data-item]')];
  const anchor = items.find((item) => item.getBoundingClientRect().bottom > top);
  const before = anchor?.getBoundingClientRect().top ?? 0;
  return () => {
    const moved = anchor?.isConnected ? anchor.getBoundingClientRect().top - before : 0;
    if (moved === 0) return;
    const wanted = scroller.scrollTop + moved + (owed.get(scroller) ?? 0);
    scroller.scrollTop = wanted;
    owed.set(scroller, (wanted - scroller.scrollTop) % 1);
  };
}
