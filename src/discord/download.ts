const DOWNLOAD_MS = 30_000;

/** An upload's bytes, or null if it could not be fetched. It stops just past `most`, whatever size was claimed. */
export async function download(url: string, most: number): Promise<Buffer | null> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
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
  }
}
