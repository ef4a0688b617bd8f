const CAUSES: Record<string, string> = {
  ENOENT: 'it, or its folder, does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the disk does not take a file this large',
  EROFS: 'the disk is read-only',
  EACCES: 'it is read-only, or you lack permission',
  EPERM: 'it is read-only, or locked by another program',
  EBUSY: 'it is locked by another program',
  ETXTBSY: 'it is locked by another program',
  ENAMETOOLONG: 'its name is too long',
  EIO: 'the disk reported a fault',
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Why the disk refused, as the end of a sentence about a file. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}

/** For a `catch` in which a missing file is no fault. */
export function unlessMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
  return undefined;
}
