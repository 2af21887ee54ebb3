/** The worker's queue waits for it. */
const DOWNLOAD_MS = 30_000;

/** An upload's bytes, or null if it could not be fetched. It stops just past `most`, whatever size was claimed. */
export async function download(url: string, most: number, stopped: AbortSignal): Promise<Buffer | null> {
  // On Node 20, AbortSignal.any lets the collector take a timeout before it fires.
  const giveUp = new AbortController();
  const abort = (): void => giveUp.abort();
  const timer = setTimeout(abort, DOWNLOAD_MS);
  stopped.addEventListener('abort', abort);
  try {
    const response = await fetch(url, { signal: giveUp.signal });
    if (!response.ok) return null;
    const reader = response.body?.getReader();
    const chunks: Uint8Array[] = [];
    for (let size = 0; size <= most; ) {
      const chunk = (await reader?.read())?.value;
      if (!chunk) break;
      chunks.push(chunk);
      size += chunk.length;
    }
    await reader?.cancel();
    return Buffer.concat(chunks);
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    stopped.removeEventListener('abort', abort);
  }
}
