// Keeps the newest message in view, as Discord does. Left alone, simcord's page loses its place
// when the viewer changes or the previous board goes.
{
  const timeline = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  let following = true;
  let newest;
  let readingBack = false;

  const follow = () => {
    if (following) timeline.scrollTop = timeline.scrollHeight;
  };
  const on = (events, target, handle) => {
    for (const name of events) target.addEventListener(name, handle, { capture: true, passive: true });
  };

  on(["wheel", "touchmove"], timeline, () => { following = false; readingBack = true; });
  on(["pointerdown", "keydown"], document, ({ target }) => {
    // A private board is edited in place, and grows when it is its player's turn.
    const onNewest = messages.lastElementChild?.contains(target);
    following = Boolean(onNewest || target.closest("#channel-composer, #viewer-picker"));
    readingBack = target === timeline;
  });
  on(["change"], document.getElementById("viewer-picker"), () => { following = true; });
  on(["scroll"], timeline, follow);
  new ResizeObserver(follow).observe(messages);
  new MutationObserver(() => {
    const last = messages.lastElementChild?.dataset.messageId;
    if (last !== newest && !readingBack) following = true;
    newest = last;
    follow();
  }).observe(messages, { childList: true });
}
