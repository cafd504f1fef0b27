import { createSignal, onCleanup, onMount } from 'solid-js';

/** An element's width in pixels, as it changes. It is 0 until the element is laid out. */
export function createWidth(element: () => Element | undefined): () => number {
  const [width, setWidth] = createSignal(0);
  const observer = new ResizeObserver(([seen]) => setWidth(seen?.contentRect.width ?? 0));
  onMount(() => {
    const mounted = element();
    if (mounted) observer.observe(mounted);
  });
  onCleanup(() => observer.disconnect());
  return width;
}
