// Keeps the newest message in view, as Discord does. Left alone, simcord's page loses its place
// when the viewer changes or the previous board goes.
{
  /** @param {string} id */
  const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const timeline = part("channel-timeline");
  const messages = part("channel-message-list");
  let following = true;
  /** @type {string | null | undefined} */
  let newest;
  let readingBack = false;

  const follow = () => {
    if (following) timeline.scrollTop = timeline.scrollHeight;
  };
  /** @type {(events: string[], target: EventTarget, handle: (event: Event) => void) => void} */
  const on = (events, target, handle) => {
    for (const name of events)
      target.addEventListener(name, handle, { capture: true, passive: true });
  };

  on(["wheel", "touchmove"], timeline, () => {
    following = false;
    readingBack = true;
  });
  on(["pointerdown", "keydown"], document, (event) => {
    const target = /** @type {Element} */ (event.target);
    // A private board is edited in place, and grows when it is its player's turn.
    const onNewest = messages.lastElementChild?.contains(target);
    following = Boolean(onNewest || target.closest("#channel-composer, #viewer-picker"));
    readingBack = target === timeline;
  });
  on(["change"], part("viewer-picker"), () => {
    following = true;
  });
  on(["scroll"], timeline, follow);
  new ResizeObserver(follow).observe(messages);
  new MutationObserver(() => {
    const last = messages.lastElementChild?.getAttribute("data-message-id");
    if (last !== newest && !readingBack) following = true;
    newest = last;
    follow();
  }).observe(messages, { childList: true });
}
