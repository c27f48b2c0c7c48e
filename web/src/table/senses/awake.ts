import { useEffect } from "preact/hooks";
import { load, save } from "../../state/storage";
import { toast } from "../../ui/toast";
import { t } from "../../words";

const TOLD = "told-of-sleep";

function holdLock(signal: AbortSignal): void {
  const hold = async () => {
    if (document.hidden) return;
    // A phone that is saving its battery may refuse.
    const lock = await navigator.wakeLock.request("screen").catch(warnOnce);
    if (signal.aborted) await lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", hold, { signal });
  hold();
}

/** Plain HTTP has no wake lock, but Chromium keeps the screen on for a live video, however small. */
function playVideo(signal: AbortSignal): void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const video = Object.assign(document.createElement("video"), {
    className: "table-awake",
    ariaHidden: "true",
    muted: true,
    playsInline: true,
    srcObject: canvas.captureStream(1),
  });
  document.body.append(video);
  const keepPlaying = () => {
    canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
    video.play().catch(() => {});
  };
  const timer = setInterval(keepPlaying, 5000);
  keepPlaying();
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    video.remove();
  });
}

function warnOnce(): undefined {
  if (load(TOLD) || !matchMedia("(pointer: coarse)").matches) return;
  save(TOLD, true);
  toast(t().table.maySleep);
}

/** Keeps the screen on while the table is open, and says so where that is not certain. */
export function useAwake(): void {
  useEffect(() => {
    const leaving = new AbortController();
    if ("wakeLock" in navigator) holdLock(leaving.signal);
    else {
      playVideo(leaving.signal);
      warnOnce();
    }
    return () => leaving.abort();
  }, []);
}
