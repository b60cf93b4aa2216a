// Holds the stream on which the server says what has changed.
//
// A browser opens only six connections to a site. So only a visible tab holds a stream, and of those only
// the few that were last in front. The others poll.
const STREAMS_IN_A_BROWSER = 3;
/** A proxy that buffers passes on nothing at all, and a lost connection no heartbeat. */
const WAIT_FOR_FIRST_WORD_MS = 10_000;
const WAIT_FOR_HEARTBEAT_MS = 40_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** @param {string} address
 * @param {(kinds: string[]) => void} onRing
 * @param {(isHeard: boolean) => void} onChange of whether the doorbell can be relied on */
export function listen(address, onRing, onChange) {
  const tabs = new BroadcastChannel("doorbell");
  const ownId = Math.random();
  /** When each other visible tab last came to the front. @type {Map<number, number>} */
  const others = new Map();
  /** Null while this tab is hidden. @type {number | null} */
  let inFrontSince = null;
  /** @type {EventSource | null} */
  let stream = null;
  let timer = 0;
  let retryMs = FIRST_RETRY_MS;

  function close() {
    clearTimeout(timer);
    if (!stream) return;
    stream.close();
    stream = null;
    onChange(false);
  }

  function giveUp() {
    close();
    timer = setTimeout(openOrClose, retryMs * (1 + Math.random() / 2));
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  }

  function openOrClose() {
    const newer = [...others.values()].filter((since) => since > (inFrontSince ?? 0)).length;
    if (inFrontSince === null || newer >= STREAMS_IN_A_BROWSER) return close();
    if (stream) return;
    clearTimeout(timer);
    timer = setTimeout(giveUp, WAIT_FOR_FIRST_WORD_MS);
    stream = new EventSource(address);
    stream.onerror = giveUp;
    stream.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(giveUp, WAIT_FOR_HEARTBEAT_MS);
      if (data !== "open") return onRing(data.split(" "));
      retryMs = FIRST_RETRY_MS;
      onChange(true);
    };
  }

  /** @param {boolean} isVisible */
  function announce(isVisible) {
    inFrontSince = isVisible ? Date.now() + ownId : null;
    tabs.postMessage({ id: ownId, since: inFrontSince });
    openOrClose();
  }

  tabs.onmessage = ({ data }) => {
    if (data.since === null) others.delete(data.id);
    else others.set(data.id, data.since);
    openOrClose();
  };
  document.addEventListener("visibilitychange", () => announce(!document.hidden));
  for (const event of ["focus", "pageshow", "online"])
    addEventListener(event, () => announce(!document.hidden));
  addEventListener("pagehide", () => announce(false));
  addEventListener("offline", giveUp);
  announce(!document.hidden);
}
