
// Follows the newest message, as Discord does. The page loses the bottom whenever a picture comes late.
{
  const timeline = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  let newest, height = 0;
  new ResizeObserver(() => {
    const last = list.lastElementChild?.dataset.messageId;
    const wasAtBottom = height - timeline.scrollTop - timeline.clientHeight < timeline.clientHeight / 2;
    if (last !== newest || wasAtBottom) {
      timeline.scrollTop = timeline.scrollHeight;
      timeline.dispatchEvent(new Event("scroll")); // At once, or the page goes back to where it was.
    }
    [newest, height] = [last, timeline.scrollHeight];
  }).observe(list);

  list.addEventListener("load", ({ target: image }) => {
    if (!image.matches(".attachment-image")) return;
    image.closest("article").style.setProperty("--last-picture", `${image.naturalWidth} / ${image.naturalHeight}`);
  }, true);
}
